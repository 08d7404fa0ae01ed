"""Rules, games and views as Python values, and what may be passed to make them."""

import hashlib
import json
import pickle
import random
import subprocess
import sys

import numpy as np
import pytest

from rummy500 import Game, Rules
from rummy500.rules.model.game import origin_of
from rummy500.rules.model.rule_set import read_rules, spell_rules
from tests.rules.samples import notation, random_hand, random_rules


def test_importing_the_library_loads_the_rules_and_the_standard_library_alone():
    code = "import sys; before = set(sys.modules); import rummy500; print(*set(sys.modules) - before)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    foreign = [name for name in loaded.split() if name.split(".")[0] not in sys.stdlib_module_names]
    assert {".".join(name.split(".")[:2]) for name in foreign} == {
        "rummy500",
        "rummy500.rules",
        "rummy500.text",
    }


def test_the_presets():
    assert Rules.preset("standard") == Rules()
    both = {"keep_top_card": True, "play_past_stock": True}
    assert Rules.preset("jokers") == Rules(hand_size_for_two=13, jokers=2, big_sets=True, low_ace=2, **both)
    assert Rules.preset("home") == Rules(low_ace=5, fives=True, last_discard=True, **both)


@pytest.mark.parametrize(
    ("switch", "value"),
    [
        *(("target", value) for value in (49, 5001, 500.0, "500", None)),
        *(("hand_size", 4), ("hand_size", 11), ("hand_size_for_two", 16), ("jokers", 3), ("jokers", True)),
        *(("low_ace", 3), ("fives", 1), ("fives", "no"), ("colour", 1)),
    ],
)
def test_a_bad_switch_is_named(switch, value):
    with pytest.raises(ValueError, match=switch):
        Rules.preset("standard", **{switch: value})


def test_rules_are_read_as_they_are_spelt():
    assert spell_rules(Rules.preset("home", target=250, fives=False)) == "home target=250 fives=no"
    for seed in range(50):
        rules, _ = random_rules(random.Random(seed))
        assert read_rules(spell_rules(rules).split()) == rules


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"players": 1}, "2 to 8"),
        ({"players": 9}, "2 to 8"),
        ({"players": "2"}, "2 to 8"),
        ({"rules": Rules(partners=True), "players": 6}, "exactly four"),
        ({"rules": "standard"}, "Rules.preset"),
        ({"seed": 1.5}, "A seed"),
    ],
)
def test_a_game_that_cannot_start_says_why(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Game.new(**arguments)


def test_a_seed_shuffles_by_the_documented_method():
    fresh = [rank + suit for suit in "SHDC" for rank in "A23456789TJQK"]
    deck = sorted(fresh, key=lambda card: hashlib.sha256(f"7/1/{fresh.index(card)}".encode()).digest())
    game = Game.new(seed=7)
    assert (game.view(0).hand, game.view(1).hand) == (tuple(deck[0:14:2]), tuple(deck[1:14:2]))
    assert game.view(0).to_json()["pile"] == [deck[14]]
    assert game.play("draw").view(0).hand[-1] == deck[15]
    assert Game.new(seed=np.int64(7)) == game


def test_without_a_seed_pythons_own_generator_plays_no_part():
    decks = set()
    for _ in range(3):
        random.seed(1)
        decks.add(origin_of(Game.new()).deck)
    assert len(decks) == 3


@pytest.mark.parametrize("seat", [-1, 2, None, "0", True])
def test_only_a_seat_has_a_view(seat):
    with pytest.raises(ValueError, match="no seat"):
        Game.new(seed=1).view(seat)


def test_games_views_and_moves_are_values():
    rng = random.Random(3)
    for game in random_hand(rng, Game.new(Rules.preset("jokers"), 3, seed=3))[::9]:
        view, moves = game.view(0), game.legal_moves()
        for value in (game, view, game.rules, *moves[:3]):
            copy = pickle.loads(pickle.dumps(value))
            assert (copy, hash(copy)) == (value, hash(value))
        assert json.loads(json.dumps(view.to_json())) == view.to_json()
        assert view.legal_moves() == (moves if game.turn == 0 else [])
        for move in moves[:3]:
            assert game.play(pickle.loads(pickle.dumps(move))) == game.play(move)


def test_nothing_handed_out_changes_a_game():
    game = Game.new(seed=1).play("draw")
    game.legal_moves().clear()
    game.view(0).to_json()["hand"].clear()
    for value, name in [(game, "phase"), (game, "score"), (game.view(0), "hand"), (game.rules, "target")]:
        with pytest.raises(AttributeError):
            setattr(value, name, None)
    assert game == Game.new(seed=1).play("draw")
    assert len(game.legal_moves()) >= 8


def test_a_game_prints_no_cards():
    assert repr(Game.new(seed=1)) == "<Game hand=1 phase='draw' turn=0 totals=(0, 0)>"


def meld(cards, by=(0, 0, 0)):
    return {"melds": [{"cards": cards.split(), "by": list(by)}]}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hands": [["2C"]]}, "2 to 8"),
        ({"hands": [["2C"], []]}, "every seat holds a card"),
        ({"hands": ["2C", "3C"]}, "must be a list"),
        ({"hands": [["2C"], [None]]}, "not a card"),
        ({"hands": [["2C"], ["JK=5H"]]}, "declared joker"),
        ({"stock": ["2C"]}, "2 of clubs more often"),
        ({"pile": ["JK", "JK"]}, "joker more often"),
        ({"pile": ["4H"] * 10**5}, "at most"),
        ({"turn": 2}, "no seat 2"),
        ({"phase": "hand_over"}, "phase"),
        ({"totals": [0]}, "totals"),
        ({"totals": [0, 1.5]}, "totals"),
        ({"discards": []}, "no key 'discards'"),
        ({"melds": [["4H", "5H", "6H"]]}, "'cards' and 'by'"),
        (meld("4H 5H 7H"), "not a meld"),
        (meld("4H JK 6H"), "jokers declared"),
        (meld("2C 2H 2S"), "2 of clubs more often"),
        (meld("4H 5H 6H", by=(0, 0)), "one seat in 'by'"),
        (meld("4H 5H 6H", by=(0, 0, 2)), "no seat 2"),
    ],
)
def test_an_impossible_position_says_why(changes, cause):
    with pytest.raises(ValueError, match=cause):
        Game.from_position({"hands": [["2C"], ["3C"]]} | changes, Rules(jokers=1))


def test_a_position_is_read_kindly_and_a_meld_belongs_to_whoever_put_down_most():
    def game(by):
        hands = [["7♥", "10c"], ["3C"]]
        position = {"hands": hands, "phase": "play", **meld("6h 4h 5h", by)}
        return Game.from_position(position, Rules(meld_before_layoff=True))

    assert game((1, 0, 0)).view(0).to_json()["melds"] == [{"cards": ["4H", "5H", "6H"], "by": [0, 0, 1]}]
    assert "layoff 1 7H" in notation(game((1, 0, 0)))
    assert "layoff 1 7H" not in notation(game((0, 1, 1)))


def test_numpy_whole_numbers_read_like_plain_ones():
    game = Game.new(Rules.preset("standard", target=np.int64(250)), np.int8(3), np.int32(1))
    plain = Game.new(Rules.preset("standard", target=250), 3, 1)
    assert json.dumps(game.view(np.int64(2)).to_json()) == json.dumps(plain.view(2).to_json())
    assert type(game.rules.target) is int
