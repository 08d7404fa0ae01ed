"""A table in memory: a copy of the store's that is changed only after a commit, and who is watching."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from rummy500.rules.game import board_of
from rummy500.store import games
from rummy500.store.database import Conflict
from rummy500.store.rows import ChatLine, Event, Table
from rummy500.tables import lesson, limits, log, seating
from rummy500.tables.chores import Chore
from rummy500.tables.presence import Presence, Roll, present_players
from rummy500.tables.refusals import no_table, not_your_seat, stale
from rummy500.tables.scene import Scene, Watcher
from rummy500.tables.storage import Outage, Storage
from rummy500.tables.thinking import Thinking

STAND_IN_LEVEL = "medium"
_COMPUTER_FAILED = "The computer could not make its move. Your game is safe, and it will try again."


class LiveTable:
    def __init__(self, news: games.News, storage: Storage, thinking: Thinking, roll: Roll) -> None:
        self.storage, self.thinking, self._roll = storage, thinking, roll
        self.table = news.table
        self.hand = log.replay(news.table.rules, news.events)
        self.chat = news.chat
        self.watchers: dict[Watcher, int] = {}
        self.used = time.monotonic()
        self.deleted = False
        self._lock = asyncio.Lock()
        self._behind = False  # the store may know something that this copy does not
        self._left: dict[int, float] = {}
        self._shown_presence = self.presence
        self._warming = 0
        self._trouble: str | None = None
        self._housekeeping, self._computers = Chore(self._keep_house), Chore(self._play_computers)
        self._computers.wake()

    @property
    def number(self) -> int:
        return self.hand.number if self.hand else 0

    @property
    def presence(self) -> tuple[Presence | None, ...]:
        return self._roll.presence(self.table, self.watchers.values(), self._left)

    async def join(self, watcher: Watcher) -> None:
        seated = self.table.seat_of(watcher.player) is not None
        async with self.locked(fresh=self.storage.database.shared or not seated):
            if (seat := self.table.seat_of(watcher.player)) is None:
                raise not_your_seat()
            tabs = [other for other, theirs in self.watchers.items() if theirs == seat]
            if len(tabs) >= limits.SEAT_CONNECTIONS:
                self._dismiss(tabs[0], "again")
            self.watchers[watcher] = seat
            self._publish()
            if self.table.mode == "friends":
                watcher.hear(self.chat)
                self._housekeeping.wake()

    def leave(self, watcher: Watcher) -> None:
        if (seat := self.watchers.pop(watcher, None)) is not None:
            self._left[seat], self.used = time.time(), time.monotonic()
            self.tick()
            self._housekeeping.wake()

    def tick(self) -> None:
        """Notices what the passing of time has changed."""
        if self.table.mode == "friends" and self.presence != self._shown_presence:
            self._publish()
            self._housekeeping.wake()

    def fall_behind(self) -> None:
        self._behind = True
        self._housekeeping.wake()

    def close(self) -> None:
        self._housekeeping.cancel()
        self._computers.cancel()

    @asynccontextmanager
    async def locked(self, fresh: bool = False) -> AsyncIterator[None]:
        """One request at a time. Only inside this may a caller commit or change the table."""
        async with self._lock:
            try:
                if fresh or self._behind or self.deleted:
                    await self.catch_up()
                yield
            except Conflict:
                self.fall_behind()
                raise stale() from None
            except Outage:
                self.fall_behind()  # the write may have gone through
                raise

    @asynccontextmanager
    async def acting(self, watcher: Watcher, fresh: bool = False) -> AsyncIterator[int]:
        """`locked`, for a player: gives their seat."""
        async with self.locked(fresh):
            if watcher not in self.watchers:
                raise not_your_seat()
            yield self.watchers[watcher]

    async def catch_up(self) -> None:
        self._behind = False
        last_line = self.chat[-1].number if self.chat else 0
        news = await self.storage.run(games.news, self.table.id, self.number, last_line)
        if news is None:
            self.deleted = True
            for watcher in list(self.watchers):
                self._dismiss(watcher, "no_table")
            raise no_table()
        for event in news.events:
            # The row tells how things stand after the last of them.
            running = replace(news.table, status="playing", winners=(), resigned=None, rematch=None)
            table = news.table if event is news.events[-1] else running
            self._adopt(table, log.after_event(table.rules, self.hand, event), event)
        self._adopt(news.table, self.hand)
        self._hear(news.chat)

    async def commit(self, entry: log.Entry, edit: games.Change | None = None) -> None:
        event, hand = entry
        if event.outcome:
            edit = lambda table: seating.after_hand(table, board_of(hand.game))  # noqa: E731
        if edit:
            table = await self.storage.run(games.change, self.table.id, edit, event)
        else:
            await self.storage.append(event)
            table = self.table
        self._adopt(table, hand, event)

    async def commit_unless_beaten(self, entry: log.Entry, edit: games.Change | None = None) -> None:
        """Every process that serves a table deals and plays its computers; the log's key picks one."""
        try:
            await self.commit(entry, edit)
        except Conflict:
            await self.catch_up()

    async def change(self, edit: games.Change, trivial: bool = False) -> None:
        table = await self.storage.run(games.change, self.table.id, edit, trivial=trivial)
        if (table.status, table.hand_start) != (self.table.status, self.table.hand_start):
            await self.catch_up()  # another process has logged an event that goes with this row
        else:
            self._adopt(table, self.hand)

    async def deal_if_due(self, also_ready: int | None = None) -> None:
        if self.is_dealing_due(also_ready):
            entry = log.deal_entry(self.table, self.hand)
            await self.commit_unless_beaten(
                entry, lambda table: replace(table, hand_start=entry.event.number)
            )

    def is_dealing_due(self, also_ready: int | None = None) -> bool:
        """Whether everyone who is present has seen the scores of a hand that is over."""
        if self.table.status != "playing" or not self.hand or self.hand.game.phase != "hand_over":
            return False
        ended, seats = board_of(self.hand.game).hand_number, self.table.seats
        present = present_players(self.table, self.presence)
        return bool(present) and all(
            seat == also_ready or seats[seat].ready_hand == ended for seat in present
        )

    async def warm_up(self) -> None:
        """Waits for the compiler, if Hard or a hint needs it, and tells the table why."""
        if self.thinking.is_cold(len(self.table.seats)):
            self._warming += 1
            self._publish()
            try:
                await self.thinking.warmed()
            finally:
                self._warming -= 1
                self._publish()

    def _adopt(self, table: Table, hand: log.Hand | None, event: Event | None = None) -> None:
        changed, self.table, self.hand = table is not self.table, table, hand
        if event:
            self._trouble = None
        for watcher, seat in list(self.watchers.items()):
            if table.seats[seat].player != watcher.player:
                # The player was removed, or has become another by a private link. Connecting tells which.
                self._dismiss(watcher, "again" if table.seats[seat].player else "not_your_seat")
        self._publish(event)
        if changed:
            self._housekeeping.wake()
        if self._computer_to_move():
            self._computers.wake()

    def _publish(self, event: Event | None = None) -> None:
        self._shown_presence = self.presence
        scene = Scene(self.table, self.hand, event, self._shown_presence, self._warming > 0, self._trouble)
        for watcher, seat in self.watchers.items():
            watcher.show(scene, seat)

    def _hear(self, lines: list[ChatLine]) -> None:
        if lines:
            self.chat = [*self.chat, *lines][-limits.CHAT_LINES_KEPT :]
            for watcher in self.watchers:
                watcher.hear(lines)

    def _dismiss(self, watcher: Watcher, code: str) -> None:
        del self.watchers[watcher]
        watcher.dismiss(code)

    async def _keep_house(self) -> None:
        async with self.locked():
            if self.table.mode != "friends":
                return
            here = set(self.watchers.values())
            if self.storage.database.shared and self._roll.misreported(self.table, here):
                await self.change(lambda table: self._roll.reported(table, here), trivial=True)
            if self.table.status == "playing" and seating.taken_back(self.table, here) != self.table:
                await self.change(lambda table: seating.taken_back(table, here))
            await self.deal_if_due()

    def _computer_to_move(self) -> str | None:
        """The level that is to move, if a computer is."""
        if self.table.status != "playing" or not self.hand or (turn := self.hand.game.turn) is None:
            return None
        seat = self.table.seats[turn]
        return STAND_IN_LEVEL if seat.stand_in else seat.level

    async def _play_computers(self) -> None:
        try:
            while (level := self._computer_to_move()) and self.hand:
                await self._play_computer(level, self.hand)
        except Exception as error:
            self._trouble = str(error) if isinstance(error, Outage) else _COMPUTER_FAILED
            self._publish()
            raise

    async def _play_computer(self, level: str, hand: log.Hand) -> None:
        view = hand.game.view(hand.game.turn)
        if level == "hard":
            await self.warm_up()
        if self.table.mode == "lesson":
            move = lesson.next_step(view.board).move
        else:
            move = await self.thinking.move(level, self.table.bot_seed, view)
        async with self.locked():
            if self.hand is hand and self._computer_to_move():
                await self.commit_unless_beaten(log.move_entry(self.table, hand, move))
