"""A killed server, a full disk and a lost database lose nothing."""

import sys
from pathlib import Path

import pytest

from rummy500 import Rules
from rummy500.rules.model.shuffling import shuffled_deck
from tests.support.client import gather, start
from tests.support.stage import stage


def without_fingerprint(table):
    return table["number"], table["view"] | {"fingerprint": None}


def test_after_kill_9_among_the_computers_turns_all_goes_on_as_it_would_have(own_server, visitor):
    ann, bob = visitor(own_server), visitor(own_server)
    friends, _ = gather(ann, [bob])
    start(friends)
    friends[0].do("move", id="before", move="draw", after=1)
    friends[1].do("chat", text="Back soon")
    deck = shuffled_deck(Rules(), 8, seed=1)
    calm, killed = (
        ann.join(stage(own_server, ann.cookie, levels=["medium"] * 7, deck=deck, moves=["draw"]))
        for _ in range(2)
    )
    calm.take_turn()
    expected = without_fingerprint(calm.wait_for_turn())
    killed.take_turn()
    seen = killed.until(lambda table: table["event"]["seat"] == 1)["view"]["moves"]
    own_server.restart()

    resumed = ann.join(killed.table["id"])
    assert resumed.moves()[: len(seen)] == seen
    assert without_fingerprint(resumed.wait_for_turn()) == expected
    host = ann.join(friends[0].table["id"])
    host.do("move", id="before", move="draw", after=1)
    assert (host.table["number"], host.table["view"]) == (2, friends[0].table["view"])
    assert [line["text"] for line in host.chat] == ["Back soon"]
    assert host.table["seats"][1]["presence"] == "away"


def test_a_turn_that_was_cut_short_is_finished_and_an_undo_still_works(server, ann):
    deck = shuffled_deck(Rules.preset("home"), 2, seed=1)
    cut = ann.join(
        stage(server, ann.cookie, preset="home", deck=deck, moves=["draw", f"discard {deck[0]}", "draw"])
    )
    seat, move, _ = cut.wait_for_turn()["view"]["moves"][-1]
    assert (seat, move.split()[0]) == (1, "discard")
    taken = ann.join(stage(server, ann.cookie, preset="home", deck=deck, moves=["take 1"]))
    taken.do("undo", after=2)
    assert taken.table["view"]["pile"] == [deck[14]]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's files")
def test_a_disk_that_takes_no_more_refuses_the_move_until_it_does(own_server, visitor):
    import resource

    ann, process = visitor(own_server), own_server.pid
    tab = ann.play("easy")
    deck = shuffled_deck(Rules(), 2, seed=1)
    waiting = stage(own_server, ann.cookie, deck=deck, moves=["draw", f"discard {deck[0]}"])
    usual = resource.prlimit(process, resource.RLIMIT_FSIZE)
    resource.prlimit(process, resource.RLIMIT_FSIZE, (4096, usual[1]))
    error = tab.ask("move", id="again", move="draw", after=1)["error"]
    assert (error["code"], tab.table["number"]) == ("unavailable", 1)
    assert "Your game is safe" in error["message"]
    assert ann.http.post("/api/tables", json={"mode": "easy"}).status_code == 503
    computer = ann.join(waiting)
    assert computer.until(lambda table: table["trouble"])["number"] == 3

    resource.prlimit(process, resource.RLIMIT_FSIZE, usual)
    tab.do("move", id="again", move="draw", after=1)
    assert tab.table["number"] == 2
    assert computer.wait_for_turn()["trouble"] is None


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file move")
def test_a_database_file_that_has_gone_refuses_the_move_until_it_is_back(own_server, visitor):
    ann, file = visitor(own_server), Path(own_server.database.removeprefix("sqlite:///"))
    tab = ann.play("easy")
    moved = file.rename(file.with_name("elsewhere"))
    assert tab.refusal("move", move="draw", after=1) == "unavailable"
    assert ann.http.get("/healthz").status_code == 503
    assert not file.exists()
    assert "its file is out of reach" in own_server.output
    moved.rename(file)
    tab.move("draw")
    assert ann.http.get("/healthz").status_code == 200
