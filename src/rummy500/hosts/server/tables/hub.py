"""The tables that this process holds in memory."""

import asyncio
import threading
import time
from collections.abc import Iterable
from contextlib import suppress

from rummy500.hosts.server.limits import limits
from rummy500.hosts.server.notices.postman import Postman
from rummy500.hosts.server.starting.addresses import Addresses
from rummy500.hosts.server.tables.async_store import AsyncStore, Outage
from rummy500.hosts.server.tables.attendance import BEAT_SECONDS, Attendance
from rummy500.hosts.server.tables.live import LiveTable
from rummy500.hosts.server.tables.workers import Workers
from rummy500.store import games, peers
from rummy500.store.sql_store import SqlStore
from rummy500.table.features.seat_requests.claims import connected_players
from rummy500.table.refusals import Refusal, no_table
from rummy500.table.scene import Scene
from rummy500.table.state import Table
from rummy500.table.storage.store import Conflict


class Hub:
    def __init__(
        self, database: SqlStore, addresses: Addresses, absent_seconds: float = limits.ABSENT_SECONDS
    ) -> None:
        self.store, self.workers = AsyncStore(database), Workers()
        self.postman = Postman(self.store, addresses)
        self.tables: dict[str, LiveTable] = {}
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._changed_while_loading: set[str] = set()
        self._attendance = Attendance(database.process, absent_seconds)
        self._tasks: list[asyncio.Task[None]] = []
        self._stop = threading.Event()

    def start(self) -> None:
        self._tasks.append(asyncio.create_task(self._keep_time()))
        if self.store.database.shared:
            self._tasks.append(asyncio.create_task(self._beat()))
            loop = asyncio.get_running_loop()

            def heard(game: str | None) -> None:
                loop.call_soon_threadsafe(
                    lambda: self.changed([game] if game else [*self.tables, *self._loading])
                )

            arguments = (self.store.database, heard, self._stop)
            threading.Thread(target=peers.listen, args=arguments, daemon=True).start()

    def close(self) -> None:
        self._stop.set()
        for task in self._tasks:
            task.cancel()
        for live in self.tables.values():
            live.close()
        self.postman.close()
        self.workers.close()
        self.store.close()

    async def open(self, game: str) -> LiveTable:
        if (live := self.tables.get(game)) is None:
            if game not in self._loading:
                self._loading[game] = asyncio.create_task(self._load(game))
            live = await asyncio.shield(self._loading[game])
        live.used = time.monotonic()
        return live

    async def wake(self, ids: Iterable[str]) -> None:
        """So that these tables do what is due, though nobody is at them."""
        for game in ids:
            with suppress(Refusal):
                await self.open(game)

    def changed(self, ids: Iterable[str]) -> None:
        """Call this after writing to these games, or deleting them, other than through their `LiveTable`."""
        for game in ids:
            if game in self.tables:
                (runner := self.tables[game].runner).fall_behind()
                if rematch := runner.scene.table.rematch:  # it has a copy of the chat
                    self.changed([rematch])
            elif game in self._loading:
                self._changed_while_loading.add(game)

    def connected(self, table: Table) -> set[str]:
        """The players who are at the table, on any process. It only reads, so any thread may ask."""
        live = self.tables.get(table.id)
        here = connected_players(live.runner.scene) if live and live.runner.seats else set()
        return here | connected_players(Scene(table, None, self._attendance.presence(table, (), {})))

    async def _load(self, game: str) -> LiveTable:
        try:
            if (news := await self.store.run(games.news, game)) is None:
                raise no_table()
            live = self.tables[game] = LiveTable(
                news, self.store, self.workers, self._attendance, self.postman, self.changed
            )
            if game in self._changed_while_loading:
                live.runner.fall_behind()
            return live
        finally:
            del self._loading[game]
            self._changed_while_loading.discard(game)

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(limits.TICK_SECONDS)
            idle_since = time.monotonic() - limits.IDLE_TABLE_SECONDS
            for game, live in list(self.tables.items()):
                if live.runner.deleted:
                    live.gallery.dismiss_all("revoked")
                elif live.runner.scene.table.watching.watch:
                    live.count_watchers()
                if live.runner.seats or live.gallery.watchers:
                    live.runner.notice_presence()
                elif live.runner.deleted or live.used < idle_since:
                    self.tables.pop(game).close()

    async def _beat(self) -> None:
        while True:
            with suppress(Outage, Conflict):
                self._attendance.beats = await self.store.run(peers.beat)
            await asyncio.sleep(BEAT_SECONDS)
