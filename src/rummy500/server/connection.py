"""One WebSocket at a live table."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from rummy500.server import bodies, messages
from rummy500.server.messages import Json
from rummy500.server.service import Service, error_of, fault, service_of
from rummy500.server.throttle import TOO_FAST, Client
from rummy500.store.rows import ChatLine
from rummy500.tables import hosting, limits, modes, playing
from rummy500.tables.live import LiveTable
from rummy500.tables.refusals import Refusal
from rummy500.tables.scene import Scene

router = APIRouter()

_CLOSE_CODES = {"no_player": 4403, "not_your_seat": 4403, "no_table": 4404, "too_fast": 4429}
_TRY_AGAIN = 1013
_CLOSING_SECONDS = 2
_logger = logging.getLogger("rummy500")


@router.websocket("/api/tables/{game}/live")
async def live_table(socket: WebSocket, game: str) -> None:
    service = service_of(socket)
    client = service.clients.of(socket)
    client.connections_left -= 1
    try:
        # Accepted even to refuse it, since a page can read a close code but not an HTTP status.
        await socket.accept()
        try:
            if client.connections_left < 0:
                raise Refusal("too_fast", "Too many tables are open from here.")
            player, live = await service.player(socket), await service.hub.open(modes.checked_id(game))
            ending = await Connection(socket, service, client, live, player.id).serve()
            if ending == "too_fast":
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
        self.player = player
        self._socket, self._service, self._client, self._live = socket, service, client, live
        self._outbox: deque[bytes] = deque()
        self._unread = 0
        self._has_mail = asyncio.Event()
        self._ending: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        self._last_table = b""
        self._pace = service.clients.pace_of(player)
        self._hints: set[asyncio.Task[None]] = set()
        self._handling = asyncio.Lock()

    def show(self, scene: Scene, seat: int) -> None:
        table = to_json(messages.table_message(scene, seat, self._service.build, self._service.site.link))
        event = (
            messages.event_of(scene.event, scene.hand.game.view(seat)) if scene.event and scene.hand else None
        )
        if table != self._last_table:
            self._last_table = table
            self._post(b'%b,"event":%b}' % (table[:-1], to_json(event)))

    def hear(self, lines: list[ChatLine]) -> None:
        self._post(to_json(messages.chat_message(lines)))

    def dismiss(self, code: str) -> None:
        if not self._ending.done():
            self._ending.set_result(code)

    async def serve(self) -> str:
        """Returns why the connection ended."""
        await self._live.join(self)
        reader, writer = asyncio.create_task(self._read()), asyncio.create_task(self._write())
        try:
            return await self._ending
        finally:
            self._live.leave(self)
            # A request that has begun must finish, or the table would not learn of its own commit.
            async with self._handling:
                reader.cancel()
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
                return self.dismiss("gone")
            async with self._handling:
                await self._handle(message.get("bytes") or (message.get("text") or "").encode())
            await asyncio.sleep(0)  # a full inbox never waits, and would keep the loop to itself
        return None

    async def _handle(self, data: bytes) -> None:
        try:
            if not (self._pace.messages.allows() and self._client.messages.allows()):
                if not self._pace.refusals.allows():
                    self.dismiss("too_fast")
                raise Refusal("too_fast", TOO_FAST)
            ask = bodies.read(bodies.ANY_ASK.validate_json, data)
        except Refusal as refusal:
            return self._post(to_json({"type": "reply", "id": _id_in(data)} | error_of(refusal)))
        if ask.type != "hint":
            async with self._client.handling:
                return await self._reply(ask.id, self._answer(ask))
        # A hint can wait for the compiler, and pings must be answered meanwhile.
        task = asyncio.create_task(self._reply(ask.id, self._hint()))
        self._hints.add(task)
        return task.add_done_callback(self._hints.discard)

    async def _reply(self, request: str, answering: Awaitable[Json | None]) -> None:
        try:
            answer = await answering or {}
        except Refusal as refusal:
            answer = error_of(refusal)
        except Exception:
            _logger.exception("A request at a table failed.")
            answer = error_of(fault())
        self._post(to_json({"type": "reply", "id": request} | answer))

    async def _answer(self, ask: bodies.AnyAsk) -> Json | None:
        live = self._live
        if ask.type == "move":
            await playing.move(live, self, ask.id, ask.after, ask.move)
        elif ask.type == "preview":
            return messages.preview(playing.view_on_turn(live, self), ask.cards)
        elif ask.type == "moves":
            return messages.moves(playing.own_view(live, self))
        elif ask.type == "undo":
            await playing.undo(live, self, ask.id, ask.after)
        elif ask.type == "next":
            await playing.next_hand(live, self, ask.hand_number)
        elif ask.type == "arrange":
            self._pace.arrangements.spend()
            await playing.arrange(live, self, ask.hand_number, ask.cards)
        elif ask.type == "resign":
            await playing.resign(live, self, ask.id)
        elif ask.type == "rematch":
            self._client.tables.spend()
            return {"table": await playing.rematch(live, self)}
        elif ask.type == "chat":
            self._pace.chat.spend()
            await hosting.say(live, self, ask.id, ask.text)
        elif ask.type == "seat":
            await hosting.fill_seat(live, self, ask.seat, ask.level)
        elif ask.type == "start":
            await hosting.start(live, self)
        elif ask.type == "stand_in":
            await hosting.stand_in(live, self, ask.seat)
        return None

    async def _hint(self) -> Json:
        if self._client.hints_left < 1:
            raise Refusal("busy", "A hint is already on its way.")
        self._client.hints_left -= 1
        try:
            move, reason = await playing.hint(self._live, self)
        finally:
            self._client.hints_left += 1
        return messages.advice(move) | {"reason": reason}


def _id_in(data: bytes) -> str | None:
    try:
        return bodies.read(bodies.Ask.model_validate_json, data).id
    except Refusal:
        return None
