"""Computers keep a game going somewhere, and give a person something to call."""

from random import Random

import pytest

from rummy500 import Game, Rules, coach
from rummy500.bots import evaluate, make_bot
from rummy500.bots.player import takes
from rummy500.rules.model.shuffling import fresh_deck
from rummy500.rules.play.calls import legal_calls


@pytest.mark.parametrize("level", ["easy", "casual", "medium", "tough"])
@pytest.mark.parametrize("switches", [{"opening": 50}, {"opening": 50, "hand_size": 10, "fives": True}])
def test_a_game_with_a_high_opening_ends(level, switches):
    game, bots = Game.new(Rules(target=300, **switches), 4, seed=1), [make_bot(level, n) for n in range(4)]
    while game.phase != "game_over":
        assert game.view(0).board.hand_number < 30
        game = (
            game.next_hand() if game.turn is None else game.play(bots[game.turn].choose(game.view(game.turn)))
        )


@pytest.mark.parametrize(
    ("level", "fewest", "most"), [("easy", 0.4, 1.2), ("medium", 0.02, 0.3), ("tough", 0, 0.1)]
)
def test_lower_levels_throw_cards_that_can_be_called(level, fewest, most):
    chances, hands = 0, 60
    for seed in range(hands):
        game, bots = Game.new(Rules(rummy_call=True), 2, seed), [make_bot("medium"), make_bot(level, seed)]
        while (turn := game.turn) is not None:
            game = game.play(bots[turn].choose(game.view(turn)))
            chances += turn == 1 and bool(legal_calls(game.view(0).board, 0))
    assert fewest <= chances / hands <= most + 1 / hands


def test_a_hint_calls_a_card_that_another_seat_would_call_before_any_take():
    position = {
        "hands": [["8H", "9H", "2C"], ["KS", "QD"], ["7H", "KD", "3C"]],
        "melds": [{"cards": ["4H", "5H", "6H"], "by": [1, 1, 1]}],
        "stock": ["AS", "AD", "AC", "2S"],
        "turn": 2,
        "phase": "play",
    }
    game = Game.from_position(position, Rules(rummy_call=True)).play("discard 7H")
    assert str(coach.hint(game.view(0)).move) == "rummy 1 7H"


def test_few_of_a_long_piles_takes_are_weighed():
    Random(1).shuffle(deck := list(fresh_deck(rules := Rules.preset("jokers"), 5)))
    position = {"hands": [deck[n : n + 5] for n in range(0, 25, 5)], "pile": deck[25:97], "stock": deck[97:]}
    view = Game.from_position(position, rules).view(0)
    weighed = [move for move, *_ in takes(view)]
    assert (len(view.legal_moves()) > 50, len(weighed), weighed[-1]) == (True, 8, view.legal_moves()[-1])


def test_evaluate_says_when_a_position_was_given_no_stock():
    with pytest.warns(UserWarning, match="stock is empty"):
        evaluate(Game.from_position({"hands": [["8H", "9H"], ["KS", "QD"]], "pile": ["TH"]}).view(0))
