"""The site as one table's host, for one page."""

import pickle
from collections.abc import Callable, Collection
from typing import TypeVar

from rummy500.bots.levels import LEVELS
from rummy500.hosts.looping import LoopHost
from rummy500.hosts.site.browser import Browser, refusal_of, to_json
from rummy500.hosts.site.storage import Storage
from rummy500.rules.model.moves import Move
from rummy500.table.fields import Fields
from rummy500.table.refusals import Refusal, checked_id, no_table
from rummy500.table.runner import Runner, Viewer
from rummy500.table.scene import Presence, everyone_connected
from rummy500.table.state import Event, Json, Table
from rummy500.table.storage.store import Store
from rummy500.table.unasked import ComputerTurn
from rummy500.text.sentences import in_parts

_T = TypeVar("_T")


class OpenTable(LoopHost):
    def __init__(self, browser: Browser, number: int, build: str, player: str) -> None:
        super().__init__()
        self._browser, self._storage, self._number, self._build = browser, Storage(browser), number, build
        self._viewer = Viewer(player, self._tell, self._dismiss)
        self.runner: Runner | None = None

    async def open(self, game: str) -> None:
        try:
            if (news := await self.use(lambda store: store.news(checked_id(game)))) is None:
                raise no_table()
            self.runner = Runner(news, self)
            self._post("opened")
            await self.runner.join(self._viewer)
        except Exception as error:
            self._dismiss(refusal_of(error).code)

    async def ask(self, fields: Json) -> None:
        try:
            assert self.runner, "the page asks only once the table is open"
            answer = await self.runner.ask(self._viewer, Fields(fields), self._think)
        except Exception as error:
            answer = refusal_of(error).to_json()
        self._post("heard", message={"type": "reply", "id": fields.get("id")} | answer)

    async def use(self, work: Callable[[Store], _T]) -> _T:
        return await self._storage.run(work)

    async def append(self, event: Event) -> None:
        await self.use(lambda store: store.append([event]))

    async def choose(self, turn: ComputerTurn) -> Move:
        return await self._think(turn.choose) if LEVELS[turn.level].searches else turn.choose()

    def presence(self, table: Table, connected: Collection[int]) -> tuple[Presence | None, ...]:
        return everyone_connected(table)

    def changed(self, game: str) -> None:
        """A page has one table open, and other tabs hear of every commit."""

    async def _think(self, work: Callable[[], _T]) -> _T:
        outcome = pickle.loads((await self._browser.think(pickle.dumps(work))).to_bytes())
        if "error" in outcome:
            raise Refusal(outcome["error"]["code"], outcome["error"]["message"])
        result: _T = outcome["result"]
        return result

    def _tell(self, message: Json) -> None:
        self._post("heard", message=message | {"build": self._build})

    def _dismiss(self, code: str) -> None:
        self._post("closed", error={"code": code})

    def _post(self, kind: str, **fields: object) -> None:
        self._browser.post(to_json(in_parts({"type": kind, "id": self._number} | fields)))
