import json

import pytest

from rummy500.bots import make_bot
from rummy500.table.refusals import Refusal
from rummy500.table.storage.memory import MemoryStore
from tests.hard.positions import needs_kernel, without_kernel
from tests.table.hosting import ask, request, sit

DATE = "2026-01-01"


def par_lines(store):
    return [json.loads(line) for line in request(store, "GET", f"daily/{DATE}/par").data if line]


@needs_kernel
def test_the_par_is_what_hard_scores_at_the_real_table():
    store, hard = MemoryStore(), make_bot("hard", 20260101)
    table = sit(store, "daily", date=DATE)
    while table.scene.table.status != "over":
        view = table.scene.hand.game.view(0)
        if view.turn is None:
            ask(table, "next", hand_number=view.board.hand_number)
        elif not table.play_computer():
            ask(table, "move", move=str(hard.choose(view)))
    game = request(store, "GET", f"daily/{DATE}")["today"]
    figures = {name: game[name] for name in ("total", "against", "hands")}
    assert par_lines(store)[-1] == {"par": {"won": game["result"] == "won", **figures}}


@needs_kernel
def test_the_par_waits_for_the_first_try_and_is_then_kept(store):
    with pytest.raises(Refusal, match="first try"):
        par_lines(store)
    table = sit(store, "daily", date=DATE)
    with pytest.raises(Refusal, match="first try"):
        par_lines(store)
    ask(table, "resign")
    before = request(store, "GET", f"daily/{DATE}")
    assert before["par"] is None
    answer = par_lines(store)[-1]
    assert request(store, "GET", f"daily/{DATE}") == before | answer
    assert par_lines(store) == [answer]


def test_without_the_kernel_there_is_no_par():
    store = MemoryStore()
    ask(sit(store, "daily", date=DATE), "resign")
    with without_kernel():
        assert par_lines(store) == [{"par": None}]
