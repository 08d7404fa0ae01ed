"""A table in memory: a copy of the store's that is changed only after a commit."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from rummy500.hosts.server.tables.async_store import AsyncStore, Outage
from rummy500.hosts.server.tables.attendance import Attendance
from rummy500.hosts.server.tables.audience import Audience, Watcher
from rummy500.hosts.server.tables.lanes import Lanes
from rummy500.hosts.server.tables.retrying import Retried
from rummy500.store import chat, games
from rummy500.table import core, duties, log, seating
from rummy500.table.changes import Change, Request
from rummy500.table.fields import Fields
from rummy500.table.limits import CHAT_LINES_KEPT
from rummy500.table.moment import this_moment
from rummy500.table.refusals import Refusal, no_table, not_your_seat, stale
from rummy500.table.scene import Scene, caught_up
from rummy500.table.state import Event, Json, Table
from rummy500.table.storage.store import Conflict, News

_TRIES = 5  # each conflict is another process's write
# No event's key would show that their row was stale.
_ON_THE_LATEST = ("next", "stand_in", "back", "rematch", "decline", "answer")


class LiveTable:
    def __init__(
        self,
        news: News,
        store: AsyncStore,
        lanes: Lanes,
        attendance: Attendance,
        changed: Callable[[list[str]], None],
    ) -> None:
        self._changed = changed  # tells other tables to read the store again
        self._store, self._lanes, self._attendance = store, lanes, attendance
        self.chat = news.chat
        self.audience = Audience(attendance)
        self.used = time.monotonic()
        self.deleted = False
        self._lock = asyncio.Lock()
        self._behind = False  # the store may know something that this copy does not
        self._resumed = False  # somebody has come to a table that nobody was at
        self._duties, self._computers = Retried(self._do_duties), Retried(self._play_computers)
        self._alarm: asyncio.TimerHandle | None = None
        self.scene = Scene(news.table, None, ())
        self._adopt(news.table, log.replay(news.table.rules, news.events))

    async def join(self, watcher: Watcher) -> None:
        seated = self.scene.table.seat_of(watcher.player) is not None
        async with self._locked(fresh=self._store.database.shared or not seated):
            if (seat := self.scene.table.seat_of(watcher.player)) is None:
                raise seating.no_seat(self.scene.table, watcher.player)
            self._resumed |= "connected" not in self._as_now().presence
            self.audience.admit(watcher, seat)
            self._publish()
            if self.scene.mode.friends:
                watcher.hear(self.chat)
                self._duties.wake()

    def leave(self, watcher: Watcher) -> None:
        if self.audience.leave(watcher):
            self.used = time.monotonic()
            self.tick()
            self._duties.wake()

    def tick(self) -> None:
        """Notices what the passing of time has changed."""
        if self.scene.mode.friends and self._as_now() != self.scene:
            self._publish()
            self._duties.wake()

    def fall_behind(self) -> None:
        self._behind = True
        self._duties.wake()

    def close(self) -> None:
        self._duties.cancel()
        self._computers.cancel()
        self._set_alarm(None)

    async def ask(self, watcher: Watcher, fields: Fields) -> Json:
        ahead = "after" in fields and fields.count("after") > self.scene.number
        async with self._locked(fresh=ahead or fields.word("type") in _ON_THE_LATEST):
            change, asked = await self._decide(watcher, fields), self.scene
        if change.errand:
            try:
                return await self._store.run(change.errand)
            finally:
                async with self._locked(fresh=True):
                    self._tell_the_rematch()
        if change.line:
            self._tell_the_rematch()
        if not change.think:
            return change.reply or {}
        self._lanes.hints.check_room()
        reply = await self._lanes.hints.run_for(watcher.client, change.think)
        async with self._locked():
            if (self.scene.number, self.scene.table.uncovered) != (asked.number, asked.table.uncovered):
                raise stale()
            await self._commit(change)
        return reply

    async def _decide(self, watcher: Watcher, fields: Fields) -> Change:
        """Commits the change too, unless it must be thought about first."""
        for _ in range(_TRIES):
            if (seat := self.audience.seats.get(watcher)) is None:
                raise not_your_seat()
            request = Request(self.scene, seat, fields, this_moment())
            try:
                change = core.decide(request, watcher.line)
            except Refusal as refusal:
                if refusal.code == "stale" and await self._store.run(core.was_granted, request):
                    return Change()
                raise
            if change.think or await self._commit(change):
                return change
        raise stale()

    @asynccontextmanager
    async def _locked(self, fresh: bool = False) -> AsyncIterator[None]:
        """One request at a time. Only inside this may the table be changed."""
        async with self._lock:
            try:
                if fresh or self._behind or self.deleted:
                    await self._catch_up()
                yield
            except Outage:
                self.fall_behind()  # the write may have gone through
                raise

    async def _commit(self, change: Change) -> bool:
        """Every process that serves a table deals and plays its computers; the log's key picks one."""
        table, (event, hand) = self.scene.table, change.entry or (None, self.scene.hand)
        try:
            if change.line:
                await self._store.run(chat.say, table.id, change.line, CHAT_LINES_KEPT)
            elif change.edit:
                table = await self._store.run(games.change, table.id, change.edit, event, change.trivial)
            elif event:
                await self._store.append(event)
            else:
                return True
        except Conflict:
            await self._catch_up()
            return False
        old = self.scene.table
        # Another process may have logged an event that goes with the new row.
        if change.line or (not event and (table.status, table.hand_start) != (old.status, old.hand_start)):
            await self._catch_up()
        else:
            self._adopt(table, hand, event)
        return True

    async def _catch_up(self) -> None:
        self._behind = False
        last_line = self.chat[-1].number if self.chat else 0
        news = await self._store.run(games.news, self.scene.table.id, self.scene.number, last_line)
        if news is None:
            self.deleted = True
            self.audience.dismiss_all("no_table")
            raise no_table()
        for step in caught_up(self.scene.hand, news.table, news.events):
            self._adopt(*step)
        if news.chat:
            self.chat = [*self.chat, *news.chat][-CHAT_LINES_KEPT:]
            self.audience.hear(news.chat)

    def _adopt(self, table: Table, hand: log.Hand | None, event: Event | None = None) -> None:
        if table is not self.scene.table:
            self._duties.wake()
            self.audience.follow_the_seats(self.scene.table, table)
        self.scene = Scene(table, hand, (), None, None if event else self.scene.trouble)
        self._publish(event)
        if duties.may_be_due(self.scene, self._alarm is not None):
            self._duties.wake()
        if duties.computer_turn(self.scene):
            self._computers.wake()

    def _tell_the_rematch(self) -> None:
        if self.scene.table.rematch:
            self._changed([self.scene.table.rematch])

    def _set_alarm(self, at: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        later = asyncio.get_running_loop().call_later
        self._alarm = None if at is None else later(at - this_moment().now, self._duties.wake)

    def _as_now(self, event: Event | None = None) -> Scene:
        table, hand, _, _, trouble = self.scene
        return Scene(table, hand, self.audience.presence(table), event, trouble)

    def _publish(self, event: Event | None = None) -> None:
        scene = self._as_now(event)
        self.scene = scene._replace(event=None)
        self.audience.show(scene)

    async def _do_duties(self) -> None:
        async with self._locked():
            here, attendance = set(self.audience.seats.values()), self._attendance
            if (
                self._store.database.shared
                and self.scene.mode.friends
                and attendance.misreported(self.scene.table, here)
            ):
                await self._commit(Change(edit=lambda table: attendance.reported(table, here), trivial=True))
            if change := duties.due(self._as_now(), this_moment(), self._resumed):
                await self._commit(change)
            self._resumed = False
            self._set_alarm(duties.alarm(self._as_now()))

    async def _play_computers(self) -> None:
        try:
            while turn := duties.computer_turn(self.scene):
                number, move = self.scene.number, await self._lanes.move(turn)
                async with self._locked():
                    if self.scene.number == number and duties.computer_turn(self.scene):
                        await self._commit(duties.computer_move(self.scene, move, this_moment()))
        except Exception as error:
            trouble = str(error) if isinstance(error, Outage) else duties.COMPUTER_FAILED
            self.scene = self.scene._replace(trouble=trouble)
            self._publish()
            raise
