"""Many players behind one address, long jobs, and a database that keeps everyone waiting."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from rummy500.api.slices import Slices
from rummy500.hosts.server.limits import limits
from tests.history.past import past_game
from tests.support.server import Server


def test_a_class_behind_one_address_is_served_in_turn(tmp_path, visitor):
    with Server(tmp_path, limit_scale=1, positions=True) as server:
        pupils = [visitor(server) for _ in range(30)]
        game = past_game(server, pupils[0].cookie, skill="easy", hands=1, target=900)
        text = pupils[0].http.get(f"/api/records/{game}/text").content

        def ask(pupil):
            hint = pupil.play("custom", setup={"seats": ["easy"]}).ask("hint")
            review = pupil.http.post("/api/records/file/review", content=text).text.splitlines()[-1]
            return [
                answer.get("error")
                for answer in (hint, json.loads(review), pupil.http.get("/api/stats").json())
            ]

        with ThreadPoolExecutor(len(pupils)) as threads:
            assert list(threads.map(ask, pupils)) == [[None] * 3] * len(pupils)


def test_reviews_take_turns_show_progress_and_stop_with_their_reader(own_server, visitor):
    ann, bob = visitor(own_server), visitor(own_server)
    long = past_game(own_server, ann.cookie, skill="easy", hands=25, target=5000)
    short = past_game(own_server, bob.cookie, skill="easy", hands=1, target=5000)
    for _ in range(limits.PLAYER_JOBS + 2):  # any that went on unread would keep its place
        with ann.http.stream("GET", f"/api/records/{long}/review") as response:
            assert json.loads(next(response.iter_lines())) == {"progress": 0}
    with ann.http.stream("GET", f"/api/records/{long}/review") as response:
        *progress, answer = map(json.loads, bob.http.get(f"/api/records/{short}/review").text.splitlines())
        own_server.stop()
        cut_short = []
        with pytest.raises(Exception, match="incomplete"):
            cut_short.extend(map(json.loads, response.iter_lines()))
    assert len(answer["review"]["hands"]) == 1
    assert progress == sorted(progress, key=lambda line: line["progress"])
    assert progress[-1]["progress"] > 0.5
    assert all("progress" in line for line in cut_short)


def test_a_slice_that_the_store_refused_is_tried_again():
    answers = [OSError, b"b"]

    def read():
        if (answer := answers.pop(0)) is OSError:
            raise OSError
        return answer

    def work():
        yield b"a" + (yield read)

    slices = Slices(work())
    with pytest.raises(OSError):  # noqa: PT011
        list(slices)
    assert list(slices) == [b"ab"]


def test_a_ping_is_answered_while_a_move_waits_for_the_database(own_server, visitor):
    tab = visitor(own_server).play("easy")
    with closing(sqlite3.connect(own_server.folder / "rummy500.db")) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        move, ping = tab.send("move", move="draw", after=1), tab.send("ping")
        assert tab.read() == {"type": "reply", "id": ping}
    assert "error" not in tab.reply(move)
