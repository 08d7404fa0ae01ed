"""The server as one table's host."""

import asyncio
import time
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import TypeVar

from rummy500.hosts.looping import LoopHost
from rummy500.hosts.server.limits import limits
from rummy500.hosts.server.notices.postman import Postman
from rummy500.hosts.server.tables.async_store import AsyncStore
from rummy500.hosts.server.tables.attendance import Attendance
from rummy500.hosts.server.tables.gallery import Gallery, Watcher
from rummy500.hosts.server.tables.workers import Workers
from rummy500.rules.model.moves import Move
from rummy500.table.changes import Change
from rummy500.table.features.notices import notices
from rummy500.table.runner import Runner, Viewer
from rummy500.table.scene import Presence, Scene
from rummy500.table.state import Event, Table
from rummy500.table.storage.store import News, Store
from rummy500.table.unasked import ComputerTurn

_T = TypeVar("_T")
# Whoever caused a notice may be on their way to the table, and is then looking.
SETTLING_SECONDS = 1


class LiveTable(LoopHost):
    def __init__(
        self,
        news: News,
        store: AsyncStore,
        workers: Workers,
        attendance: Attendance,
        postman: Postman,
        changed: Callable[[list[str]], None],
    ) -> None:
        super().__init__()
        self._store, self._workers, self._attendance, self._changed = store, workers, attendance, changed
        self._left: dict[str, float] = {}  # by player
        self.used = time.monotonic()
        self.gallery, self._postman = Gallery(), postman
        self._noticed: tuple[Table, int] | None = None
        self.runner = Runner(news, self)
        if self.runner.scene.mode.friends:
            self.runner.on_scene = self._follow
            self._follow(self.runner.scene)

    async def join(self, viewer: Viewer) -> None:
        await self.runner.join(viewer, fresh=self._store.database.shared)
        for oldest in [tab for tab in self.runner.seats if tab.player == viewer.player][
            : -limits.SEAT_CONNECTIONS
        ]:
            self.runner.leave(oldest)
            oldest.dismiss("again")

    def leave(self, viewer: Viewer) -> None:
        if viewer in self.runner.seats:
            self.used = self._left[viewer.player] = time.monotonic()
            self.runner.leave(viewer)

    async def watch(self, watcher: Watcher) -> bool:
        """False if the table has all the watchers that it takes."""
        if self._store.database.shared:
            await self.runner.refresh()
        if self._watchers() >= limits.WATCHERS:
            return False
        self.gallery.admit(watcher, self.runner.scene)
        self.count_watchers()
        self._follow(self.runner.scene)
        return True

    def unwatch(self, watcher: Watcher) -> None:
        self.used = time.monotonic()
        self.gallery.watchers.discard(watcher)

    def count_watchers(self) -> None:
        self.runner.count_watchers(self._watchers())
        listed = self.runner.scene.table.watching.audience.count(self._attendance.process)
        if self._store.database.shared and listed != len(self.gallery.watchers):
            self.soon(self._list_watchers)

    async def use(self, work: Callable[[Store], _T]) -> _T:
        return await self._store.run(work)

    async def append(self, event: Event) -> None:
        await self._store.append(event)

    async def choose(self, turn: ComputerTurn) -> Move:
        return await self._workers.move(turn)

    def changed(self, game: str) -> None:
        self._changed([game])

    def presence(self, table: Table, connected: Collection[int]) -> tuple[Presence | None, ...]:
        if (
            self._store.database.shared
            and table.lobby.invite
            and self._attendance.misreported(table, connected)
        ):
            self.soon(self._tell_other_processes)
        return self._attendance.presence(table, connected, self._left)

    def _watchers(self) -> int:
        return len(self.gallery.watchers) + len(self._attendance.watchers_elsewhere(self.runner.scene.table))

    def _follow(self, scene: Scene) -> None:
        if self.gallery.watchers:
            self.gallery.note(scene)
            self.soon(self.gallery.tell)
        # In a live game, only a change to the table's row can bring a notice.
        state = scene.table, scene.wait_number if scene.table.pace.days else bool(scene.hand)
        if not self._noticed or self._noticed[0] is not state[0] or self._noticed[1] != state[1]:
            self._noticed = state
            if notices.are_due(scene):
                self.soon(self._send_notices)

    async def _send_notices(self) -> None:
        await asyncio.sleep(SETTLING_SECONDS)
        owed: list[notices.Notice] = []

        def mark(table: Table) -> Table:
            table, owed[:] = notices.marked(self.runner.scene, table)
            return table

        if not self.runner.deleted and notices.are_due(self.runner.scene):
            await self.runner.commit(Change(edit=mark, trivial=True))
            self._postman.deliver(owed)

    async def _list_watchers(self) -> None:
        here = [self._attendance.process] * len(self.gallery.watchers)

        def listed(table: Table) -> Table:
            audience = (*self._attendance.watchers_elsewhere(table), *here)
            return replace(table, watching=table.watching._replace(audience=audience))

        await self.runner.commit(Change(edit=listed, trivial=True))

    async def _tell_other_processes(self) -> None:
        here, attendance = set(self.runner.seats.values()), self._attendance
        if attendance.misreported(self.runner.scene.table, here):
            await self.runner.commit(
                Change(edit=lambda table: attendance.reported(table, here), trivial=True)
            )
