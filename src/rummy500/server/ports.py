"""Finds a port to listen on, or the server that already does."""

import errno
import http.client
import json
import os
import socket
from collections.abc import Iterable
from contextlib import ExitStack, closing, suppress
from typing import NamedTuple

DEFAULT_PORTS = range(8500, 8550)
_BUSY = (errno.EADDRINUSE, getattr(errno, "WSAEADDRINUSE", errno.EADDRINUSE))
_UNACKNOWLEDGED_MILLISECONDS = 60_000


class CannotStart(Exception):
    """`str(error)` is one line for the person who started the server."""


class Running(NamedTuple):
    host: str
    port: int


def listen(host: str, port: int) -> socket.socket | None:
    """A listening socket, or None if the port is busy."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, TypeError) as error:  # a name that cannot be encoded is a TypeError
        number = getattr(error, "errno", None) or 0
        if number in _BUSY:
            return None
        cause = os.strerror(number) if number > 0 else "there is no such address"
        raise CannotStart(f"Cannot listen on {host} port {port}: {cause}.") from None
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Connections inherit this, so the kernel drops a peer that has stopped reading.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNACKNOWLEDGED_MILLISECONDS)
    return listener


def first_free(host: str, ports: Iterable[int], identity: str | None) -> socket.socket | Running:
    """Or the server that already has the database with this identity, which may be on any of the ports."""
    with ExitStack() as held:
        first = None
        for port in ports:
            if listener := listen(host, port):
                if first:
                    listener.close()
                first = first or held.enter_context(listener)
            elif identity and (running := _running(host, port, identity)):
                return running
        if first is None:
            raise CannotStart("All the usual ports are in use. Choose one with --port.")
        held.pop_all()
        return first


def _running(host: str, port: int, identity: str) -> Running | None:
    address = "127.0.0.1" if host in ("0.0.0.0", "::") else host
    with (
        suppress(OSError, ValueError, http.client.HTTPException),
        closing(http.client.HTTPConnection(address, port, timeout=1)) as probe,
    ):
        probe.request("GET", "/healthz")
        answer = json.loads(probe.getresponse().read(500))
        if isinstance(answer, dict) and answer.get("database") == identity:
            return Running(str(answer.get("host")), port)
    return None
