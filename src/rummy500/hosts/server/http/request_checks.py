"""Turns away foreign and flooding requests, and puts the security headers on every answer."""

from functools import cache
from html import escape

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rummy500 import languages
from rummy500.hosts.server.service import Service, refusal_response
from rummy500.table.refusals import Refusal
from rummy500.text.sentences import say

# Some browsers do not count WebSockets as 'self', so the policy names them.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "manifest-src 'self'; connect-src 'self' {sockets}; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
_NO_DOCUMENTS = ("text/javascript", "text/css")  # the policy would be a tenth of the page's weight
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


_UNKNOWN_NAME = say(
    "This game does not answer to the address that you used. Ask its host for the link that it shows. "
    "If you are the host, start it with --public-url and this address."
)


@cache
def _what_to_do() -> str:
    """In every language, since no script may be fetched under that name."""
    paragraphs = "".join(
        f'<p lang="{code}">{escape(languages.translated(_UNKNOWN_NAME, code))}</p>'
        for code in ("en", *languages.catalogues())
    )
    head = '<meta name="viewport" content="width=device-width"><title>Rummy 500</title>'
    return f'<!doctype html><html lang="en">{head}<h1>Rummy 500</h1>{paragraphs}'


class RequestChecks:
    def __init__(self, app: ASGIApp, service: Service) -> None:
        self._app, self._service = app, service

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection, app, sockets = HTTPConnection(scope), self._app, ""
        try:
            self._check(connection)
            public = self._service.addresses.public_url
            sockets = f"ws://{connection.headers['host']}" + (f" ws{public[4:]}" if public else "")
        except Refusal as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            is_a_person = "text/html" in connection.headers.get("accept", "")
            is_misnamed = refusal.args[0] is _UNKNOWN_NAME
            app = (
                HTMLResponse(_what_to_do(), 403) if is_a_person and is_misnamed else refusal_response(refusal)
            )

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if not headers.get("content-type", "").startswith(_NO_DOCUMENTS):
                    headers["Content-Security-Policy"] = _POLICY.format(sockets=sockets)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        return await app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _check(self, connection: HTTPConnection) -> None:
        addresses, headers = self._service.addresses, connection.headers
        host, origin = headers.get("host", ""), headers.get("origin")
        if not addresses.is_own_host(host):
            raise Refusal("foreign", _UNKNOWN_NAME)
        # Another site's GET may carry no Origin, but the browser still says where it came from.
        from_elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if (origin is not None and not addresses.is_own_origin(origin, host)) or (
            from_elsewhere and connection.scope["path"].startswith("/api/") and origin is None
        ):
            raise Refusal("foreign", say("This request came from another site, so it was refused."))
        client = self._service.clients.of(connection)
        (client.files if connection.scope["path"].startswith("/static") else client.requests).spend()
