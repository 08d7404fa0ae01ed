"""Two server processes on one PostgreSQL database."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from rummy500.store import games
from rummy500.store.connecting import open_database, read_url
from tests.support.client import catch_up, finish_hand_together, gather, start
from tests.support.postgres import Postgres, skip_without_postgres
from tests.support.push_service import PushService
from tests.support.server import Server
from tests.support.stage import deck_with, stage

pytestmark = pytest.mark.postgres


@pytest.fixture(scope="module")
def postgres():
    skip_without_postgres()
    with Postgres() as running:
        yield running


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory):
    """They start at the same moment on an empty database, so both try to migrate it."""
    url = postgres.new_database()
    folders = [tmp_path_factory.mktemp("peer") for _ in range(2)]
    servers = [Server(folder, "--absent-after", "1", database=url, positions=True) for folder in folders]
    try:
        with ThreadPoolExecutor() as threads:
            list(threads.map(Server.start, servers))
        yield servers
    finally:
        for server in servers:
            server.kill()
    assert not any("Traceback" in server.output for server in servers)


@pytest.fixture
def people(pair, visitor):
    return [visitor(server) for server in pair]


def stored_moves(server, table):
    with closing(open_database(read_url(server.database))) as database:
        events = games.news(database, table).events
    return [[event.seat, event.data["move"]] for event in events if event.kind == "move"]


def test_friends_on_different_processes_play_a_game_with_a_computer(pair, people):
    tabs, _ = gather(people[0], people[1:], ["medium"], switches={"target": 50})
    for tab in tabs:
        tab.until(lambda table: [seat["presence"] for seat in table["seats"]][:2] == ["connected"] * 2)
    start(tabs)
    tabs[1].do("chat", text="Привет")
    while (table := finish_hand_together(tabs))["status"] != "over":
        for tab in tabs:
            tab.send("next", hand_number=table["view"]["hand_number"])
        tabs[0].until(lambda table: not table["result"])
    catch_up(tabs)
    assert [line["text"] for line in tabs[0].chat] == ["Привет"]
    for tab in tabs:
        assert [event["number"] for event in tab.events] == list(range(1, table["number"] + 1))
        assert tab.table["winners"] == table["winners"] != []
    assert stored_moves(pair[0], table["id"]) == [move[:2] for move in tabs[0].moves()]
    again = [tab.send("rematch") for tab in tabs]
    assert tabs[0].reply(again[0])["table"] == tabs[1].reply(again[1])["table"]


def test_a_seat_is_moved_asked_for_and_taken_back_across_processes(pair, people, visitor):
    (host, guest), _ = gather(people[0], people[1:], [None])
    host.until(lambda table: table["seats"][1]["presence"] == "connected")
    host.do("swap", seat=0, other=2)
    host.do("start", players=2)
    assert guest.until(lambda table: table["view"])["seat"] == 0
    newcomer, game, occupant = visitor(pair[0]), host.table["id"], host.table["seats"][0]["occupant"]
    assert newcomer.post(f"tables/{game}/claim", occupant=occupant)["error"]["code"] == "unclaimable"
    guest.close()
    host.until(lambda table: table["seats"][0]["presence"] != "connected")
    host.do(
        "answer", code=newcomer.post(f"tables/{game}/claim", occupant=occupant)["ask"]["code"], approve=True
    )
    taken = newcomer.join(game)
    assert [notice["kind"] for notice in people[1].session()["claims"]] == ["lost"]
    assert people[1].post(f"tables/{game}/take-back")["seated"]
    assert (taken.close_code(), newcomer.open(game).close_code()) == (1013, 4403)


def test_racing_tabs_on_two_processes_play_one_move(pair, people):
    for ids, refused in ((("same", "same"), 0), (("one", "other"), 1)):
        table = people[0].create("easy")
        tabs = [people[0].join(table, server.url) for server in pair]
        for tab, id in zip(tabs, ids, strict=True):
            tab.send("move", id, move="draw", after=1)
        assert sum("error" in tab.reply(id) for tab, id in zip(tabs, ids, strict=True)) == refused
        assert stored_moves(pair[0], table) == [[0, "draw"]]


def test_a_stand_in_and_a_return_cross_processes(pair, people):
    (host, guest), _ = gather(people[0], people[1:])
    host.until(lambda table: table["seats"][1]["presence"] == "connected")
    start([host, guest])
    guest.close()
    host.until(lambda table: table["seats"][1]["presence"] == "absent")
    host.do("stand_in", seat=1)
    people[1].join(host.table["id"]).do("back")
    assert host.until(lambda table: not table["seats"][1]["stand_in"])["seats"][1]["presence"] == "connected"


def test_two_processes_keep_one_clock_and_one_keeps_it_alone(pair, people):
    deck = deck_with("2S 4H 6D 8C TS QH KD", "3S 5H 7D 9C JS KH 2D", pile="AC", stock="2C 3H 4D 5C")
    table = stage(pair[0], people[0].cookie, people[1].cookie, levels=(), deck=deck, clock=0.2)
    tabs = [person.join(table) for person in people]
    tabs[1].until(lambda table: table["number"] >= 9 and table["waiting"]["seats"] == [0])
    assert tabs[1].table["waiting"]["stopped"]
    drew = [seat for seat, move in stored_moves(pair[0], table) if move.startswith(("draw", "take"))]
    assert drew == [0, 1, 0, 1]
    pair[0].kill()
    try:
        tabs[1].do("back")
        played = tabs[1].until(lambda table: table["event"])["event"]
    finally:
        pair[0].start()
    assert (played["seat"], played["by_clock"]) == (0, True)


def test_the_computers_turns_are_played_once_though_their_process_dies(pair, people):
    table = stage(pair[0], people[0].cookie, levels=["easy"] * 7, moves=["draw"])
    doomed = people[0].join(table)
    doomed.take_turn()
    seen = doomed.until(lambda table: table["event"]["seat"] == 1)["view"]["moves"]
    pair[0].kill()
    survivor = people[0].join(table, pair[1].url)
    survivor.wait_for_turn()
    moves = survivor.moves()
    pair[0].start()
    assert moves[: len(seen)] == seen
    assert stored_moves(pair[1], table) == [move[:2] for move in moves]
    drew = [seat for seat, move, _ in moves if move.startswith(("draw", "take"))]
    assert drew == list(range(moves[-1][0] + 1))


def test_a_lost_database_refuses_the_move_and_play_goes_on_when_it_is_back(postgres, people):
    (host, guest), _ = gather(people[0], people[1:])
    start([host, guest])
    postgres.stop()
    try:
        error = host.ask("move", id="again", move="draw", after=1)["error"]
    finally:
        postgres.start()
    assert error["code"] == "unavailable"
    assert "database" in error["message"]
    host.do("move", id="again", move="draw", after=1)
    assert guest.until(lambda table: table["number"] == 2)["view"]["hand_sizes"] == [8, 7]


def test_a_notice_is_sent_once_and_watchers_are_counted_across_processes(pair, people):
    with PushService() as service:
        phone = service.opt_in(people[1])
        (host, guest), _ = gather(people[0], people[1:], days=True)
        token = host.watch_link()
        watchers = [person.watch(token) for person in people]
        for tab in (host, guest):
            tab.until(lambda table: table["watchers"] == 2)
        guest.do("look", away=True)
        start([host, guest])
        assert phone.next()["text"] == "Your game has started."
        host.take_turn()
        assert phone.next()["text"] == "It is your turn in the game with Ann."
        host.do("resign")
        host.do("rematch")
        assert phone.next()["text"] == "Ann wants a rematch."
        assert [watcher.close_code() for watcher in watchers] == [1013, 1013]
