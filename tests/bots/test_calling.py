"""How the levels call "Rummy!"."""

import pytest

from rummy500.bots import make_bot
from rummy500.bots.levels import LEVELS, call_for
from tests.rules.samples import played, position


def after_discarding(card, others=("KD QS 2S", "4D JH TS"), melds=("4H 5H 6H",)):
    game = position(
        f"{card} 9C KC",
        others=others,
        melds=melds,
        rummy_call=True,
        stock="2C 3C 4C 6C 8C 2D 3D 8D TD JD AD AC",
        phase="play",
    )
    return played(game, f"discard {card}")


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_misses_its_share_of_calls_out_of_turn(level):
    view = after_discarding("7H").view(2)
    calls = [call_for(level, seed, view) for seed in range(400)]
    assert {str(call) for call in calls if call} == {"rummy 1 7H"}
    assert calls.count(None) / 4 == pytest.approx(LEVELS[level].missed_calls, rel=0.25)


@pytest.mark.parametrize("level", LEVELS)
def test_in_turn_choose_makes_and_misses_the_same_calls(level):
    view = after_discarding("7H").view(1)
    for seed in ("a", "b", "c", 1, 2, 3, 4, 5):
        move = make_bot(level, seed).choose(view)
        assert call_for(level, seed, view) == (move if move.kind == "rummy" else None)


def test_nobody_calls_a_misfit_or_their_own_discard():
    assert call_for("hard", 0, after_discarding("8H").view(2)) is None
    assert call_for("hard", 0, after_discarding("7H").view(0)) is None


def test_the_card_goes_where_the_caller_can_follow_it():
    game = after_discarding("7H", others=("KD QS", "8H JS"), melds=("7S 7D 7C", "4H 5H 6H"))
    assert [str(call_for("hard", 0, game.view(seat))) for seat in (1, 2)] == ["rummy 1 7H", "rummy 2 7H"]


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_the_next_player_takes_the_card_instead_to_go_out(level):
    view = after_discarding("7H", others=("KD", "4D JH TS")).view(1)
    assert str(make_bot(level).choose(view)) == "take 1"
