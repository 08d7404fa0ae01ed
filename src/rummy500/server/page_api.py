"""Serves `rummy500.api` over HTTP: finds the player, applies the limits and picks a thread."""

import math

from fastapi import APIRouter, Request
from fastapi.responses import Response

from rummy500 import api
from rummy500.server import limits
from rummy500.server.service import body_of, bytes_of, json_response, service_of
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
    answer = await _answer(request, player, *api.find("GET", "session", ""))
    assert isinstance(answer, dict)
    return service.with_cookie(request, json_response(answer | {"build": service.build}), cookie)


@router.api_route("/{path:path}", methods=["GET", "POST", "PATCH", "DELETE"])
async def any_other(request: Request, path: str) -> Response:
    route, fields = api.find(request.method, path, request.url.query)
    if request.method in ("POST", "PATCH") and not route.largest_file:
        fields = (await body_of(request)).given | fields
    answer = await _answer(request, await service_of(request).player(request), route, fields)
    if isinstance(answer, api.File):
        headers = {"Content-Disposition": f'attachment; filename="{answer.name}"'}
        return Response(answer.data, headers=headers, media_type=answer.kind)
    return json_response(answer)


async def _answer(request: Request, player: Player, route: api.Route, fields: Json) -> Json | api.File:
    service = service_of(request)
    hub, client = service.hub, service.clients.of(request)

    def admit(table: Table) -> None:
        client.tables.spend()
        hub.lanes.check_room_for(table)

    call = api.Call(hub.store.database, player, Fields(fields), this_moment(), admit=admit)
    try:
        if route.cost == "slight":
            return await hub.store.run(lambda _: route.answer(call))
        client.lookups.spend()
        if client.lookups_left < 1:
            raise Refusal(
                "busy", "The server is still working on your other requests. Try again in a moment."
            )
        client.lookups_left -= 1
        try:
            if route.largest_file:
                too_big = f"A record is at most {route.largest_file // 10**6} MB, and this is larger."
                call.file = await bytes_of(request, route.largest_file, too_big)
            megabytes = math.ceil(len(call.file) / 10**6) if len(call.file) > limits.QUICK_RECORD_BYTES else 0
            for _ in range(jobs := megabytes + (route.cost == "long")):
                client.long_jobs.spend()
            with hub.store.outages():
                return await hub.lanes.study(lambda: route.answer(call), long=jobs > 0)
        finally:
            client.lookups_left += 1
    finally:
        hub.changed(call.changed)
