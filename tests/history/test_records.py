"""Downloading, opening and stepping through games."""

import json
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from io import BytesIO
from zipfile import ZipFile

import pytest

from rummy500 import Game, Record, Rules
from rummy500.hosts.server.limits import limits
from rummy500.hosts.terminal.transcript import as_json
from rummy500.rules.model.game import hands_of
from rummy500.table.limits import OPENED_HAND_MOVES
from tests.history.past import past_game
from tests.support.server import Server
from tests.support.stage import deck_with, stage


def download(person, game):
    return Record.read(person.http.get(f"/api/records/{game}/text").raise_for_status().content)


def upload(person, data, what="view", **query):
    return person.http.post(f"/api/records/file/{what}", content=data, params=query)


def code_of(response):
    return json.loads(response.text.splitlines()[-1])["error"]["code"]


def test_a_game_played_at_the_table_downloads_as_a_record_that_replays(ann):
    ann.http.patch("/api/player", json={"name": 'Ann "<b>" 李'})
    tab = ann.play("custom", setup={"seats": ["medium"], "switches": {"target": 50}})
    table = tab.finish_game()
    response = ann.http.get(f"/api/records/{table['id']}/text")
    record = Record.read(response.content)
    last = record.replay()[-1].view(0).to_json()
    assert (last["totals"], last["winners"]) == (table["view"]["totals"], table["winners"])
    assert record.players == tuple(seat["name"] for seat in table["seats"])
    assert record.hands[-1].fingerprint == table["view"]["fingerprint"]
    assert record.tags["levels"] == "person medium"
    assert response.headers["content-disposition"].endswith(f'-custom-{table["id"]}.rummy"')


def test_a_move_taken_back_is_not_in_the_record(server, ann):
    deck = deck_with("4H 5H 6H 7H 9S 9D 9C", "", pile="8H", stock="KS")
    tab = ann.join(stage(server, ann.cookie, deck=deck))
    tab.move("take 1")
    tab.move("meld 6H 7H 8H")
    for _ in range(2):
        tab.do("undo", after=tab.table["number"])
    moves = ("draw", "meld 4H 5H 6H 7H", "meld 9S 9D 9C", "discard KS")
    for move in moves:
        tab.move(move)
    assert download(ann, tab.table["id"]).hands[0].moves == moves


@pytest.mark.parametrize("resign", [False, True])
@pytest.mark.parametrize("hands", [0, 1])
def test_an_unfinished_hand_is_never_given_out(server, ann, hands, resign):
    game = past_game(server, ann.cookie, hands=hands, target=500)
    tab = ann.join(game)
    if resign:
        tab.do("resign")
    record = download(ann, game)
    assert [played.turn for played in record.replay()] == [None] * hands
    assert record.resigned == ((0,) if resign else ())
    for what in ("view", "review"):
        assert code_of(ann.http.get(f"/api/records/{game}/{what}?hand={hands + 1}")) == "no_hand"
    if hands:
        viewing = ann.http.get(f"/api/records/{game}/view").json()
        assert [hand["number"] for hand in viewing["hands"]] == [1]
        assert viewing["game"]["unfinished"] is not resign
    with ZipFile(BytesIO(ann.http.get("/api/records/archive").content)) as archive:
        assert [
            Record.read(archive.read(name)) for name in archive.namelist() if name.endswith(".rummy")
        ] == [record] * resign


@pytest.mark.parametrize("what", ["text", "view", "review"])
def test_only_a_seats_holder_gets_a_game(server, ann, bob, what):
    game = past_game(server, ann.cookie)
    refused = bob.http.get(f"/api/records/{game}/{what}")
    assert refused.json() == bob.http.get(f"/api/records/{'0' * 16}/{what}").json()
    assert (refused.status_code, code_of(refused)) == (404, "no_table")
    bob.http.cookies.clear()
    assert code_of(bob.http.get(f"/api/records/{game}/{what}")) == "no_player"


def test_the_viewer_shows_each_position_of_a_hand(server, ann, bob):
    game = past_game(server, ann.cookie, bob.cookie, preset="jokers", target=300)
    record, viewing = download(bob, game), bob.http.get(f"/api/records/{game}/view?hand=2").json()
    games = list(record.positions())[1]
    assert (viewing["seat"], viewing["hand"]) == (1, 2)
    assert [hand["totals"] for hand in viewing["hands"]] == [list(hand.totals) for hand in record.hands]
    assert len(viewing["positions"]) == len(games)
    for shown, true in zip(viewing["positions"], games, strict=True):
        assert shown["hands"] == list(map(list, hands_of(true)))
        seen = true.view(1).to_json()
        assert all(shown[key] == seen[key] for key in ("turn", "pile", "melds", "stock_size", "known"))
    for before, after in zip(viewing["positions"], viewing["positions"][1:], strict=False):
        move = after["move"]
        if move["kind"] in ("draw", "take"):
            assert after["hands"][move["seat"]] == before["hands"][move["seat"]] + move["cards"]
        elif move["meld"]:
            assert set(move["cards"]) <= set(after["melds"][move["meld"] - 1]["cards"])


def test_a_downloaded_game_opens_as_it_was_even_after_an_editor_saved_it(server, ann, bob):
    game = past_game(server, ann.cookie, target=300)
    saved = str(download(ann, game)).replace("\n", "\r\n").encode("utf-16")
    stored = ann.http.get(f"/api/records/{game}/view?hand=2").json()
    assert len(saved) > limits.MESSAGE_BYTES
    assert upload(bob, saved, hand=2).json() == stored | {"game": None}


def test_a_bad_file_is_refused_with_its_line_and_cause(server, ann):
    lines = str(download(ann, past_game(server, ann.cookie))).splitlines()
    wrong = max(index for index, line in enumerate(lines) if line.startswith("scores"))
    lines[wrong] = "scores 1 2"
    error = upload(ann, "\n".join(lines).encode()).json()["error"]
    assert error["code"] == "bad_record"
    assert error["message"].startswith(f"Line {wrong + 1}: The scores of hand")
    for data in (b"", b"\x89PNG\r\n\x00\xff", json.dumps({"hand": 1}).encode()):
        assert "not a Rummy 500 record" in upload(ann, data).json()["error"]["message"]


def test_a_file_may_fill_five_megabytes_and_no_more(ann):
    text = str(Record.from_games([Game.new(seed=1)], ["\ud800" + "x" * 100, " "])).encode()
    full = text + b"#" * (5_000_000 - len(text))
    assert upload(ann, full).json()["players"] == ["?" + "x" * 39, "Player 2"]
    assert upload(ann, full + b"#").status_code == 413
    assert upload(ann, iter([full, b"#"])).status_code == 413
    assert ann.http.post("/api/tables", content=b" " * 5000).status_code == 413


def test_a_hand_too_long_to_show_says_what_can_read_it(ann):
    text = str(Record.from_games([Game.new(Rules(), seed=1)], ["A", "B"]))
    error = upload(ann, (text + "draw\n" * (OPENED_HAND_MOVES + 1)).encode()).json()["error"]
    assert (error["code"], "rummy500 replay" in error["message"]) == ("too_big", True)


@pytest.mark.parametrize(
    "path", ["records?skip=-1", "records?skip=٣", f"records?skip={'9' * 5000}", "daily/x"]
)
def test_a_bad_address_is_refused(ann, path):
    assert code_of(ann.http.get(f"/api/{path}")) == "bad_request"


def test_the_archive_holds_each_of_the_players_own_past_games(server, ann, bob):
    own = [past_game(server, ann.cookie, seed=seed) for seed in (1, 2)]
    past_game(server, bob.cookie)
    ann.play("lesson").do("resign")
    with ZipFile(BytesIO(ann.http.get("/api/records/archive").content)) as archive:
        found = [Record.read(archive.read(name)) for name in archive.namelist() if name.endswith(".rummy")]
    assert found == [download(ann, game) for game in own]


def test_a_player_has_only_so_many_requests_and_long_jobs(tmp_path, visitor):
    with Server(tmp_path, limit_scale=1) as server, ExitStack() as stack:
        ann = visitor(server)
        allowed = int(limits.PLAYER_LONG_JOBS.burst)
        statuses = [ann.http.get("/api/records/archive").status_code for _ in range(allowed + 10)]
        assert statuses[:allowed] == [200] * allowed
        assert 429 in statuses
        assert ann.http.get("/api/stats").status_code == 200

        headers = {"Content-Length": "9", "Cookie": "=".join(*ann.http.cookies.items())}
        for _ in range(limits.PLAYER_JOBS):
            stalled = stack.enter_context(closing(HTTPConnection("127.0.0.1", server.port)))
            stalled.request("POST", "/api/records/file/view", headers=headers)
            ann.session()  # by its answer, the server has seen the stalled request too
        assert code_of(ann.http.get("/api/stats")) == "busy"
        assert visitor(server).http.get("/api/stats").status_code == 200


def test_a_seat_that_resigned_does_not_win_in_the_record_either(server, ann, bob):
    deck = deck_with("TS JS QS KS AS 9S 8S", "", "", stock="7S")
    game = stage(server, ann.cookie, bob.cookie, levels=["easy"], switches={"target": 50}, deck=deck)
    watcher = bob.join(game)
    ann.join(game).do("resign")
    table = watcher.until(lambda table: table["status"] == "over")
    assert table["view"]["totals"][0] >= 50
    assert 0 not in table["winners"]

    viewing = bob.http.get(f"/api/records/{game}/view").json()
    assert (viewing["resigned"], viewing["hands"][-1]["winners"]) == ([0], table["winners"])
    assert list(as_json(download(bob, game))["winners"]) == table["winners"]
