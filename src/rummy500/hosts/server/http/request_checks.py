"""Turns away foreign and flooding requests, and puts the security headers on every answer."""

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rummy500.hosts.server.service import Service, refusal_response
from rummy500.table.refusals import Refusal
from rummy500.text.sentences import say

# Some browsers do not count WebSockets as 'self', so the policy names them.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "manifest-src 'self'; connect-src 'self' {sockets}; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class RequestChecks:
    def __init__(self, app: ASGIApp, service: Service) -> None:
        self._app, self._service = app, service

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection, app, sockets = HTTPConnection(scope), self._app, ""
        try:
            self._check(connection)
            public = self._service.site.public_url
            sockets = f"ws://{connection.headers['host']}" + (f" ws{public[4:]}" if public else "")
        except Refusal as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            app = refusal_response(refusal)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["Content-Security-Policy"] = _POLICY.format(sockets=sockets)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        return await app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _check(self, connection: HTTPConnection) -> None:
        site, headers = self._service.site, connection.headers
        host, origin = headers.get("host", ""), headers.get("origin")
        if not site.is_own_host(host):
            raise Refusal(
                "foreign", say("This server does not answer to that name. Its host can set --public-url.")
            )
        # Another site's GET may carry no Origin, but the browser still says where it came from.
        from_elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if (origin is not None and not site.is_own_origin(origin, host)) or (
            from_elsewhere and connection.scope["path"].startswith("/api/") and origin is None
        ):
            raise Refusal("foreign", say("This request came from another site, so it was refused."))
        client = self._service.clients.of(connection)
        (client.files if connection.scope["path"].startswith("/static") else client.requests).spend()
