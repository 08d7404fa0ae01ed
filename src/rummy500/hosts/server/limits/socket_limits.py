"""Limits on what never reaches the application: unfinished requests, and a WebSocket's raw bytes."""

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import Any

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from rummy500.hosts.server.limits import limits
from rummy500.hosts.server.limits.throttle import TOO_FAST, Bucket, client_key


def limited_http(limit_scale: float, is_proxy: Callable[[str], bool]) -> type[asyncio.Protocol]:
    """Built on h11 because that, unlike httptools, bounds the size of a request's head."""
    open_sockets: Counter[str] = Counter()

    class LimitedHttp(H11Protocol):
        _client_key: str | None = None
        _alarm: asyncio.TimerHandle | None = None
        _deadline = 0.0
        _unsent = 0

        def connection_made(self, transport: Any) -> None:
            super().connection_made(transport)
            host = self.client[0] if self.client else ""
            self._client_key = client_key(host)
            open_sockets[self._client_key] += 1
            self._set_alarm()
            if open_sockets[self._client_key] > limits.CLIENT_SOCKETS * limit_scale and not is_proxy(host):
                transport.abort()

        def data_received(self, data: bytes) -> None:
            super().data_received(data)
            if self.conn.their_state is h11.SEND_BODY and self.cycle and not self.cycle.response_complete:
                # A body earns time as it arrives, so a slow line gets through and a trickle does not.
                earned = self._deadline + len(data) / limits.SLOWEST_BODY_BYTES
                self._deadline = min(earned, self.loop.time() + limits.REQUEST_SECONDS)

        def on_response_complete(self) -> None:
            self._set_alarm()
            super().on_response_complete()

        def handle_websocket_upgrade(self, event: h11.Request) -> None:
            self._release()  # from here on the application counts it
            super().handle_websocket_upgrade(event)

        def connection_lost(self, exc: Exception | None) -> None:
            self._release()
            super().connection_lost(exc)

        def _set_alarm(self) -> None:
            if self._alarm:
                self._alarm.cancel()
            self._deadline = self.loop.time() + limits.REQUEST_SECONDS
            self._alarm = self.loop.call_later(limits.REQUEST_SECONDS, self._drop_if_stalled)

        def _drop_if_stalled(self) -> None:
            if self.conn.their_state not in (h11.IDLE, h11.SEND_BODY):
                return
            before, self._unsent = self._unsent, self.transport.get_write_buffer_size()
            if self.flow.read_paused or self._unsent not in (0, before):
                self._set_alarm()  # we are the slow side, or the last answer is still on its way
            elif (left := self._deadline - self.loop.time()) > 0:
                self._alarm = self.loop.call_later(left, self._drop_if_stalled)
            else:
                self.transport.abort()

        def _release(self) -> None:
            if self._alarm:
                self._alarm.cancel()
            if (key := self._client_key) is not None:
                self._client_key = None
                open_sockets[key] -= 1
                if not open_sockets[key]:
                    del open_sockets[key]

    return LimitedHttp


def limited_websocket(limit_scale: float) -> type[asyncio.Protocol]:
    """One read can bring thousands of frames, and every table would wait while they were parsed."""

    class LimitedWebSocket(WebSocketsSansIOProtocol):
        def connection_made(self, transport: Any) -> None:
            self._bytes, self._cut_off = Bucket(limits.CONNECTION_BYTES, TOO_FAST, limit_scale), False
            super().connection_made(transport)

        def data_received(self, data: bytes) -> None:
            if not self._cut_off and self._bytes.allows(len(data)):
                return super().data_received(data)
            if not self._cut_off:
                self._cut_off = True
                self.loop.call_later(limits.COOLING_SECONDS, self.transport.abort)
            return self.transport.pause_reading()

    return LimitedWebSocket
