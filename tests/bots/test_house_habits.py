"""What Easy and Medium do under each of the house rules."""

import pytest

from tests.bots.playing import PLAIN_LEVELS, turn_of
from tests.rules.samples import played, position

pytestmark = pytest.mark.parametrize("level", PLAIN_LEVELS)

STOCK = "2C 3C 4C 6C 7C 8C 2D 3D 7D 8D TD JD AD AC"
EARLY = {"stock": STOCK, "others": ("KD JC 8S 6D 4D JH TS",), "phase": "play"}
LATE = {"stock": STOCK, "others": ("KD",), "phase": "play"}


def turns_of(level, game):
    """The turn under several seeds, since ties and Easy's oversights go by the seed."""
    return [turn_of(level(seed), game) for seed in range(6)]


def discards_of(level, game):
    return {turn[-1].removeprefix("discard ") for turn in turns_of(level, game)}


def test_it_calls_before_it_draws(level):
    game = position("2S 9C KH", others=("7H 5S",), melds=["4H 5H 6H"], rummy_call=True, turn=1, phase="play")
    assert turn_of(level(), played(game, "discard 7H"))[:2] == ["rummy 1 7H", "draw"]


def test_it_takes_a_card_that_makes_a_meld_rather_than_call_it(level):
    game = position(
        "7S 7C KH 2S", others=("7H 5S",), melds=["4H 5H 6H"], rummy_call=True, turn=1, phase="play"
    )
    assert turn_of(level(), played(game, "discard 7H"))[:2] == ["take 1", "meld 7S 7H 7C"]


def test_it_keeps_a_card_that_could_be_called(level):
    table = {"melds": ["TH JH QH"], "meld_before_layoff": True, "rummy_call": True}
    assert "KH" not in discards_of(level, position("KH 2S 2H", **table, **LATE))


def test_it_swaps_a_joker_and_goes_out_with_it(level):
    game = position("5H 9S 9H 2S", rules="jokers", melds=["4H JK=5H 6H"], joker_swap=True, **EARLY)
    assert turn_of(level(), game) == ["swap 1 5H", "meld 9S 9H JK=9", "discard 2S"]


def test_it_swaps_for_a_joker_to_keep(level):
    game = position("5H 9S KH 2S 5C", rules="jokers", melds=["4H JK=5H 6H"], joker_swap=True, **EARLY)
    assert {turn[0] for turn in turns_of(level, game)} == {"swap 1 5H"}


def test_it_floats_rather_than_break_its_last_meld(level):
    assert turn_of(level(), position("9S 9H 9D", floating=True, **EARLY)) == ["meld 9S 9H 9D"]


def test_it_goes_out_rather_than_float_for_a_few_points(level):
    meld, discard = turn_of(level(), position("5S 5H 5D 5C", floating=True, **EARLY))
    assert (len(meld.split()), discard[:9]) == (4, "discard 5")


def test_it_floats_rather_than_throw_a_dear_last_card(level):
    game = position("QS", melds=["QH QD QC"], floating=True, spade_queen=50, **EARLY)
    assert turn_of(level(), game) == ["layoff 1 QS"]


def test_afloat_it_draws_and_goes_out(level):
    game = position("9S 9H 9D", floating=True, pile="5S 5H", **EARLY)
    game = played(game, "meld 9S 9H 9D", "draw", "discard KD")
    assert turn_of(level(), game) == ["draw", "discard 3C"]


def test_it_adds_melds_up_to_an_opening(level):
    turn = turn_of(level(), position("5S 5H 5D 7H 8H 9H KC 2S", opening=30, **EARLY))
    assert sorted(turn[:2]) == ["meld 5S 5H 5D", "meld 7H 8H 9H"]


def test_it_keeps_a_meld_that_is_still_too_small_to_open_with(level):
    game = position("QH KH AH 2S 2H 5S 5C", opening=40, **EARLY)
    assert discards_of(level, game) <= {"2S", "2H", "5S", "5C"}


def test_it_melds_round_the_corner(level):
    game = position("KH AH 2H 5S 9C", round_the_corner=True, **EARLY)
    assert turn_of(level(), game)[0] == "meld KH AH 2H"


def test_it_keeps_a_pair_that_lies_round_the_corner(level):
    assert discards_of(level, position("KH 2H 5S 9C", round_the_corner=True, **EARLY)) <= {"5S", "9C"}


def test_it_is_not_caught_with_a_dear_queen(level):
    game = position("QS QH 5S 9C", spade_queen=50, **LATE | {"stock": "2C"})
    assert discards_of(level, game) == {"QS"}


def test_it_keeps_a_dear_queen_with_her_mate_while_there_is_time(level):
    assert discards_of(level, position("QS QH 5S 9C", spade_queen=50, **EARLY)) <= {"5S", "9C"}


def test_it_saves_a_dear_joker_while_there_is_time_and_plays_it_before_the_end(level):
    table = {"rules": "jokers", "melds": ["4H 5H 6H"], "joker_points": 50}
    assert "JK" not in turn_of(level(), position("JK 2S 5C 9D KC", **table, **EARLY))[0]
    assert "JK" in turn_of(level(), position("JK 2S 5C 9D KC", **table, **LATE))[0]


def test_it_throws_a_dear_joker_that_the_end_of_the_hand_would_catch(level):
    game = position("JK 2S 9D KC", jokers=2, joker_points=50, stock="", phase="play")
    assert turn_of(level(), game) == ["discard JK"]
