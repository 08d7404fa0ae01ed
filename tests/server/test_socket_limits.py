"""Bare connections, on a server in this process so that its limits can be made small."""

import asyncio
import socket
from contextlib import suppress

import pytest
import uvicorn
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from rummy500.hosts.server.limits import limits
from rummy500.hosts.server.limits.socket_limits import limited_http
from rummy500.hosts.server.starting import ports


async def echo(scope, receive, send):
    """Answers with the body, or with as many bytes as the path says."""
    with suppress(ClientDisconnect):
        body = await Request(scope, receive).body()
        await Response(body or bytes(int(scope["path"][1:] or 0)))(scope, receive, send)


async def with_limits(visit):
    protocol = limited_http(1, lambda host: False)
    server = uvicorn.Server(uvicorn.Config(echo, http=protocol, lifespan="off", log_config=None))
    listener = ports.listen("127.0.0.1", 0)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2**15)  # as on a slow line
    serving = asyncio.create_task(server.serve([listener]))
    try:
        async with asyncio.timeout(30):
            return await visit(lambda: asyncio.open_connection(*listener.getsockname()))
    finally:
        server.should_exit = server.force_exit = True
        await serving


async def answer_to(connection, request=b""):
    reader, writer = connection
    writer.write(request)
    try:
        return await reader.read(12)
    except ConnectionError:
        return b""
    finally:
        writer.close()


def test_a_request_that_stalls_is_dropped(monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 0.05)

    async def visit(connect):
        return [await answer_to(await connect(), begun) for begun in (b"", b"GET / HT")]

    assert asyncio.run(with_limits(visit)) == [b"", b""]


@pytest.mark.parametrize(
    ("piece", "pieces", "missing", "answer"),
    [(50_000, 30, 0, b"HTTP/1.1 200"), (1, 30, 0, b""), (50_000, 1, 1, b"")],
    ids=["slow", "trickle", "broken off"],
)
def test_an_upload_gets_the_time_that_it_earns(monkeypatch, piece, pieces, missing, answer):
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 0.3)

    async def visit(connect):
        _, writer = connection = await connect()
        writer.write(b"POST / HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n" % (piece * pieces + missing))
        for _ in range(pieces):
            if not writer.is_closing():
                writer.write(bytes(piece))
                await asyncio.sleep(0.02)
        return await answer_to(connection)

    assert asyncio.run(with_limits(visit)) == answer


def test_a_slow_download_is_not_cut(monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 0.3)

    async def visit(connect):
        reader, writer = await connect()
        writer.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**16)
        writer.write(b"GET /2000000 HTTP/1.1\r\nHost: x\r\n\r\n")
        await reader.readuntil(b"\r\n\r\n")
        received = 0
        for _ in range(40):
            received += len(await reader.readexactly(50_000))
            await asyncio.sleep(0.02)
        writer.close()
        return received

    assert asyncio.run(with_limits(visit)) == 2_000_000


def test_one_address_gets_only_so_many_sockets(monkeypatch):
    monkeypatch.setattr(limits, "CLIENT_SOCKETS", 2)

    async def visit(connect):
        connections = [await connect() for _ in range(3)]
        return [await answer_to(each, b"GET / HTTP/1.1\r\nHost: x\r\n\r\n") for each in reversed(connections)]

    assert asyncio.run(with_limits(visit)) == [b"", b"HTTP/1.1 200", b"HTTP/1.1 200"]
