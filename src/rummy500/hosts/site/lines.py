"""The page's line to one table."""

import asyncio
import pickle
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from rummy500.bots.levels import LEVELS
from rummy500.hosts.site.browser import Browser, refusal_of, to_json
from rummy500.hosts.site.values import Storage
from rummy500.table import duties
from rummy500.table.features.one_screen.one_screen import message_for
from rummy500.table.local import LocalTable
from rummy500.table.refusals import Refusal, checked_id, stale
from rummy500.table.scene import Scene
from rummy500.table.state import Json
from rummy500.text.sentences import in_parts

_T = TypeVar("_T")

_RETRY_SECONDS = 2
_SHORTEST_REST_SECONDS = 0.01


class _Unthought(BaseException):
    """Stops a request at its slow work."""


def _put_off(work: Callable[[], Json]) -> Json:
    raise _Unthought(work)


class Line:
    """The page hears of a scene only once it is stored."""

    def __init__(self, browser: Browser, storage: Storage, number: int, build: str) -> None:
        self._browser, self._storage, self._number, self._build = browser, storage, number, build
        self._turn, self._stirred = asyncio.Lock(), asyncio.Event()
        self._unshown: list[Scene] = []
        self._last_table: Json = {}
        self._behind = False
        self._table: LocalTable

    async def serve(self, game: str, player: str) -> None:
        """Does the table's duties until it is cancelled, or the table is gone."""
        try:
            storage, show = self._storage, self._unshown.append
            sit = partial(LocalTable, storage.store, checked_id(game), player, show, storage.moment)
            self._table = await storage.run(sit)
            self._post("opened")
            self._show(self._table.scene)
            while True:
                await self._tend()
        except Exception as error:
            self._post("closed", **refusal_of(error).to_json())

    def fall_behind(self) -> None:
        """Something was stored elsewhere."""
        self._behind = True
        self._stirred.set()

    async def ask(self, fields: Json) -> None:
        try:
            answer = await self._answer(fields)
        except Exception as error:
            answer = refusal_of(error).to_json()
        self._post("heard", message={"type": "reply", "id": fields.get("id")} | answer)
        self._stirred.set()

    async def _answer(self, fields: Json) -> Json:
        try:
            return await self._run(partial(self._table.ask, fields, _put_off))
        except _Unthought as unthought:
            number, work = self._table.scene.number, unthought.args[0]
        reply: Json = await self._think(work)

        def if_still_true(_: object) -> Json:
            if self._table.scene.number != number:
                raise stale()
            return reply

        return await self._run(partial(self._table.ask, fields, if_still_true))

    async def _tend(self) -> None:
        table = self._table
        self._stirred.clear()
        try:
            if self._behind:
                self._behind = False
                await self._run(table.catch_up)
            elif duties.due(table.scene, self._storage.moment()):
                await self._run(table.do_duty)
            elif turn := duties.computer_turn(table.scene):
                await self._play(turn)
            else:
                await self._rest(duties.alarm(table.scene))
        except Exception as error:
            if (refusal := refusal_of(error)).code == "no_table":
                raise
            trouble = str(refusal) if refusal.code == "storage" else duties.COMPUTER_FAILED
            self._show(table.scene._replace(event=None, trouble=trouble))
            await asyncio.sleep(_RETRY_SECONDS)
            self._behind = True

    async def _rest(self, alarm: float | None) -> None:
        seconds = None if alarm is None else max(_SHORTEST_REST_SECONDS, alarm - self._storage.moment().now)
        with suppress(TimeoutError):
            await asyncio.wait_for(self._stirred.wait(), seconds)

    async def _play(self, turn: duties.ComputerTurn) -> None:
        table, number = self._table, self._table.scene.number
        move = await self._think(turn.choose) if LEVELS[turn.level].searches else turn.choose()
        await self._run(lambda: table.scene.number == number and table.play_computer(lambda _: move))

    async def _think(self, work: Callable[[], object]) -> Any:
        outcome = pickle.loads((await self._browser.think(pickle.dumps(work))).to_bytes())
        if "error" in outcome:
            raise Refusal(outcome["error"]["code"], outcome["error"]["message"])
        return outcome["result"]

    async def _run(self, work: Callable[[], _T]) -> _T:
        async with self._turn:
            stored = self._table.scene

            def attempt() -> tuple[_T, Scene]:
                self._unshown.clear()
                try:
                    return work(), self._table.scene
                finally:
                    self._table.scene = stored

            result, self._table.scene = await self._storage.run(attempt)
            for scene in self._unshown:
                self._show(scene)
            return result

    def _show(self, scene: Scene) -> None:
        message = message_for(scene, self._table.seat, self._table.line) | {"build": self._build}
        if (table := message | {"event": None}) != self._last_table:
            self._last_table = table
            self._post("heard", message=message)

    def _post(self, kind: str, **fields: object) -> None:
        self._browser.post(to_json(in_parts({"type": kind, "id": self._number} | fields)))
