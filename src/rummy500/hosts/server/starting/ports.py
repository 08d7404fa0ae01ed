"""Finds a port to listen on."""

import errno
import os
import socket
from collections.abc import Iterable

from rummy500.hosts.server.starting.addresses import OWN_ADDRESS

DEFAULT_PORTS = range(8500, 8550)
_BUSY = (errno.EADDRINUSE, getattr(errno, "WSAEADDRINUSE", errno.EADDRINUSE))
_RESERVED = (errno.EACCES, getattr(errno, "WSAEACCES", errno.EACCES))  # Hyper-V keeps whole ranges
_UNACKNOWLEDGED_MILLISECONDS = 60_000


class CannotStart(Exception):
    """`str(error)` is one line for the person who started the server."""


class _Taken(CannotStart):
    """Another port may do."""


def listen(host: str, port: int) -> socket.socket:
    if port and host == "0.0.0.0":
        # macOS and Windows would let us in beside a program on loopback, which our own link would then open.
        listen(OWN_ADDRESS[host], port).close()
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, TypeError) as error:  # a name that cannot be encoded is a TypeError
        number = getattr(error, "errno", None) or 0
        if number in _BUSY + _RESERVED:
            state = "in use" if number in _BUSY else "reserved by the system"
            raise _Taken(f"Port {port} is {state}. Choose another with --port, or leave that out.") from None
        cause = os.strerror(number) if number > 0 else "there is no such address"
        raise CannotStart(f"Cannot listen on {host} port {port}: {cause}.") from None
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Connections inherit this, so the kernel drops a peer that has stopped reading.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNACKNOWLEDGED_MILLISECONDS)
    return listener


def first_free(host: str, ports: Iterable[int]) -> socket.socket:
    for port in ports:
        try:
            return listen(host, port)
        except _Taken:
            continue
    raise CannotStart("All the usual ports are in use or reserved. Choose one with --port.")
