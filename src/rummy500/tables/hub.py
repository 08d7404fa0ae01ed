"""The tables that this process holds in memory."""

import asyncio
import threading
import time
from collections.abc import Iterable
from contextlib import suppress

from rummy500.store import games, peers
from rummy500.store.database import Conflict, Database
from rummy500.store.rows import Table
from rummy500.tables import limits, seating
from rummy500.tables.live import LiveTable
from rummy500.tables.playing import dealt
from rummy500.tables.presence import BEAT_SECONDS, Roll
from rummy500.tables.refusals import Refusal, no_table
from rummy500.tables.storage import Outage, Storage
from rummy500.tables.thinking import Thinking

_TICK_SECONDS = 0.5


class Hub:
    def __init__(self, database: Database, absent_seconds: float = limits.ABSENT_SECONDS) -> None:
        self.storage, self.thinking = Storage(database), Thinking()
        self.tables: dict[str, LiveTable] = {}
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._changed_while_loading: set[str] = set()
        self._roll = Roll(database.process, absent_seconds)
        self._tasks: list[asyncio.Task[None]] = []
        self._stop = threading.Event()

    def start(self) -> None:
        self._tasks.append(asyncio.create_task(self._keep_time()))
        if self.storage.database.shared:
            self._tasks.append(asyncio.create_task(self._beat()))
            loop = asyncio.get_running_loop()

            def heard(game: str | None) -> None:
                loop.call_soon_threadsafe(
                    lambda: self.changed([game] if game else [*self.tables, *self._loading])
                )

            arguments = (self.storage.database, heard, self._stop)
            threading.Thread(target=peers.listen, args=arguments, daemon=True).start()

    def close(self) -> None:
        self._stop.set()
        for task in self._tasks:
            task.cancel()
        for live in self.tables.values():
            live.close()
        self.thinking.close()
        self.storage.close()

    async def create(self, table: Table) -> str:
        if any(seat.level == "hard" for seat in table.seats):
            self.thinking.check_room_for_hard()
            self.thinking.is_cold(len(table.seats))  # so that it compiles while the player takes a turn
        if table.mode == "friends":
            return await self.storage.run(games.create, table, None)
        return await self.storage.run(games.create, *dealt(table))

    async def invitation(self, token: str, player: str) -> Table:
        """The table, if the player sits at it or could."""
        table = await self.storage.run(games.invited_to, token)
        if table is None:
            raise Refusal(
                "unknown", "This invitation is not known here. Check that the whole link was copied."
            )
        if table.seat_of(player) is None:
            seating.check_invitation(table)
        return table

    async def sit(self, game: str, player: str, name: str) -> None:
        await self.storage.run(games.change, game, lambda table: seating.with_guest(table, player, name))
        self.changed([game])

    async def open(self, game: str) -> LiveTable:
        if (live := self.tables.get(game)) is None:
            if game not in self._loading:
                self._loading[game] = asyncio.create_task(self._load(game))
            live = await asyncio.shield(self._loading[game])
        live.used = time.monotonic()
        return live

    def changed(self, ids: Iterable[str]) -> None:
        """Call this after writing to these games, or deleting them, other than through their `LiveTable`."""
        for game in ids:
            if game in self.tables:
                self.tables[game].fall_behind()
            elif game in self._loading:
                self._changed_while_loading.add(game)

    async def _load(self, game: str) -> LiveTable:
        try:
            if (news := await self.storage.run(games.news, game)) is None:
                raise no_table()
            live = self.tables[game] = LiveTable(news, self.storage, self.thinking, self._roll)
            if game in self._changed_while_loading:
                live.fall_behind()
            return live
        finally:
            del self._loading[game]
            self._changed_while_loading.discard(game)

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            idle_since = time.monotonic() - limits.IDLE_TABLE_SECONDS
            for game, live in list(self.tables.items()):
                if live.watchers:
                    live.tick()
                elif live.deleted or live.used < idle_since:
                    self.tables.pop(game).close()

    async def _beat(self) -> None:
        while True:
            with suppress(Outage, Conflict):
                self._roll.beats = await self.storage.run(peers.beat)
            await asyncio.sleep(BEAT_SECONDS)
