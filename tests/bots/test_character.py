"""What sets the levels apart."""

import pytest

from rummy500 import Rules
from rummy500.bots.arena.match import Match
from rummy500.bots.arena.results import mean_and_interval
from rummy500.bots.easy import Easy
from rummy500.bots.hard import Hard
from rummy500.bots.medium import Medium
from tests.bots.playing import STOCK, turn_of
from tests.rules.samples import played, position

OTHERS = ["KD QS 8S 6D 4D JH TS"]
SOUND_LEVELS = [Medium]


def test_easy_misses_the_deep_take_that_the_others_make():
    game = position("KS KH 2H 5C", pile="KC 3S 9D 7H 4S", stock=STOCK, others=OTHERS)
    assert {turn_of(Easy(seed), game)[0] for seed in range(20)} == {"draw"}
    assert [turn_of(level(), game)[0] for level in SOUND_LEVELS] == ["take 5"]


def test_easy_misses_some_layoffs_but_never_throws_one():
    game = position("7H 2S KC 9D", melds=["4H 5H 6H"], phase="play", stock=STOCK, others=OTHERS)
    turns = {tuple(turn_of(Easy(seed), game)) for seed in range(20)}
    assert turns == {("layoff 1 7H", "discard KC"), ("discard KC",)}
    game = position("KH 2S 5C 9D", melds=["TH JH QH"], phase="play", stock=STOCK, others=["KD QS 8S"])
    assert {turn_of(Easy(seed), game)[0] for seed in range(20)} == {"layoff 1 KH"}


def test_only_easy_completes_a_meld_in_the_pile():
    game = position("KC 2H 5S 9D", pile="KS 7H KH", phase="play", stock=STOCK, others=["QS 8S"])
    assert turn_of(Easy(), game) == ["discard KC"]
    assert all(turn_of(level(), game) != ["discard KC"] for level in SOUND_LEVELS)


@pytest.mark.parametrize("level", SOUND_LEVELS)
def test_the_last_discard_of_a_hand_is_the_dearest_card(level):
    game = position("AC 2H 5S 9D", pile="AS AH", phase="play", stock="", others=OTHERS)
    assert turn_of(level(), game) == ["discard AC"]


@pytest.mark.parametrize("level", SOUND_LEVELS)
def test_a_high_pair_is_kept_early_and_shed_late(level):
    def discard(**more):
        return turn_of(level(), position("KS KH 2H 5S", phase="play", **more))[0]

    assert discard(stock=STOCK, others=OTHERS) in ("discard 2H", "discard 5S")
    assert discard(stock="2C", others=["QS"]) in ("discard KS", "discard KH")


@pytest.mark.parametrize("level", SOUND_LEVELS)
def test_on_an_empty_stock_a_dear_card_is_swapped_before_the_hand_is_ended(level):
    game = position("AS 9D", rules="home", pile="2H", stock="", others=OTHERS)
    assert turn_of(level(), game) == ["take 1", "discard AS"]


def test_hard_holds_back_the_card_that_a_rival_was_seen_to_need():
    def discard(picked_up):
        game = position("KC", pile=f"5S {picked_up}", turn=1, stock=f"KH {STOCK}", others=["5H 5D 9S 9H"])
        game = played(game, "take 3", "meld 5S 5H 5D", "discard 9S", "draw")
        return turn_of(Hard(), game)

    assert discard("JC QC") == ["discard KH"]
    assert discard("JH QH") == ["discard KC"]


@pytest.mark.parametrize(
    ("first", "second", "preset", "players", "deals"),
    [
        ("medium", "easy", "standard", 2, 30),
        ("medium", "easy", "jokers", 3, 20),
        ("medium", "easy", "home", 6, 5),
        ("sharp", "medium", "standard", 2, 60),
        ("tough", "medium", "standard", 6, 25),
    ],
)
def test_a_level_beats_the_one_below_beyond_the_interval(first, second, preset, players, deals):
    played_deals = Match(first, second, Rules.preset(preset), players).play(range(deals))
    lead, interval = mean_and_interval([deal.lead for deal in played_deals])
    assert lead > interval
