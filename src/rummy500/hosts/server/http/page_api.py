"""Serves `rummy500.api` over HTTP: finds the player, applies the limits and picks a thread."""

import math
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, nullcontext
from functools import partial

from fastapi import APIRouter, Request
from fastapi.responses import Response, StreamingResponse

from rummy500 import api
from rummy500.api import slices
from rummy500.hosts.server.limits import limits
from rummy500.hosts.server.service import body_of, bytes_of, json_response, service_of, wants_parts
from rummy500.store import players
from rummy500.table.fields import Fields
from rummy500.table.moment import this_moment
from rummy500.table.refusals import Refusal
from rummy500.table.state import Json, Player, Table

router = APIRouter(prefix="/api")


@router.get("/session")
async def session(request: Request) -> Response:
    service = service_of(request)
    if player := await service.known_player(request):
        cookie = request.cookies[service.cookie_name]
    else:
        service.clients.of(request).players.spend()
        player, cookie = await service.hub.store.run(players.create)
    answer = await _at_once(request, api.find("GET", "session", "")[0], _call(request, player, {}))
    about = {
        "build": service.build,
        "public_url": service.addresses.public_url,
        "shared_url": service.addresses.shared_url,
        "tunnelled_to": service.addresses.local_url if service.addresses.tunnel else None,
    }
    return service.with_cookie(request, json_response(answer | about), cookie)


@router.api_route("/{path:path}", methods=["GET", "POST", "PATCH", "DELETE"])
async def any_other(request: Request, path: str) -> Response:
    route, fields = api.find(request.method, path, request.url.query)
    if request.method in ("POST", "PATCH") and not route.largest_file:
        fields = (await body_of(request)).given | fields
    call = _call(request, await service_of(request).player(request), fields)
    if route.cost == "slight":
        return json_response(await _at_once(request, route, call))
    parts = _in_turns(request, route, call)
    answer = await anext(parts)
    if isinstance(answer, dict):
        await parts.aclose()
        return json_response(answer)
    assert isinstance(answer, api.File)
    headers = {"X-Accel-Buffering": "no"}  # or nginx would hold the progress back
    if answer.name:
        headers["Content-Disposition"] = f'attachment; filename="{answer.name}"'
    return StreamingResponse(_sent(request, parts, answer.kind), headers=headers, media_type=answer.kind)


def _call(request: Request, player: Player, fields: Json) -> api.Call:
    service = service_of(request)

    def admit(table: Table) -> None:
        service.clients.of(request).tables.spend()
        service.hub.workers.check_room_for(table)

    hub = service.hub
    return api.Call(
        hub.store.database, player, Fields(fields), this_moment(), admit=admit, connected=hub.connected
    )


async def _at_once(request: Request, route: api.Route, call: api.Call) -> Json:
    hub = service_of(request).hub
    try:
        answer = await hub.store.run(lambda _: route.answer(call))
    finally:
        hub.changed(call.changed)
    await hub.wake(call.woken)
    assert isinstance(answer, dict), "a file is never slight"
    return answer


async def _in_turns(request: Request, route: api.Route, call: api.Call) -> AsyncGenerator[object]:
    """The answer, and then a file's bytes. Each slice waits behind those of the client's other requests."""
    service = service_of(request)
    hub, client, pace = service.hub, service.clients.of(request), service.clients.pace_of(call.player.id)
    # Idle work spends none of the allowances that a player's own requests need.
    if not (is_idle := route.cost == "idle"):
        client.lookups.spend()
    with hub.workers.spare_time() if is_idle else nullcontext(), pace.jobs, client.jobs, hub.store.outages():
        if route.largest_file:
            call.file = await bytes_of(request, route.largest_file, route.too_big())
        megabytes = math.ceil(len(call.file) / 10**6) if len(call.file) > limits.QUICK_RECORD_BYTES else 0
        if weight := megabytes + (route.cost == "long"):
            pace.long_jobs.spend(weight)
            client.long_jobs.spend(weight)
        queue = hub.workers.long_jobs if weight or is_idle else hub.workers.records
        queue.check_room()
        try:
            yield (answer := await queue.run_for(client, partial(route.answer, call)))
            assert isinstance(answer, api.File)
            if isinstance(answer.data, bytes):
                yield answer.data
                return
            answer.data.wants_parts = wants_parts(request.scope)
            while (chunk := await queue.run_for(client, partial(next, answer.data, None))) is not None:
                if chunk:
                    yield chunk
        finally:
            hub.changed(call.changed)


async def _sent(request: Request, parts: AsyncGenerator[object], kind: str) -> AsyncIterator[bytes]:
    """Ends with its reader, and the work with it."""
    async with aclosing(parts):
        try:
            async for chunk in parts:
                assert isinstance(chunk, bytes)
                yield chunk
        except Refusal as refusal:
            if kind != slices.LINES:
                raise  # breaks the connection, so that half a file does not pass for a whole one
            yield slices.line(refusal.to_json(), wants_parts(request.scope))
