"""What every route shares."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import JSONResponse, Response

from rummy500.server import bodies
from rummy500.server.addresses import Site, hostname_of, is_loopback
from rummy500.server.throttle import Clients
from rummy500.store import players
from rummy500.store.rows import Player
from rummy500.tables import limits
from rummy500.tables.hub import Hub
from rummy500.tables.refusals import Refusal

_T = TypeVar("_T")

_COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow; each visit renews it
_STATUS = {
    "no_player": 401,
    "foreign": 403,
    "not_your_seat": 403,
    "no_table": 404,
    "no_hand": 404,
    "not_found": 404,
    "unknown": 404,
    "wrong_method": 405,
    "full": 409,
    "started": 409,
    "finished": 409,
    "unfinished": 409,
    "stale": 409,
    "same_table": 409,
    "too_big": 413,
    "too_fast": 429,
    "fault": 500,
    "busy": 503,
    "unavailable": 503,
}


@dataclass(frozen=True)
class Service:
    hub: Hub
    site: Site
    clients: Clients
    build: str

    @property
    def cookie_name(self) -> str:
        # Cookies ignore ports, so each database has a name of its own.
        return f"rummy500_{self.hub.storage.database.installation[:8]}"

    async def known_player(self, connection: HTTPConnection) -> Player | None:
        cookie = connection.cookies.get(self.cookie_name)
        return await self.hub.storage.run(players.by_cookie, cookie) if cookie else None

    async def player(self, connection: HTTPConnection) -> Player:
        if player := await self.known_player(connection):
            return player
        raise Refusal("no_player", "The game needs a cookie to know you. Allow cookies and reload the page.")

    def with_cookie(self, request: Request, response: Response, cookie: str) -> Response:
        public, name = self.site.public_url or "", hostname_of(request.headers["host"]) or ""
        # A proxy may pass on the public name, or only say that it spoke TLS.
        proxied = request.scope["scheme"] == "https" or (
            name == hostname_of(public.partition("//")[2]) and not is_loopback(name)
        )
        secure = public.startswith("https:") and proxied
        response.set_cookie(self.cookie_name, cookie, _COOKIE_SECONDS, secure=secure, httponly=True)
        return response


def service_of(connection: HTTPConnection) -> Service:
    service: Service = connection.app.state.service
    return service


async def body_of(request: Request, validate: Callable[[bytes], _T]) -> _T:
    too_big = f"A request may be at most {limits.MESSAGE_BYTES} bytes."
    return bodies.read(validate, await bytes_of(request, limits.MESSAGE_BYTES, too_big))


async def bytes_of(request: Request, most: int, too_big: str) -> bytes:
    if int(request.headers.get("content-length", 0)) > most:
        raise Refusal("too_big", too_big)
    data = bytearray()
    try:
        async for chunk in request.stream():
            data += chunk
            if len(data) > most:
                raise Refusal("too_big", too_big)
    except ClientDisconnect:
        raise Refusal("bad_request", "The request broke off.") from None
    return bytes(data)


def error_of(refusal: Refusal) -> dict[str, dict[str, str]]:
    return {"error": {"code": refusal.code, "message": str(refusal)}}


def refusal_response(refusal: Refusal) -> Response:
    return JSONResponse(error_of(refusal), _STATUS.get(refusal.code, 400))


def fault() -> Refusal:
    return Refusal("fault", "Something went wrong in the server. Your game is safe; try again.")
