"""Each client here has a loopback address of its own, as a proxy would report it."""

import http.client
import itertools
import json
import socket
import threading
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from rummy500.hosts.server.limits import limits
from rummy500.hosts.server.limits.throttle import client_key
from rummy500.table.limits import UNDOS_A_TURN
from tests.support.client import gather, start
from tests.support.server import Server
from tests.support.stage import stage

_addresses = (f"127.0.1.{number}" for number in itertools.count(1))


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    flags = ("--public-url", "http://localhost")
    with Server(tmp_path_factory.mktemp("strict"), *flags, limit_scale=1) as running:
        yield running
    assert "Traceback" not in running.output


@pytest.fixture
def client(strict, visitor):
    return lambda: visitor(strict, **{"X-Forwarded-For": next(_addresses)})


def test_a_flood_is_refused_then_cut_off_and_others_play_on(strict, visitor):
    same_address = {"X-Forwarded-For": next(_addresses)}
    flooder, other = (visitor(strict, **same_address).play("easy") for _ in range(2))
    for _ in range(500):
        flooder.send("ping", id="x")
    other.take_turn()
    assert flooder.close_code() in (4429, 1006)  # its unread messages may reset the connection
    assert any("too_fast" in reply for reply in flooder.received)
    assert other.wait_for_turn()["number"] > 3


def test_a_flood_of_frames_that_are_no_messages_is_cut_off_too(client):
    flooder = client().play("easy")
    empty_pong = b"\x8a\x80\0\0\0\0"
    flooder.socket.socket.sendall(empty_pong * 10_000)
    assert flooder.close_code() == 1006


@pytest.mark.parametrize(
    ("path", "body", "limit"),
    [
        ("tables", {"mode": "easy"}, limits.CLIENT_TABLES),
        ("player/link", {}, limits.CLIENT_PLAYERS),
        ("setups", {"seats": ["easy"]}, limits.CLIENT_REQUESTS),
    ],
)
def test_a_client_gets_its_share_and_no_more(client, path, body, limit):
    greedy = client()
    answers = (greedy.http.post(f"/api/{path}", json=body) for _ in range(limit.burst * 10))
    allowed, refusal = next(pair for pair in enumerate(answers) if not pair[1].is_success)
    assert allowed >= limit.burst - 1
    assert (refusal.status_code, refusal.json()["error"]["code"]) == (429, "too_fast")
    assert greedy.http.get("/static/js/main.js").is_success
    assert client().http.post(f"/api/{path}", json=body).is_success


def test_connections_are_limited_for_a_seat_and_for_a_client(client):
    ann = client()
    tables = [ann.create("easy") for _ in range(limits.CLIENT_CONNECTIONS // limits.SEAT_CONNECTIONS + 1)]
    oldest = ann.join(tables[0])
    for _ in range(limits.SEAT_CONNECTIONS):
        ann.join(tables[0])
    assert oldest.close_code() == 1013
    for table in tables[1:-1] * limits.SEAT_CONNECTIONS:
        ann.join(table)
    assert ann.open(tables[-1]).close_code() == 4429
    assert client().play("easy").table["number"] == 1


@pytest.mark.parametrize(
    ("kind", "limit"), [("chat", limits.PLAYER_CHAT), ("arrange", limits.PLAYER_ARRANGEMENTS)]
)
def test_a_second_tab_gets_no_allowance_of_its_own(client, kind, limit):
    (host,), _ = gather(ann := client(), [], [None])
    tabs = [host, ann.join(host.table["id"])] * limit.burst
    replies = [tab.ask(kind, text="Hello", hand_number=1, cards=[]) for tab in tabs]
    assert not any("error" in reply for reply in replies[: limit.burst])
    assert "too_fast" in {reply.get("error", {}).get("code") for reply in replies}


def test_undoing_is_limited_within_a_turn(server, ann):
    tab = ann.join(stage(server, ann.cookie, preset="home"))
    for _ in range(UNDOS_A_TURN):
        tab.move("take 1")
        tab.do("undo", after=tab.table["number"])
    tab.move("take 1")
    assert tab.refusal("undo", after=tab.table["number"]) == "illegal"


def test_a_client_that_never_reads_is_dropped_and_its_table_plays_on(server, ann, bob):
    (host, guest), _ = gather(ann, [bob])
    start([host, guest])
    guest.close()
    host.until(lambda table: table["seats"][1]["presence"] != "connected")
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    deaf = bob.open(host.table["id"], sock=narrow, max_queue=1, close_timeout=0)
    host.until(lambda table: table["seats"][1]["presence"] == "connected")
    request = json.dumps({"type": "x" * 200, "id": "字" * 100}, ensure_ascii=False)  # has a long answer

    def pester():
        with suppress(ConnectionClosed):
            while True:
                deaf.socket.send(request)

    threading.Thread(target=pester, daemon=True).start()
    host.until(lambda table: table["seats"][1]["presence"] != "connected")
    with suppress(OSError):
        narrow.shutdown(socket.SHUT_RDWR)
    host.move("draw")
    assert host.table["number"] == 2


def test_stalled_requests_hold_up_nobody(server, ann):
    with ExitStack() as stack:
        for begun in (
            b"",
            b"GET / HT",
            b"POST /api/setups HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{",
        ):
            for _ in range(20):
                stack.enter_context(socket.create_connection(("127.0.0.1", server.port))).sendall(begun)
        tab = ann.play("easy")
        tab.move("draw")
    assert tab.table["number"] == 2


def test_an_endless_request_head_is_refused(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\nX: " + b"x" * 70_000)
        answer = http.client.HTTPResponse(connection)
        answer.begin()
    assert answer.status == 400


def test_an_ipv6_network_counts_as_one_client():
    assert client_key("2001:db8::1") == client_key("2001:db8::ffff:2") != client_key("2001:db8:0:1::1")
    assert client_key("::ffff:127.0.0.1") == client_key("127.0.0.1") != client_key("127.0.0.2")
