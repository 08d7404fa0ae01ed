"""Show me, Ask the coach and Play from here."""

import pytest

from rummy500.rules.model.game import board_of, hands_of
from rummy500.table.local import LocalTable
from rummy500.table.refusals import Refusal
from rummy500.table.storage.memory import MemoryStore
from tests.coach.test_translatable import assert_translatable
from tests.hard.positions import needs_kernel
from tests.table.hosting import PLAYER, ask, finish, request, sit
from tests.table.test_practice import played, positions, shown, slowly

pytestmark = [needs_kernel, pytest.mark.usefixtures("haste")]


@pytest.fixture(scope="module")
def past():
    game = played(store := MemoryStore(), levels=["easy"], hands=1, target=900)
    return store, game, positions(store, game)


def test_show_me_is_the_same_wherever_the_hidden_cards_are():
    answers, table = [], sit(MemoryStore(), "medium")
    ask(table, "move", move="draw")
    real = table.scene.hand.game
    for seed in (None, 1):
        table.runner.scene = table.scene._replace(
            hand=table.scene.hand._replace(game=real.view(0).sample(seed) if seed else real)
        )
        answers.append(ask(table, "show_hint"))
    assert answers[0] == answers[1]
    for line in answers[0]["lines"]:
        assert sorted(line["turns"][0]["hands"][1]) != sorted(hands_of(real)[1])
    assert table.scene.table.seats[0].hinted
    assert_translatable(answers[0])


def test_the_coach_agrees_with_the_review_and_shows_both_ways(past):
    store, game, games = past
    worst = slowly(store, "GET", f"records/{game}/review")["review"]["mistakes"][0]
    last = worst["move"] + len(worst["played"]) - 1
    opinion = request(store, "GET", f"records/{game}/opinion?hand=1&move={last}")
    assert (opinion["move"], opinion["reason"]) == (worst["move"], worst["reason"])
    assert (opinion["played"]["standing"], opinion["options"][0]["moves"]) == ("worse", worst["better"])
    lines = request(store, "GET", f"records/{game}/line?hand=1&move={last}")["lines"]
    assert [line["words"] for line in lines] == [worst["better_text"], worst["played_text"]]
    assert opinion["position"] == games[worst["move"]].view(0).to_json()


def test_it_can_be_asked_about_a_computers_move_and_about_a_file(past):
    store, game, games = past
    move = next(number for number, each in enumerate(games) if (each.turn, each.phase) == (1, "play"))
    opinion = request(store, "GET", f"records/{game}/opinion?hand=1&move={move}")
    assert (opinion["seat"], opinion["position"]) == (1, games[move].view(1).to_json())
    assert opinion["played"]["moves"][0] == str(board_of(games[move + 1]).history[-1].move)
    assert opinion["played"] in opinion["options"]
    text = request(store, "GET", f"records/{game}/text").data
    assert request(store, "POST", f"records/file/opinion?hand=1&move={move}", text) == opinion
    with pytest.raises(Refusal, match="hand is over"):
        request(store, "GET", f"records/{game}/opinion?hand=1&move={len(games)}")


@pytest.mark.parametrize(
    ("method", "path"), [("GET", "opinion?"), ("GET", "line?"), ("POST", "practice?on=1&seat=1&")]
)
def test_nothing_is_told_of_a_hand_under_way(method, path):
    table = sit(store := MemoryStore(), "medium")
    ask(table, "move", move="draw")
    with pytest.raises(Refusal):
        request(store, method, f"records/{table.scene.table.id}/{path}hand=1&move=0")


def test_play_from_here_goes_on_at_once_in_any_seat_and_counts_nowhere(past):
    store, game, games = past
    move = next(number for number, each in enumerate(games) if each.turn == 1)
    before = request(store, "GET", "stats")
    for seat in (1, 0):
        made = request(store, "POST", f"records/{game}/practice?hand=1&move={move}&seat={seat}&on=1")
        table = LocalTable(store, made["id"], PLAYER)
        assert table.scene.hand.game.view(table.seat) == games[move].view(seat)
        assert shown(table)["practice"]["stage"] == "playing_on"
    finish(table)
    assert request(store, "GET", "stats") == before
