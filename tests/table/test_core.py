"""The core and the page's requests, on each store."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from rummy500 import Record
from rummy500.bots.levels import LEVELS
from rummy500.table.local import LocalTable
from rummy500.table.modes.kinds import MODES
from rummy500.table.moment import Moment
from rummy500.table.refusals import Refusal
from rummy500.table.storage.memory import MemoryStore
from rummy500.table.views.messages import table_message
from tests.table.hosting import PLAYER, ask, finish, request, sit

SHORT = {"seats": ["easy"], "switches": {"target": 100}}
DATE = "2026-12-25"


def test_a_whole_game_needs_nothing_but_the_standard_library_and_one_thread():
    command = [sys.executable, "-m", "tests.table.bare_game"]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    hint, undone, last, figures = json.loads(run.stdout).values()
    assert (hint["kind"] in ("draw", "take"), undone, last["status"]) == (True, True, "over")
    assert (figures["games"], figures["hinted"], figures["wins"]) == (1, 1, last["winners"] == [0])
    assert figures["hands"] == last["view"]["hand_number"]


def test_the_same_time_and_chance_give_the_same_game():
    def played(seed):
        store, moment = MemoryStore(), Moment(7.0, Random(seed))
        return store.news(finish(sit(store, "custom", lambda: moment, setup=SHORT)).id, after=0)

    assert played(1) == played(1) != played(2)


@pytest.mark.parametrize("mode", [name for name, mode in MODES.items() if mode.setup])
def test_every_mode_with_its_own_rules_deals_at_once(store, mode):
    message = table_message(sit(store, mode, date=DATE).scene, 0)
    assert [seat["level"] for seat in message["seats"][1:]] == list(MODES[mode].setup.levels)
    assert len(message["view"]["hand"]) == 7
    assert set(LEVELS) <= set(request(store, "GET", "session")["modes"])


def test_a_game_is_listed_while_it_runs_and_can_be_read_and_deleted_afterwards(store):
    table = sit(store, "custom", setup=SHORT, name="Ann")
    game = table.scene.table.id
    assert [each["id"] for each in request(store, "GET", "session")["unfinished"]] == [game]
    with pytest.raises(Refusal, match="not over"):
        request(store, "DELETE", f"records/{game}")
    ended = finish(table)
    assert LocalTable(store, game, PLAYER).scene == table.scene._replace(event=None)
    assert request(store, "GET", "session")["unfinished"] == []
    assert request(store, "GET", f"tables/{game}/sheet")["hands"][-1]["totals"] == list(ended.totals)
    assert request(store, "GET", "records")["games"][0]["total"] == ended.totals[0]
    record = Record.read(request(store, "GET", f"records/{game}/text").data)
    assert (record.players[0], record.replay()[-1].view(0)) == ("Ann", table.scene.hand.game.view(0))
    assert ask(table, "rematch") == ask(table, "rematch") == {"table": table.scene.table.rematch}
    assert request(store, "DELETE", "records") == {"deleted": 1}
    assert (store.news(game), request(store, "GET", "records")["count"]) == (None, 0)


def test_the_guided_hand_goes_on_where_it_was_left(store):
    ask(first := sit(store, "lesson"), "move", move="draw")
    assert sit(store, "lesson").scene.hand == first.scene.hand
    ask(first, "resign")
    assert sit(store, "lesson").scene.number == 1


def test_a_daily_resumes_and_only_its_first_try_counts(store):
    first = sit(store, "daily", date=DATE)
    assert sit(store, "daily", date=DATE).scene.table == first.scene.table
    assert request(store, "GET", f"daily/{DATE}")["state"] == "begun"
    finish(first)
    assert request(store, "GET", f"daily/{DATE}")["streak"] == 1
    request(store, "DELETE", f"records/{first.scene.table.id}")
    assert not sit(store, "daily", date=DATE).scene.table.seats[0].first_try


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"type": "dance"}, "no such type"),
        ({"type": "move", "after": True, "move": "draw"}, "after must be a number"),
        ({"type": "move", "after": 1, "move": 3}, "move must be text"),
        ({"type": "preview", "cards": [["AS"]]}, "cards must be a list of cards"),
        ({"type": "resign", "id": "\0"}, "id must be text"),
    ],
)
def test_a_malformed_request_names_its_field(fields, cause):
    with pytest.raises(Refusal, match=cause):
        sit(MemoryStore(), "easy").ask({"id": "1"} | fields)
