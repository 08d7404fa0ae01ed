"""What every route shares."""

import re
from dataclasses import dataclass

from pydantic_core import SchemaSerializer, core_schema, from_json, to_json
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from rummy500.hosts.server.limits import limits
from rummy500.hosts.server.limits.throttle import Clients
from rummy500.hosts.server.starting.addresses import Addresses, hostname_of, is_loopback
from rummy500.hosts.server.tables.hub import Hub
from rummy500.store import players
from rummy500.table.fields import Fields
from rummy500.table.refusals import Refusal, unreadable
from rummy500.table.state import Json, Player
from rummy500.text.sentences import Sentence, in_parts, say

_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[][{}]', re.DOTALL)
_COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow; each visit renews it
_STATUS = {
    "no_player": 401,
    "foreign": 403,
    "not_your_seat": 403,
    "removed": 403,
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
    "seated": 409,
    "unclaimable": 409,
    "too_big": 413,
    "too_fast": 429,
    "fault": 500,
    "busy": 503,
    "unavailable": 503,
}


@dataclass(frozen=True)
class Service:
    hub: Hub
    addresses: Addresses
    clients: Clients
    build: str

    @property
    def cookie_name(self) -> str:
        # Cookies ignore ports, so each database has a name of its own.
        return f"rummy500_{self.hub.store.database.installation[:8]}"

    async def known_player(self, connection: HTTPConnection) -> Player | None:
        cookie = connection.cookies.get(self.cookie_name)
        return await self.hub.store.run(players.by_cookie, cookie) if cookie else None

    async def player(self, connection: HTTPConnection) -> Player:
        if player := await self.known_player(connection):
            return player
        raise Refusal(
            "no_player", say("This browser was signed out, or does not allow cookies. Reload the page.")
        )

    def with_cookie(self, request: Request, response: Response, cookie: str) -> Response:
        public, name = self.addresses.public_url or "", hostname_of(request.headers["host"]) or ""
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


async def body_of(request: Request) -> Fields:
    too_big = unreadable(f"it may be at most {limits.MESSAGE_BYTES} bytes", "too_big")
    return fields_of(await bytes_of(request, limits.MESSAGE_BYTES, too_big))


async def bytes_of(request: Request, most: int, too_big: Refusal) -> bytes:
    if int(request.headers.get("content-length", 0)) > most:
        raise too_big
    data = bytearray()
    try:
        async for chunk in request.stream():
            data += chunk
            if len(data) > most:
                raise too_big
    except ClientDisconnect:
        raise Refusal("bad_request", say("The request broke off.")) from None
    return bytes(data)


def fields_of(data: bytes) -> Fields:
    if data.count(b"[") + data.count(b"{") > limits.MESSAGE_NESTING:
        depth = 0
        for token in _STRING_OR_BRACKET.findall(data):
            depth += (token in b"[{") - (token in b"]}")
            if depth > limits.MESSAGE_NESTING:
                raise unreadable(f"it may nest at most {limits.MESSAGE_NESTING} deep", "too_deep")
    try:
        return Fields(from_json(data, allow_inf_nan=False))
    except ValueError:
        raise unreadable("it is not JSON") from None


def wants_parts(scope: Scope) -> bool:
    """A page that is not in English asks for its sentences in parts."""
    return b"sentences=parts" in scope["query_string"].split(b"&")


# Without this, `to_json` takes over ten times as long to find out that a sentence is text.
Sentence.__pydantic_serializer__ = SchemaSerializer(core_schema.str_schema())  # type: ignore[attr-defined]


def written(answer: Json, parts: bool) -> bytes:
    return to_json(in_parts(answer) if parts else answer)


class _Answer(Response):
    """Written when it is sent, as its request asked."""

    def __init__(self, answer: Json, status: int) -> None:
        super().__init__(None, status, media_type="application/json")
        self._answer = answer

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self.body = written(self._answer, wants_parts(scope))
        self.headers["content-length"] = str(len(self.body))
        await super().__call__(scope, receive, send)


def json_response(answer: Json, status: int = 200) -> Response:
    return _Answer(answer, status)


def refusal_response(refusal: Refusal) -> Response:
    return json_response(refusal.to_json(), _STATUS.get(refusal.code, 400))
