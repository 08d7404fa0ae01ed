"""What Easy and Medium do, under any rules."""

import random

import pytest

from rummy500 import Game, Rules
from tests.bots.playing import PLAIN_LEVELS, STOCK, last_position, positions, turn_of
from tests.rules.samples import dense_position, played, position

pytestmark = pytest.mark.parametrize("level", PLAIN_LEVELS)

FULL_HAND = ("KD QS 8S 6D 4D JH TS",)
EARLY_IN_THE_HAND = {"stock": STOCK, "others": FULL_HAND}


def test_it_takes_a_top_card_that_makes_a_meld(level):
    game = position("9S 9H 2H 5C KC", pile="JS 9D", **EARLY_IN_THE_HAND)
    assert turn_of(level(), game)[:2] == ["take 1", "meld 9S 9H 9D"]


def test_it_goes_out_when_it_can(level):
    game = position("9S 9H 9D 7H 8H", melds=["4H 5H 6H"], phase="play", **EARLY_IN_THE_HAND)
    for seed in range(10):
        assert last_position(game, [level(seed), None]).view(0).hand == ()


def test_it_keeps_a_discard_where_going_out_needs_one(level):
    game = position("9S 9H 9D 9C", rules="home", phase="play", **EARLY_IN_THE_HAND)
    meld, discard = turn_of(level(), game)
    assert (len(meld.split()), discard[:9]) == (4, "discard 9")


def test_it_takes_a_joker_from_the_pile(level):
    game = position("2H 5C 9D KC", rules="jokers", pile="JS JK", **EARLY_IN_THE_HAND)
    assert turn_of(level(), game)[0].startswith("take")


def test_it_saves_a_joker_while_there_is_time(level):
    game = position("JK 2S 5C 9D KC", rules="jokers", melds=["4H 5H 6H"], phase="play", **EARLY_IN_THE_HAND)
    [move] = turn_of(level(), game)
    assert "JK" not in move


def test_it_plays_a_joker_rather_than_be_caught_with_it(level):
    game = position("JK 2S 5C 9D KC", rules="jokers", melds=["4H 5H 6H"], phase="play", stock=STOCK)
    assert turn_of(level(), game)[0].startswith("layoff 1 JK=")


def test_it_throws_a_joker_only_when_nothing_else_may_go(level):
    jokers_played = 0
    for seed in range(12):
        *games, end = positions(Game.new(Rules.preset("jokers"), 3, seed), [level(seed)] * 3)
        for game, step in zip(games, end.view(0).board.history, strict=True):
            jokers_played += "JK=" in str(step.move)
            if str(step.move) == "discard JK":
                assert [move for move in game.legal_moves() if move.kind == "discard"] == [step.move]
    assert jokers_played > 10


def test_it_uses_the_free_top_card_to_improve_its_hand(level):
    game = position("QH JC 2H 5S 9D", rules="home", pile="QC", stock=STOCK, others=["KD 7S 8S 6D 4D 3H TS"])
    take, discard = turn_of(level(), game)
    assert take == "take 1"
    assert discard in ("discard 2H", "discard 5S", "discard 9D")


def test_it_leaves_a_free_top_card_that_is_of_no_use(level):
    game = position("QH QC 5S 6S 9D 9H", rules="home", pile="2H", **EARLY_IN_THE_HAND)
    assert turn_of(level(), game)[0] == "draw"


@pytest.mark.parametrize("stock", ["", STOCK])
def test_it_does_not_take_back_what_it_threw(level, stock):
    game = position(
        "QH JC QC AS 9D 2H", rules="home", phase="play", stock=stock, others=["KD 7S 5H 3H TS 2S"]
    )
    for card in ("QC", "2H"):
        returned = played(game, f"discard {card}", "take 1", "discard KD", "take 1", "discard AS")
        returned = played(returned, "take 1", f"discard {card}")
        assert str(level().choose(returned.view(0))) == "draw"


def test_cards_are_never_passed_round_until_the_stalemate(level):
    rng = random.Random(2)
    for _ in range(40):
        cards = [rank + suit for rank in "A23456789TJQK" for suit in "SHDC"]
        rng.shuffle(cards)
        start = {
            "hands": [cards[:6], cards[6:12]],
            "pile": cards[12:14],
            "stock": cards[14 : 14 + rng.randrange(3)],
        }
        games = list(positions(Game.from_position(start, Rules.preset("home")), [level(1), level(2)]))
        assert max(game.view(0).board.idle_turns for game in games) <= 5


def test_with_an_empty_stock_it_plays_on_for_a_meld(level):
    game = position("9S 9H 2H 5C KC", rules="home", pile="9D", stock="", others=FULL_HAND)
    assert turn_of(level(), game)[:2] == ["take 1", "meld 9S 9H 9D"]


def test_with_an_empty_stock_it_ends_the_hand_when_the_pile_offers_nothing(level):
    game = position("2H 5C", rules="home", pile="AS", stock="", others=FULL_HAND)
    assert turn_of(level(), game) == ["draw"]


def test_it_goes_out_on_the_other_side_but_not_on_its_partner(level):
    def cards_left(*others):
        game = position("9S 9H 9D 2H", partners=True, phase="play", stock=STOCK, others=others)
        return len(played(game, *turn_of(level(), game)).view(0).hand)

    many = "KD QS 8S 6D 4D JH TS AS AH"
    assert cards_left(many, "5H", "5S") == 0
    assert cards_left("5H", many, "5S") > 0


def test_it_finishes_the_turn_from_any_take_in_a_crowded_position(level):
    rng, takes = random.Random(3), 0
    for _ in range(200):
        game, _ = dense_position(rng)
        for move in game.legal_moves():
            if move.kind == "take":
                takes += 1
                after = game.play(move)
                assert played(after, *turn_of(level(), after)).turn != 0
    assert takes > 150
