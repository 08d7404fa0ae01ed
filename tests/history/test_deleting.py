"""Deleting games, on SQLite and on PostgreSQL."""

from contextlib import ExitStack, closing

import pytest
from sqlalchemy import func, select

from rummy500.store import schema
from rummy500.store.connecting import open_database, read_url
from tests.history.past import past_game
from tests.support.client import gather, start
from tests.support.postgres import Postgres, skip_without_postgres
from tests.support.server import Server

DAY = "2026-12-25"


@pytest.fixture(scope="module", params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def server(request, sqlite_server, tmp_path_factory):
    server = sqlite_server
    with ExitStack() as stack:
        if request.param == "postgres":
            skip_without_postgres()
            database = stack.enter_context(Postgres()).new_database()
            server = stack.enter_context(Server(tmp_path_factory.mktemp("postgres"), database=database))
        yield server
    assert "Traceback" not in server.output


def listed(person):
    return [game["id"] for game in person.http.get("/api/records").json()["games"]]


def rows(server):
    tables = (schema.games, schema.seats, schema.events, schema.players)
    with closing(open_database(read_url(server.database))) as database, database.reading() as connection:
        return [connection.scalar(select(func.count()).select_from(table)) for table in tables]


def test_a_deleted_game_is_gone_from_the_store_and_from_open_tabs(server, ann):
    kept, before = past_game(server, ann.cookie), rows(server)
    tab = ann.join(game := past_game(server, ann.cookie))
    assert ann.http.delete(f"/api/records/{game}").json() == {"deleted": 1}
    assert (listed(ann), rows(server), tab.close_code()) == ([kept], before, 4404)


def test_neither_an_unfinished_game_nor_anothers_can_be_deleted(server, ann, bob):
    finished, unfinished = past_game(server, ann.cookie), ann.create("easy")
    assert ann.http.delete(f"/api/records/{unfinished}").json()["error"]["code"] == "unfinished"
    assert bob.http.delete(f"/api/records/{finished}").json()["error"]["code"] == "no_table"
    assert bob.http.delete("/api/records").json() == {"deleted": 0}
    assert listed(ann) == [finished]


def test_deleting_all_leaves_the_unfinished_games(ann):
    for _ in range(22):
        with closing(ann.play("easy")) as tab:
            tab.do("resign")
    unfinished = ann.create("easy")
    assert ann.http.delete("/api/records").json() == {"deleted": 22}
    assert (listed(ann), [game["id"] for game in ann.session()["unfinished"]]) == ([], [unfinished])


def test_a_shared_game_stays_for_the_others_until_the_last_deletes_it(server, ann, bob):
    before, game = rows(server), past_game(server, ann.cookie, bob.cookie)
    paths = (f"/api/records/{game}/text", "/api/stats")
    his = [bob.http.get(path).text for path in paths]
    ann.http.delete("/api/records")
    assert (listed(ann), ann.http.get(paths[0]).status_code) == ([], 404)
    assert ann.open(game).close_code() == 4403
    assert [bob.http.get(path).text for path in paths] == his
    bob.http.delete("/api/records")
    assert rows(server) == before


def test_the_others_play_on_when_someone_resigns_and_deletes(ann, bob, cy):
    tabs, _ = gather(ann, [bob, cy])
    start(tabs)
    tabs[0].do("resign")
    assert ann.http.delete(f"/api/records/{tabs[0].table['id']}").json() == {"deleted": 1}
    assert tabs[1].wait_for_turn()["status"] == "playing"
    tabs[1].take_turn()
    assert tabs[2].wait_for_turn()["options"]


def test_deleting_a_daily_does_not_buy_another_first_try(server, ann):
    ann.play("daily", date=DAY).do("resign")
    for _ in range(2):
        assert ann.http.delete("/api/records").json() == {"deleted": 1}
        past_game(server, ann.cookie, mode="daily", date=DAY)
        daily = ann.http.get(f"/api/daily/{DAY}?calendar").json()
        assert (daily["state"], daily["today"], daily["days"]) == ("deleted", None, [])
        assert [game["counts"] for game in ann.http.get("/api/records").json()["games"]] == [False]
    assert ann.session()["unfinished"] == []
