"""Answers the page from a Web Worker. A tab has two: the second takes whatever is slow."""

import asyncio
import json
import pickle
from collections.abc import AsyncIterator, Coroutine
from functools import partial
from typing import Any

from rummy500 import api
from rummy500.api.slices import LINES, Slices, line
from rummy500.bots.kernel.running import use_runner
from rummy500.hosts.site.browser import Browser, Buffer, refusal_of, to_json
from rummy500.hosts.site.storage import Storage
from rummy500.hosts.site.tables import OpenTable
from rummy500.table.fields import Fields
from rummy500.table.moment import this_moment
from rummy500.table.refusals import Refusal
from rummy500.table.state import Json
from rummy500.table.storage.memory import MemoryStore
from rummy500.text.sentences import in_parts

PLAYER = "me"


def answer(store: MemoryStore, route: api.Route, fields: Json, file: bytes = b"") -> Json | api.File:
    return route.answer(api.Call(store, store.player(PLAYER), Fields(fields), this_moment(), file))


async def _chunks(storage: Storage, data: bytes | Slices) -> AsyncIterator[bytes]:
    if isinstance(data, bytes):
        yield data
        return
    data.wants_parts = True
    while (chunk := data.advance()) is not None:
        yield chunk
        await storage.run(lambda _: data.use_store())
        await asyncio.sleep(0)


class _Kernel:
    def __init__(self, browser: Browser, module: bytes) -> None:
        self._instance = browser.instantiate(module)
        self.call, self.write = self._instance.call, self._instance.write

    def read(self, address: int, size: int) -> bytes:
        data: Buffer = self._instance.read(address, size)
        return data.to_bytes()


class Host:
    def __init__(self, browser: Browser, build: str, is_second: bool) -> None:
        self._browser, self._build, self._is_second = browser, build, is_second
        self._tables: dict[int, OpenTable] = {}
        self._tasks: dict[asyncio.Task[None], int | None] = {}

    def receive(self, text: str, data: Buffer | None = None) -> None:
        """Takes a message from the page. Each request and each open table has an id."""
        message = json.loads(text)
        kind, number = message["type"], message["id"]
        if kind == "request":
            self._begin(self._request(message, data), number)
        elif kind == "open":
            self._tables[number] = OpenTable(self._browser, number, self._build, PLAYER)
            self._begin(self._tables[number].open(message["game"]), number)
        elif kind == "ask" and number in self._tables:
            self._begin(self._tables[number].ask(message["fields"]))  # it is finished even if the page leaves
        elif kind == "drop":
            if table := self._tables.pop(number, None):
                table.close()
            for task in [task for task, owner in self._tasks.items() if owner == number]:
                task.cancel()

    def changed(self) -> None:
        for table in self._tables.values():
            if table.runner:
                table.runner.fall_behind()

    def think(self, work: Buffer) -> bytes:
        try:
            return pickle.dumps({"result": pickle.loads(work.to_bytes())()})
        except Exception as error:
            return pickle.dumps(refusal_of(error).to_json())

    def _begin(self, work: Coroutine[Any, Any, None], owner: int | None = None) -> None:
        task = asyncio.ensure_future(work)
        self._tasks[task] = owner
        task.add_done_callback(self._tasks.pop)

    async def _request(self, message: Json, body: Buffer | None) -> None:
        """Posts the answer's bytes, its head and its end. Only progress comes after its head."""

        def post(kind: str, data: bytes | None = None, /, **fields: object) -> None:
            self._browser.post(to_json(in_parts({"type": kind, "id": message["id"]} | fields)), data)

        storage, head, streaming = Storage(self._browser, self.changed), {}, False
        try:
            path, _, query = message["path"].partition("?")
            route, fields = api.find(message["method"], path, query)
            if route.cost in ("long", "idle") and not self._is_second:
                return post("slow")
            if message["size"] > route.largest_file:
                raise route.too_big()
            if route.largest_file and message["size"] and not body:
                return post("wanted")
            file = body.to_bytes() if body else b""
            fields = message["fields"] | fields
            made = await storage.run(lambda store: answer(store, route, fields, file))
            if not isinstance(made, api.File):
                made = api.File("", "application/json", to_json(in_parts(made)).encode())
            head = {"name": made.name, "kind": made.kind}
            if streaming := made.kind == LINES:
                post("head", None, **head)
            async for chunk in _chunks(storage, made.data):
                if chunk:
                    post("bytes", chunk)
        except Exception as error:
            refusal: Refusal = refusal_of(error)
            if not streaming:
                return post("refused", None, **refusal.to_json())
            post("bytes", line(refusal.to_json(), wants_parts=True))
        return post("end", None, **head)


def start(browser: Browser, build: str, is_second: bool) -> Host:
    use_runner(partial(_Kernel, browser))
    return Host(browser, build, is_second)
