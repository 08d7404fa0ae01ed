"""The server as one table's host."""

import time
from collections.abc import Callable, Collection
from typing import TypeVar

from rummy500.hosts.looping import LoopHost
from rummy500.hosts.server.limits import limits
from rummy500.hosts.server.tables.async_store import AsyncStore
from rummy500.hosts.server.tables.attendance import Attendance
from rummy500.hosts.server.tables.workers import Workers
from rummy500.rules.model.moves import Move
from rummy500.table.changes import Change
from rummy500.table.runner import Runner, Viewer
from rummy500.table.scene import Presence
from rummy500.table.state import Event, Table
from rummy500.table.storage.store import News, Store
from rummy500.table.unasked import ComputerTurn

_T = TypeVar("_T")


class LiveTable(LoopHost):
    def __init__(
        self,
        news: News,
        store: AsyncStore,
        workers: Workers,
        attendance: Attendance,
        changed: Callable[[list[str]], None],
    ) -> None:
        super().__init__()
        self._store, self._workers, self._attendance, self._changed = store, workers, attendance, changed
        self._left: dict[str, float] = {}  # by player
        self.used = time.monotonic()
        self.runner = Runner(news, self)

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

    async def _tell_other_processes(self) -> None:
        here, attendance = set(self.runner.seats.values()), self._attendance
        if attendance.misreported(self.runner.scene.table, here):
            await self.runner.commit(
                Change(edit=lambda table: attendance.reported(table, here), trivial=True)
            )
