"""The plainest host: one screen at one table, with a store that answers at once.

Nothing happens in the background. Its user calls `do_what_is_due` and `play_computer` in its own time.
"""

from collections.abc import Callable, Collection, Coroutine
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass
from typing import Any, TypeVar

from rummy500.rules.model.moves import Move
from rummy500.table.changes import Change
from rummy500.table.fields import Fields
from rummy500.table.moment import Moment, this_moment
from rummy500.table.refusals import no_table
from rummy500.table.runner import Job, Runner, Viewer
from rummy500.table.scene import Presence, Scene, everyone_connected
from rummy500.table.state import Event, Json, Table
from rummy500.table.storage.store import Store
from rummy500.table.unasked import ComputerTurn

_T = TypeVar("_T")


@dataclass
class _Host:
    store: Store
    clock: Callable[[], Moment]
    chooser: Callable[[ComputerTurn], Move | str]
    attendance: Callable[[Table], tuple[Presence | None, ...]]
    lock: AbstractAsyncContextManager[Any] = nullcontext()  # noqa: RUF009

    def moment(self) -> Moment:
        return self.clock()

    async def use(self, work: Callable[[Store], _T]) -> _T:
        return work(self.store)

    async def append(self, event: Event) -> None:
        self.store.append([event])

    async def choose(self, turn: ComputerTurn) -> Move | str:
        return self.chooser(turn)

    def presence(self, table: Table, connected: Collection[int]) -> tuple[Presence | None, ...]:
        return self.attendance(table)

    def soon(self, job: Job) -> None: ...

    def set_alarm(self, at: float | None, job: Job) -> None: ...

    def changed(self, game: str) -> None: ...


class LocalTable:
    """`tell` hears each message, once what it says is stored."""

    def __init__(
        self,
        store: Store,
        game: str,
        player: str,
        tell: Callable[[Json], object] | None = None,
        clock: Callable[[], Moment] = this_moment,
        choose: Callable[[ComputerTurn], Move | str] = ComputerTurn.choose,
        presence: Callable[[Table], tuple[Presence | None, ...]] = everyone_connected,
    ) -> None:
        if (news := store.news(game)) is None:
            raise no_table()
        self.runner, self.viewer = Runner(news, _Host(store, clock, choose, presence)), Viewer(player, tell)
        _at_once(self.runner.join(self.viewer))

    @property
    def scene(self) -> Scene:
        return self.runner.scene

    @property
    def seat(self) -> int:
        return self.runner.seats[self.viewer]

    def ask(self, fields: Json) -> Json:
        return _at_once(self.runner.ask(self.viewer, Fields(fields), _thought))

    def commit(self, change: Change) -> None:
        _at_once(self.runner.commit(change))

    def do_what_is_due(self) -> bool:
        return _at_once(self.runner.do_what_is_due())

    def play_computer(self) -> bool:
        return _at_once(self.runner.play_computer())


async def _thought(work: Callable[[], Json]) -> Json:
    return work()


def _at_once(running: Coroutine[Any, Any, _T]) -> _T:
    """This host never makes the runner wait, so it needs no event loop."""
    try:
        running.send(None)
    except StopIteration as end:
        result: _T = end.value
        return result
    raise RuntimeError("A local table has nothing to wait for.")
