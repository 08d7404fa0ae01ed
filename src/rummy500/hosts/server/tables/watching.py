"""A watcher's WebSocket. Its link's secret comes as the subprotocol, which no access log keeps."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from functools import cache

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from rummy500.hosts.server.limits import limits
from rummy500.hosts.server.limits.throttle import TOO_FAST, Bucket
from rummy500.hosts.server.service import service_of, wants_parts, written
from rummy500.hosts.server.tables.connection import accepted
from rummy500.hosts.server.tables.gallery import Watcher
from rummy500.store import games
from rummy500.table.fields import is_word
from rummy500.table.state import Json

router = APIRouter()
_PONG = json.dumps({"type": "reply", "id": "ping"})


@router.websocket("/api/watch")
async def watch(socket: WebSocket) -> None:
    service, token = service_of(socket), next(iter(socket.scope["subprotocols"]), None)

    async def serve() -> str:
        game = await service.hub.store.run(games.watched_by, str(token)) if is_word(token) else None
        if game is None:
            return "revoked"
        live = await service.hub.open(game)
        watcher = Watcher(str(token), _writer(service.build, wants_parts(socket.scope)))
        if not await live.watch(watcher):
            return "crowded"
        tasks = [asyncio.create_task(job(socket, watcher)) for job in (_read, _write)]
        try:
            return await watcher.ending
        finally:
            live.unwatch(watcher)
            for task in tasks:
                task.cancel()

    await accepted(socket, serve, token)


@cache
def _writer(build: str, in_parts: bool) -> Callable[[Json], str]:
    return lambda message: written(message | {"build": build}, in_parts).decode()


async def _read(socket: WebSocket, watcher: Watcher) -> None:
    """Whatever it says is taken for a ping."""
    pings = Bucket(limits.WATCHER_PINGS, TOO_FAST)
    while (await socket.receive())["type"] == "websocket.receive":
        if not pings.allows():
            return watcher.dismiss("too_fast")
        watcher.post(_PONG)
    return watcher.dismiss("gone")


async def _write(socket: WebSocket, watcher: Watcher) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await socket.send_text(await watcher.outbox.get())
    watcher.dismiss("gone")
