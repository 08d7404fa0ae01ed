"""`View.from_json`."""

import json
import random

import pytest

from rummy500 import Rules, View
from rummy500.bots import evaluate, make_bot
from tests.hard.positions import any_game, needs_kernel, sensible_hand
from tests.rules.samples import dense_turns, random_game, random_hand, random_rules

SMALL = {"hand": ["7H", "7D", "KS"], "pile": ["7S", "9H"], "hand_sizes": [3, 5]}


def read_back(view, without=()):
    seen = json.loads(json.dumps(view.to_json()))
    return View.from_json({key: seen[key] for key in seen if key not in without}, view.rules)


def test_every_view_of_a_hand_reads_back_whole():
    rng = random.Random(1)
    games = [game for _ in range(14) for game in random_hand(rng, any_game(rng))[::-17][:8]]
    games += [game for _ in range(5) for game in random_game(rng, *random_rules(rng))]
    games += [game for game, _ in dense_turns(1, 30)]
    for game in games:
        for seat in {game.turn or 0, 1}:
            again = read_back(view := game.view(seat))
            assert again.to_json() == view.to_json()
            assert game.turn is None or again == view


def test_the_released_keys_alone_give_the_same_moves():
    rng = random.Random(2)
    for game in [game for _ in range(8) for game in random_hand(rng, any_game(rng))[:-1:7][:12]]:
        view = game.view(game.turn)
        assert read_back(view, ["first_pile", "hand_number", "playoff"]).legal_moves() == view.legal_moves()


@needs_kernel
def test_it_gets_the_same_advice(haste):
    rng = random.Random(3)
    for game in [game for _ in range(3) for game in sensible_hand(any_game(rng))[0][5:-1:9][:3]]:
        assert evaluate(read_back(view := game.view(game.turn))) == evaluate(view)


def test_three_keys_are_seat_0_before_its_draw_with_every_card_in_play():
    view = View.from_json(SMALL, Rules())
    assert (view.seat, view.turn, view.phase, view.stock_size) == (0, 0, "draw", 42)
    assert [str(move) for move in view.legal_moves()] == ["draw", "take 2"]
    game = view.sample(1)
    assert game.view(0) == view
    assert game.play(make_bot("medium").choose(view)).phase == "play"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hand": None}, "hand"),
        ({"hnad": []}, "hnad"),
        ({"pile": ["7H"]}, "7 of hearts"),
        ({"pile": ["JK"]}, "oker"),
        ({"hand_sizes": [4, 5]}, "has 3 cards, but hand_sizes says 4"),
        ({"hand_sizes": [3]}, "2"),
        ({"hand_sizes": [3, 50]}, "55 cards in all"),
        ({"hand_sizes": [3, True]}, "whole number"),
        ({"hand_sizes": [3, 0]}, "card"),
        ({"stock_size": 43}, "53 cards in all"),
        ({"known": [[], ["7H"]]}, "7 of hearts"),
        ({"known": [["2C"], []]}, "not in its hand"),
        ({"melds": [{"cards": ["2C", "3C", "5C"], "by": [1, 1, 1]}]}, "meld"),
        ({"owed": "KS"}, "could not play the king of spades"),
        ({"history": [[1, "discard 2C"]]}, "do not leave this pile"),
        ({"history": [[1, "draw"]] * 20_001}, "20,000"),
        ({"table_points": [0, 15]}, r"table_points \[0, 0\]"),
        ({"seat": 2}, "seat"),
    ],
)
def test_an_impossible_view_is_refused_with_its_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        View.from_json(SMALL | change, Rules())


def test_any_wrong_value_is_a_value_error():
    rng, refused = random.Random(4), 0
    odd = [None, True, -1, 1, 10**30, 1.5, "", "7H", [], [[]], [None, None], ["x"], [[0]], {}, [{}], [[0, 0]]]
    for game in random_hand(rng, any_game(rng, opening=30))[::-25]:
        for key in (seen := game.view(0).to_json()):
            for value in odd:
                try:
                    View.from_json(seen | {key: value}, game.rules).legal_moves()
                except ValueError:
                    refused += 1
    assert refused > 200
