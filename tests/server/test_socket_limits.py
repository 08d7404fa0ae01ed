"""Bare connections, on a server in this process so that its limits can be made small."""

import asyncio

import uvicorn
from starlette.responses import Response

from rummy500.server import ports
from rummy500.server.socket_limits import limited_http
from rummy500.tables import limits


async def with_limits(visit):
    protocol = limited_http(1, lambda host: False)
    server = uvicorn.Server(uvicorn.Config(Response(), http=protocol, lifespan="off", log_config=None))
    listener = ports.listen("127.0.0.1", 0)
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
    except ConnectionResetError:
        return b""
    finally:
        writer.close()


def test_a_request_that_stalls_is_dropped(monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 0.05)

    async def visit(connect):
        return [await answer_to(await connect(), begun) for begun in (b"", b"GET / HT")]

    assert asyncio.run(with_limits(visit)) == [b"", b""]


def test_one_address_gets_only_so_many_sockets(monkeypatch):
    monkeypatch.setattr(limits, "CLIENT_SOCKETS", 2)

    async def visit(connect):
        connections = [await connect() for _ in range(3)]
        return [await answer_to(each, b"GET / HTTP/1.1\r\nHost: x\r\n\r\n") for each in reversed(connections)]

    assert asyncio.run(with_limits(visit)) == [b"", b"HTTP/1.1 200", b"HTTP/1.1 200"]
