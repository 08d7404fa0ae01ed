"""Drives one table on any host. It does no input or output: it awaits its `Host` for all of that.

Its copy of the table changes only after a commit, so nobody is ever told of a move that could be lost.
"""

from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from rummy500.rules.model.moves import Move
from rummy500.table import core, log, seating, unasked
from rummy500.table.changes import Change, Request
from rummy500.table.features.chat import chat
from rummy500.table.features.one_screen.one_screen import message_for, new_screen
from rummy500.table.fields import Fields
from rummy500.table.moment import Moment
from rummy500.table.refusals import Refusal, StoreFailure, no_table, not_your_seat, stale
from rummy500.table.scene import Presence, Scene, caught_up
from rummy500.table.state import Event, Json, Table
from rummy500.table.storage.store import Conflict, News, Store
from rummy500.table.views.messages import common_part, lasting_part

_T = TypeVar("_T")
Job = Callable[[], Awaitable[object]]

_TRIES = 5  # each conflict is a write from elsewhere


@dataclass(eq=False)
class Viewer:
    """One connection. Its functions must not block or raise. Without `tell`, no message is made for it."""

    player: str
    tell: Callable[[Json], object] | None = None
    dismiss: Callable[[str], object] = lambda code: None  # with a refusal's code, or "again" to connect anew
    screen: str = field(default_factory=new_screen)
    last_told: Json | None = None


class Host(Protocol):
    @property
    def lock(self) -> AbstractAsyncContextManager[Any]: ...

    def moment(self) -> Moment: ...

    async def use(self, work: Callable[[Store], _T]) -> _T:
        """Raises `StoreFailure` if the store cannot be used."""

    async def append(self, event: Event) -> None:
        """Most moves need no more than this, so a host may commit those of many tables together."""

    async def choose(self, turn: unasked.ComputerTurn) -> Move | str: ...

    def presence(self, table: Table, connected: Collection[int]) -> tuple[Presence | None, ...]: ...

    def soon(self, job: Job) -> None:
        """Runs the job at least once more, never twice at a time, and again if it fails."""

    def set_alarm(self, at: float | None, job: Job) -> None:
        """In place of the last one."""

    def changed(self, game: str) -> None:
        """Another table must read the store again."""


class Runner:
    def __init__(self, news: News, host: Host) -> None:
        self.host, self.chat = host, news.chat
        self.seats: dict[Viewer, int] = {}
        self.deleted = False
        self.on_scene: Callable[[Scene], object] | None = None  # after the seats have been told
        self._watchers = 0
        self._behind = False  # the store may know something that this copy does not
        self._resumed = False  # somebody has come to a table that nobody was at
        self._has_alarm = False
        self._lasting: tuple[Table, object, Json] | None = None
        self.scene = Scene(news.table, None, ())
        self._adopt(news.table, log.replay(news.table.rules, news.events))

    async def join(self, viewer: Viewer, fresh: bool = False) -> None:
        async with self._locked(fresh or self.scene.table.seat_of(viewer.player) is None):
            if (seat := self.scene.table.seat_of(viewer.player)) is None:
                raise seating.no_seat(self.scene.table, viewer.player)
            self._resumed |= "connected" not in self._as_now().presence
            self.seats[viewer] = seat
            self._publish()
            if self.scene.mode.friends:
                self._tell_chat([viewer])
                self.host.soon(self.do_what_is_due)

    def leave(self, viewer: Viewer) -> None:
        if self.seats.pop(viewer, None) is not None:
            self.notice_presence()
            self.host.soon(self.do_what_is_due)

    def notice_presence(self) -> None:
        if self.scene.mode.friends and self._as_now() != self.scene:
            self._publish()
            self.host.soon(self.do_what_is_due)

    def count_watchers(self, watchers: int) -> None:
        if watchers != self._watchers:
            self._watchers = watchers
            self._publish()

    async def refresh(self) -> None:
        async with self._locked(fresh=True):
            return

    def fall_behind(self) -> None:
        """Something may have been stored elsewhere."""
        self._behind = True
        self.host.soon(self.do_what_is_due)

    async def ask(
        self, viewer: Viewer, fields: Fields, think: Callable[[Callable[[], Json]], Awaitable[Json]]
    ) -> Json:
        """`think` does slow work, while the table goes on."""
        is_ahead = "after" in fields and fields.count("after") > self.scene.number
        async with self._locked(is_ahead or core.kind_of(fields).needs_latest):
            change, asked = await self._decide(viewer, fields), self.scene
        if change.in_store:
            try:
                return await self.host.use(change.in_store)
            finally:
                async with self._locked(fresh=True):
                    self._tell_the_rematch()
        if not change.think:
            return change.reply or {}
        reply = await think(change.think)
        async with self._locked():
            if (self.scene.number, self.scene.table.uncovered) != (asked.number, asked.table.uncovered):
                raise stale()
            await self._commit(change)
        return reply

    async def commit(self, change: Change) -> None:
        """For a host's own change."""
        async with self._locked():
            await self._commit(change)

    async def do_what_is_due(self) -> bool:
        """Does one thing, if any is due. A change brings it round again."""
        async with self._locked():
            if change := unasked.due(self._as_now(), self.host.moment(), self._resumed):
                await self._commit(change)
            self._resumed = False
            alarm = unasked.alarm(self._as_now())
            self._has_alarm = alarm is not None
            self.host.set_alarm(alarm, self.do_what_is_due)
        return bool(change)

    async def play_computer(self) -> bool:
        """Makes one move, if a computer is to move. Every host of a table does; the log's key picks one."""
        if not (turn := unasked.computer_turn(self.scene)):
            return False
        try:
            number, move = self.scene.number, await self.host.choose(turn)
            async with self._locked():
                if self.scene.number == number and unasked.computer_turn(self.scene):
                    await self._commit(unasked.computer_move(self.scene, move, self.host.moment()))
        except Exception as error:
            trouble = str(error) if isinstance(error, StoreFailure) else unasked.COMPUTER_FAILED
            self.scene = self.scene._replace(trouble=trouble)
            self._publish()
            raise
        return True

    async def _decide(self, viewer: Viewer, fields: Fields) -> Change:
        """Commits the change too, unless it must be thought about first."""
        for _ in range(_TRIES):
            if (seat := self.seats.get(viewer)) is None:
                raise not_your_seat()
            request = Request(self.scene, seat, fields, self.host.moment(), viewer.screen)
            try:
                change = core.decide(request)
            except Refusal as refusal:
                if refusal.code == "stale" and await self._was_granted(request):
                    return Change()
                raise
            if change.think or await self._commit(change):
                return change
        raise stale()

    async def _was_granted(self, request: Request) -> bool:
        return await self.host.use(lambda store: core.was_granted(store, request))

    @asynccontextmanager
    async def _locked(self, fresh: bool = False) -> AsyncIterator[None]:
        """One thing at a time. Only inside this may the table be changed."""
        async with self.host.lock:
            try:
                if fresh or self._behind or self.deleted:
                    await self._catch_up()
                yield
            except StoreFailure:
                self.fall_behind()  # the write may have gone through
                raise

    async def _commit(self, change: Change) -> bool:
        """False if somebody else wrote first."""
        old = table = self.scene.table
        (event, hand), edit, said = change.entry or (None, self.scene.hand), change.edit, change.said
        try:
            if said:
                await self.host.use(lambda store: store.say(old.id, said))
                self._tell_the_rematch()
            elif edit:
                table = await self.host.use(lambda store: store.change(old.id, edit, event, change.trivial))
            elif event:
                await self.host.append(event)
            else:
                return True
        except Conflict:
            await self._catch_up()
            return False
        # Another host may have logged an event that goes with the new row.
        if said or (not event and (table.status, table.hand_start) != (old.status, old.hand_start)):
            await self._catch_up()
        else:
            self._adopt(table, hand, event)
        return True

    async def _catch_up(self) -> None:
        self._behind, game, number = False, self.scene.table.id, self.scene.number
        if (news := await self.host.use(lambda store: store.news(game, number))) is None:
            self.deleted = True
            for viewer in list(self.seats):
                self._dismiss(viewer, "no_table")
            raise no_table()
        for step in caught_up(self.scene.hand, news.table, news.events):
            self._adopt(*step)
        if news.chat != self.chat:
            self.chat = news.chat
            self._tell_chat(self.seats)

    def _adopt(self, table: Table, hand: log.Hand | None, event: Event | None = None) -> None:
        is_edited = table is not self.scene.table
        if is_edited:
            self._follow_the_seats(self.scene.table, table)
        self.scene = Scene(table, hand, (), None, None if event else self.scene.trouble)
        self._publish(event)
        if is_edited or unasked.may_be_due(self.scene, self._has_alarm):
            self.host.soon(self.do_what_is_due)
        if unasked.computer_turn(self.scene):
            self.host.soon(self.play_computer)

    def _follow_the_seats(self, old: Table, new: Table) -> None:
        """A connection belongs to its player, wherever they sit now."""
        for viewer, seat in list(self.seats.items()):
            if (now := new.seat_of(viewer.player)) is not None:
                self.seats[viewer] = now
            elif new.seat_with(old.occupant_of(seat)) is None:
                self._dismiss(viewer, seating.no_seat(new, viewer.player).code)
            else:  # the seat was claimed, or its player has become another: connecting tells which
                self._dismiss(viewer, "again")

    def _dismiss(self, viewer: Viewer, code: str) -> None:
        del self.seats[viewer]
        viewer.dismiss(code)

    def _as_now(self, event: Event | None = None) -> Scene:
        table, hand, _, _, trouble, _ = self.scene
        presence = self.host.presence(table, self.seats.values())
        return Scene(table, hand, presence, event, trouble, self._watchers)

    def _publish(self, event: Event | None = None) -> None:
        scene, common = self._as_now(event), None
        self.scene = Scene(scene.table, scene.hand, scene.presence, None, scene.trouble, scene.watchers)
        for viewer, seat in self.seats.items():
            if viewer.tell:
                message = message_for(scene, seat, viewer.screen, common := common or self._common(scene))
                if event or message != viewer.last_told:
                    viewer.last_told = message | {"event": None}
                    viewer.tell(message)
        if self.on_scene:
            self.on_scene(scene)

    def _common(self, scene: Scene) -> Json:
        if not self._lasting or self._lasting[0] is not scene.table or self._lasting[1] != scene.presence:
            self._lasting = scene.table, scene.presence, lasting_part(scene)
        return common_part(scene, self._lasting[2])

    def _tell_chat(self, viewers: Collection[Viewer]) -> None:
        for viewer in viewers:
            if viewer.tell:
                viewer.tell(chat.message(self.chat))

    def _tell_the_rematch(self) -> None:
        if self.scene.table.rematch:
            self.host.changed(self.scene.table.rematch)
