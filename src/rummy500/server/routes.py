"""The page's HTTP requests."""

from dataclasses import asdict
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, Response

from rummy500.bots import warmup
from rummy500.rules.switches import PRESETS, SWITCHES, Rules, Switch
from rummy500.server import bodies
from rummy500.server.service import Service, body_of, service_of
from rummy500.store import games, players
from rummy500.store.rows import Player, Unfinished
from rummy500.tables import limits, modes
from rummy500.tables.names import clean_name, required_name, shown_names
from rummy500.tables.refusals import Refusal, no_table

router = APIRouter(prefix="/api")


@router.get("/session")
async def session(request: Request) -> Response:
    service = service_of(request)
    storage = service.hub.storage
    if player := await service.known_player(request):
        cookie = request.cookies[service.cookie_name]
    else:
        service.clients.of(request).players.spend()
        player, cookie = await storage.run(players.create)
    unfinished = await storage.run(games.unfinished, player.id, limits.UNFINISHED_LISTED)
    answer = _profile(player) | {
        "build": service.build,
        "presets": {name: asdict(Rules.preset(name)) for name in PRESETS},
        "switches": [_switch(name, switch) for name, switch in SWITCHES.items()],
        "hard_is_plain": not warmup.available(),
        "limits": {"name": limits.NAME_CHARACTERS, "chat": limits.CHAT_CHARACTERS},
        "unfinished": list(map(_unfinished, unfinished)),
    }
    return service.with_cookie(request, JSONResponse(answer), cookie)


@router.patch("/player")
async def change_player(request: Request) -> Response:
    service, body = service_of(request), await body_of(request, bodies.PlayerChange.model_validate_json)
    name = None if body.name is None else clean_name(body.name)
    settings = body.settings.given() if body.settings else {}
    return JSONResponse(_profile(await _update(service, await service.player(request), name, settings)))


@router.post("/player/link")
async def private_link(request: Request) -> Response:
    service = service_of(request)
    player = await service.player(request)
    service.clients.of(request).players.spend()
    token = await service.hub.storage.run(players.new_link, player.id, limits.LINKS_KEPT)
    return JSONResponse(service.site.link(f"carry/{token}"))


@router.post("/player/carry")
async def carry(request: Request) -> Response:
    service, body = service_of(request), await body_of(request, bodies.Token.model_validate_json)
    service.clients.of(request).players.spend()
    cookie, lifetime = request.cookies.get(service.cookie_name), limits.LINK_DAYS * 24 * 3600
    try:
        carried = await service.hub.storage.run(players.carry, body.token, lifetime, cookie)
    except players.SharedTable:
        raise Refusal(
            "same_table",
            "This device and the other hold two seats at one table. Finish or leave that game here first.",
        ) from None
    if carried is None:
        raise Refusal(
            "unknown", "This private link has expired or is incomplete. Make a new one on your other device."
        )
    service.hub.changed(carried.games)
    return service.with_cookie(request, JSONResponse({"name": carried.player.name}), carried.cookie)


@router.post("/setups")
async def check_setup(request: Request) -> Response:
    setup = await body_of(request, bodies.Setup.model_validate_json)
    try:
        setup.checked()
    except Refusal as refusal:
        return JSONResponse({"problem": str(refusal)})
    return JSONResponse({"problem": None})


@router.post("/tables")
async def new_table(request: Request) -> Response:
    service, body = service_of(request), await body_of(request, bodies.NewTable.model_validate_json)
    player = await service.player(request)
    name = (required_name if body.mode == "friends" else clean_name)(body.name or player.name)
    setup, date = body.setup.checked() if body.setup else None, body.date.isoformat() if body.date else None
    table = modes.new_table(body.mode, player._replace(name=name), setup, date)
    service.clients.of(request).tables.spend()
    remembered: dict[str, Any] = (
        {body.mode: body.setup.model_dump()} if body.setup and body.mode in ("custom", "friends") else {}
    )
    if remembered or name != player.name:
        await _update(service, player, name, remembered)
    return JSONResponse({"id": await service.hub.create(table)})


@router.post("/invites/look")
async def look(request: Request) -> Response:
    service, body = service_of(request), await body_of(request, bodies.Token.model_validate_json)
    player = await service.player(request)
    table = await service.hub.invitation(body.token, player.id)
    answer = {
        "table": None if table.seat_of(player.id) is None else table.id,
        "host": table.seats[0].name,
        "preset": table.preset,
        "rules": asdict(table.rules),
        "seats": len(table.seats),
        "open": sum(seat.open for seat in table.seats),
    }
    return JSONResponse(answer)


@router.post("/invites/sit")
async def sit(request: Request) -> Response:
    service, body = service_of(request), await body_of(request, bodies.Guest.model_validate_json)
    player, name = await service.player(request), required_name(body.name)
    table = await service.hub.invitation(body.token, player.id)
    await _update(service, player, name, {})
    await service.hub.sit(table.id, player.id, name)
    return JSONResponse({"id": table.id})


@router.get("/tables/{game}/sheet")
async def sheet(request: Request, game: str) -> Response:
    service = service_of(request)
    player = await service.player(request)
    outcomes = await service.hub.storage.run(games.outcomes, modes.checked_id(game), player.id)
    if outcomes is None:
        raise no_table()
    hands = [
        {"number": hand["hand"], "scores": hand["scores"], "totals": hand["totals"]} for hand in outcomes
    ]
    return JSONResponse({"hands": hands})


async def _update(service: Service, player: Player, name: str | None, settings: dict[str, Any]) -> Player:
    player, renamed = await service.hub.storage.run(players.update, player.id, name, settings)
    service.hub.changed(renamed)
    return player


def _profile(player: Player) -> dict[str, Any]:
    return {"name": player.name, "settings": bodies.Settings().model_dump() | player.settings}


def _switch(name: str, switch: Switch) -> dict[str, Any]:
    shown: dict[str, Any] = {"name": name, "title": switch.title, "line": switch.line}
    if isinstance(switch.values, range):
        return shown | {"min": switch.values[0], "max": switch.values[-1]}
    return shown | {"values": switch.values} if switch.values else shown


def _unfinished(game: Unfinished) -> dict[str, Any]:
    table = game.table
    return {
        "id": table.id,
        "mode": table.mode,
        "date": table.date,
        "status": table.status,
        "preset": table.preset,
        "target": table.rules.target,
        "seat": game.seat,
        "names": shown_names(table.seats),
        "totals": table.totals,
        "your_turn": game.turn == game.seat,
        "updated": game.updated,
    }
