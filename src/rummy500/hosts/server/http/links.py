"""Invitations and private links: the requests that need other devices, and so a server."""

from dataclasses import asdict

from fastapi import APIRouter, Request
from fastapi.responses import Response

from rummy500.hosts.server.limits import limits
from rummy500.hosts.server.service import Service, body_of, json_response, service_of
from rummy500.store import games, players
from rummy500.table import seating
from rummy500.table.features.lobby import lobby
from rummy500.table.features.pace import waiting
from rummy500.table.features.rematches import rematches
from rummy500.table.moment import this_moment
from rummy500.table.names import required_name
from rummy500.table.refusals import Refusal
from rummy500.table.state import Table
from rummy500.table.views.messages import special
from rummy500.text.sentences import say

router = APIRouter(prefix="/api")

_LINK_SECONDS = limits.LINK_DAYS * 24 * 3600


@router.post("/player/link")
async def private_link(request: Request) -> Response:
    service = service_of(request)
    player = await service.player(request)
    service.clients.of(request).players.spend()
    token = await service.hub.store.run(players.new_link, player.id, limits.LINKS_KEPT)
    return json_response(service.addresses.link(f"carry/{token}"))


@router.post("/player/look")
async def whose_link(request: Request) -> Response:
    service, token = service_of(request), (await body_of(request)).word("token")
    player = await service.player(request)
    if (owner := await service.hub.store.run(players.by_link, token, _LINK_SECONDS)) is None:
        raise _dead_link()
    return json_response({"name": owner.name, "own": owner.id == player.id})


@router.post("/player/sign-out-others")
async def sign_out_others(request: Request) -> Response:
    service = service_of(request)
    await service.player(request)
    service.clients.of(request).players.spend()
    service.hub.changed(await service.hub.store.run(players.keep_only, request.cookies[service.cookie_name]))
    return json_response({})


@router.post("/player/carry")
async def carry(request: Request) -> Response:
    service, token = service_of(request), (await body_of(request)).word("token")
    service.clients.of(request).players.spend()
    cookie = request.cookies.get(service.cookie_name)
    try:
        carried = await service.hub.store.run(players.carry, token, _LINK_SECONDS, cookie)
    except players.SharedTable:
        raise Refusal(
            "same_table",
            say(
                "This device and the other hold two seats at one table. Finish or leave that game here first."
            ),
        ) from None
    if carried is None:
        raise _dead_link()
    service.hub.changed(carried.games)
    return service.with_cookie(request, json_response({"name": carried.player.name}), carried.cookie)


@router.post("/watch/link")
async def watch_link(request: Request) -> Response:
    """A table's messages carry only the secret, since a QR code would double their size."""
    service, token = service_of(request), (await body_of(request)).word("token")
    await service.player(request)
    service.clients.of(request).lookups.spend()
    return json_response(service.addresses.link(f"watch/{token}"))


@router.get("/share")
async def public_address(request: Request) -> Response:
    addresses = service_of(request).addresses
    if not addresses.tunnel:
        raise Refusal("not_found", say("There is no such page."))
    return json_response({"link": addresses.link(""), "lasts": addresses.tunnel[1]})


@router.post("/invites/look")
async def look(request: Request) -> Response:
    service, token = service_of(request), (await body_of(request)).word("token")
    player = await service.player(request)
    table = await _invited_to(service, token, player.id)
    answer = {
        "table": None if table.seat_of(player.id) is None else table.id,
        "host": table.seats[lobby.inviter(table)].name,
        "preset": table.preset,
        "rules": asdict(table.rules),
        "special": special(table.rules, len(table.seats)),
        "pace": waiting.pace_of(table),
        "seats": len(table.seats),
        "open": sum(seat.open for seat in table.seats),
    }
    return json_response(answer)


@router.post("/invites/sit")
async def sit(request: Request) -> Response:
    service, body = service_of(request), await body_of(request)
    hub, player, name = service.hub, (await service.player(request)).id, required_name(body.text("name"))
    game = (await _invited_to(service, body.word("token"), player)).id
    _, renamed = await hub.store.run(players.update, player, name, {})
    hub.changed(renamed)
    await hub.store.run(
        games.change, game, lambda table: seating.with_guest(table, player, name, this_moment())
    )
    hub.changed([game])
    return json_response({"id": game})


def _dead_link() -> Refusal:
    return Refusal(
        "unknown",
        say("This private link no longer works, or is incomplete. Make a new one on your other device."),
    )


async def _invited_to(service: Service, token: str, player: str) -> Table:
    """The table, if the player sits at it or could."""
    if (table := await service.hub.store.run(games.invited_to, token)) is None:
        raise Refusal(
            "unknown", say("This invitation is not known here. Check that the whole link was copied.")
        )
    table = await service.hub.store.run(rematches.latest_for, table, player)
    if table.seat_of(player) is None:
        seating.check_invitation(table, player)
    return table
