"""One WebSocket at a live table."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from rummy500.hosts.server.limits import limits
from rummy500.hosts.server.limits.throttle import TOO_FAST, Client
from rummy500.hosts.server.service import Service, fields_of, service_of, wants_parts, written
from rummy500.hosts.server.tables.live import LiveTable
from rummy500.table import core
from rummy500.table.fields import Fields
from rummy500.table.refusals import Refusal, checked_id, fault
from rummy500.table.runner import Viewer
from rummy500.table.state import Json
from rummy500.text.sentences import say

router = APIRouter()

_CLOSE_CODES = {
    "no_player": 4401,
    "not_your_seat": 4403,
    "no_table": 4404,
    "removed": 4410,
    "revoked": 4411,
    "crowded": 4420,
    "too_fast": 4429,
}
_TRY_AGAIN = 1013
_CLOSING_SECONDS = 2
_logger = logging.getLogger("rummy500")


@router.websocket("/api/tables/{game}/live")
async def live_table(socket: WebSocket, game: str) -> None:
    service = service_of(socket)

    async def serve() -> str:
        player, live = await service.player(socket), await service.hub.open(checked_id(game))
        return await Connection(socket, service, service.clients.of(socket), live, player.id).serve()

    await accepted(socket, serve)


async def accepted(
    socket: WebSocket, serve: Callable[[], Awaitable[str]], subprotocol: str | None = None
) -> None:
    """Counts the socket against its client, and closes it with the reason that `serve` gives."""
    client = service_of(socket).clients.of(socket)
    client.connections_left -= 1
    try:
        # Accepted even to refuse it, since a page can read a close code but not an HTTP status.
        await socket.accept(subprotocol)
        try:
            if client.connections_left < 0:
                raise Refusal("too_fast", say("Too many tables are open from here."))
            if (ending := await serve()) == "too_fast":
                await asyncio.sleep(limits.COOLING_SECONDS)
        except Refusal as refusal:
            ending = refusal.code
        with suppress(TimeoutError, RuntimeError, WebSocketDisconnect):  # it is stalled, or gone already
            async with asyncio.timeout(_CLOSING_SECONDS):
                await socket.close(_CLOSE_CODES.get(ending, _TRY_AGAIN))
    finally:
        client.connections_left += 1


class Connection:
    """The table only ever queues a message here, so a slow reader holds up nobody else."""

    def __init__(
        self, socket: WebSocket, service: Service, client: Client, live: LiveTable, player: str
    ) -> None:
        self.client, self._viewer = client, Viewer(player, self._tell, self.dismiss)
        self._socket, self._service, self._live = socket, service, live
        self._inbox: asyncio.Queue[Fields] = asyncio.Queue(limits.WAITING_MESSAGES)
        self._outbox: deque[bytes] = deque()
        self._unread = 0
        self._has_mail = asyncio.Event()
        self._ending: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        self._written = partial(written, parts=wants_parts(socket.scope))
        self._pace = service.clients.pace_of(player)
        self._rates = {
            "edit": self._pace.arrangements,
            "chat": self._pace.chat,
            "lookup": client.lookups,
            "new_table": client.tables,
        }
        self._hints: set[asyncio.Task[None]] = set()
        self._handling = asyncio.Lock()

    def _tell(self, message: Json) -> None:
        message["build"] = self._service.build
        if token := message.get("invite"):
            message["invite"] = self._service.addresses.link(f"join/{token}")
        self._post(self._written(message))

    def dismiss(self, code: str) -> None:
        if not self._ending.done():
            self._ending.set_result(code)

    async def serve(self) -> str:
        """Returns why the connection ended."""
        reader, writer = asyncio.create_task(self._read()), asyncio.create_task(self._write())
        worker = None
        try:
            await self._live.join(self._viewer)
            worker = asyncio.create_task(self._work())
            return await self._ending
        finally:
            self._live.leave(self._viewer)
            reader.cancel()
            # A request that has begun must finish, or the table would not learn of its own commit.
            async with self._handling:
                if worker:
                    worker.cancel()
            await asyncio.sleep(0)  # lets its reply go out
            writer.cancel()

    def _post(self, data: bytes) -> None:
        if self._unread > limits.UNREAD_BYTES:
            return self.dismiss("again")
        self._unread += len(data)
        self._outbox.append(data)
        return self._has_mail.set()

    async def _write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while await self._has_mail.wait():
                while self._outbox:
                    data = self._outbox.popleft()
                    await self._socket.send_text(data.decode())
                    self._unread -= len(data)
                self._has_mail.clear()
        self.dismiss("gone")

    async def _read(self) -> None:
        while not self._ending.done():
            message = await self._socket.receive()
            if message["type"] != "websocket.receive":
                await self._inbox.join()  # what was sent before leaving still counts
                return self.dismiss("gone")
            await self._admit(message.get("bytes") or (message.get("text") or "").encode())
            await asyncio.sleep(0)  # a full inbox never waits, and would keep the loop to itself
        return None

    async def _admit(self, data: bytes) -> None:
        request = None
        try:
            allowed = self._pace.messages.allows() and self.client.messages.allows()
            if not (allowed or self._pace.refusals.allows()):
                self.dismiss("too_fast")
            request = (fields := fields_of(data)).word("id")
            if not allowed:
                raise Refusal("too_fast", TOO_FAST)
            if fields.word("type") == "ping":  # answered even while the table waits for the database
                return self._post(self._written({"type": "reply", "id": request}))
            if rate := core.kind_of(fields).rate:
                self._rates[rate].spend()
        except Refusal as refusal:
            return self._post(self._written({"type": "reply", "id": request} | refusal.to_json()))

        return await self._inbox.put(fields)

    async def _work(self) -> None:
        while True:
            fields = await self._inbox.get()
            if core.kind_of(fields).is_slow:
                self._hints.add(task := asyncio.create_task(self._answer(fields)))
                task.add_done_callback(self._hints.discard)
            else:
                async with self._handling, self.client.handling:
                    await self._answer(fields)
            self._inbox.task_done()

    async def _answer(self, fields: Fields) -> None:
        try:
            answer = await self._live.runner.ask(self._viewer, fields, self._think)
        except Refusal as refusal:
            answer = refusal.to_json()
        except Exception:
            _logger.exception("A request at a table failed.")
            answer = fault().to_json()
        self._post(self._written({"type": "reply", "id": fields.word("id")} | answer))

    async def _think(self, work: Callable[[], Json]) -> Json:
        hints = self._service.hub.workers.hints
        with self._pace.hints, self.client.jobs:
            hints.check_room()
            return await hints.run_for(self.client, work)
