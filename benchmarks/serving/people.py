"""Players who speak the page's protocol: they connect again, and repeat what was not answered."""

import asyncio
import http.client
import random
import secrets
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from typing import Any
from urllib.parse import urlsplit

from pydantic_core import from_json, to_json
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

Json = dict[str, Any]


class Person:
    """`urls` are servers that share a database. `address` is the loopback address to come from."""

    def __init__(self, urls: Sequence[str], address: str = "127.0.0.1") -> None:
        self.urls, self.address, self.cookie = urls, address, ""

    def request(self, path: str, **body: Any) -> Json:
        server = urlsplit(self.urls[0]).netloc
        with closing(http.client.HTTPConnection(server, source_address=(self.address, 0))) as connection:
            method, data = ("POST", to_json(body)) if body else ("GET", None)
            connection.request(method, f"/api/{path}", data, {"Cookie": self.cookie})
            response = connection.getresponse()
            self.cookie = response.getheader("Set-Cookie", self.cookie).partition(";")[0]
            answer: Json = from_json(response.read())
            return answer

    def connect(self, game: str, **options: Any) -> connect:
        return connect(
            f"ws{random.choice(self.urls).removeprefix('http')}/api/tables/{game}/live",
            additional_headers={"Cookie": self.cookie},
            local_addr=(self.address, 0),
            proxy=None,
            compression=None,
            ping_interval=None,
            **options,
        )


def newcomer(urls: Sequence[str], address: str = "127.0.0.1") -> Person:
    person = Person(urls, address)
    person.request("session")
    return person


class Tab:
    """`table` is the latest table message. `on_table` hears of each one."""

    def __init__(self, person: Person, game: str, on_table: Callable[[Json], None] | None = None) -> None:
        self.table: Json = {"number": -1}
        self.repeats = 0
        self._person, self._game, self._on_table = person, game, on_table
        self._socket: ClientConnection | None = None
        self._unanswered: dict[str, tuple[bytes, asyncio.Future[Json]]] = {}
        self._changed = asyncio.Event()
        self._reader = asyncio.create_task(self._stay_connected())

    async def reach(self, number: int) -> Json:
        while self.table["number"] < number:
            self._changed.clear()
            await self._changed.wait()
        return self.table

    async def ask(self, kind: str, **fields: Any) -> Json:
        request, answered = secrets.token_hex(8), asyncio.get_running_loop().create_future()
        data = to_json({"type": kind, "id": request, **fields})
        self._unanswered[request] = data, answered
        if self._socket:
            with suppress(WebSocketException):
                await self._socket.send(data, text=True)
        reply: Json = await answered
        if "error" in reply:
            raise RuntimeError(f"{data.decode()} was refused: {reply['error']}")
        return reply

    def close(self) -> None:
        self._reader.cancel()

    async def _stay_connected(self) -> None:
        while True:
            with suppress(OSError, WebSocketException):
                async with self._person.connect(self._game) as self._socket:
                    for data, _ in list(self._unanswered.values()):
                        self.repeats += 1
                        await self._socket.send(data, text=True)
                    while True:
                        self._receive(from_json(await self._socket.recv(decode=False)))
            self._socket = None
            await asyncio.sleep(0.1)

    def _receive(self, message: Json) -> None:
        if message["type"] == "table":
            if self._on_table:
                self._on_table(message)
            self.table = message
            self._changed.set()
        elif message["type"] == "reply":
            _, answered = self._unanswered.pop(message["id"])
            if not answered.cancelled():
                answered.set_result(message)
