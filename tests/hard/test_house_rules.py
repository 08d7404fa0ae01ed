"""What Hard's look-ahead does under each of the house rules."""

from statistics import fmean

import pytest

from rummy500.bots import evaluate, make_bot
from rummy500.bots.kernel.layout import LEAD
from rummy500.bots.kernel.search import Search
from rummy500.coach.stories import last_stories
from tests.bots.playing import turn_of
from tests.hard.positions import needs_kernel
from tests.rules.samples import played, position

pytestmark = needs_kernel

EARLY = {
    "stock": "2C 3C 4C 6C 7C 8C 2D 3D 7D 8D TD JD AD AC",
    "others": ("KD JC 8S 6D 4D JH TS",),
    "phase": "play",
}
HARD = make_bot("hard")


def test_it_opens_round_the_corner_and_with_twins():
    last_turn = {"stock": "", "phase": "play", "opening": 50, "round_the_corner": True, "two_decks": True}
    turn = turn_of(HARD, position("KH AH 2H KH KS KC 5D", **last_turn))
    assert sorted(turn) == ["discard 5D", "meld KH AH 2H", "meld KS KH KC"]


def test_it_swaps_a_joker():
    game = position("5H 9S 9H 2S", rules="jokers", melds=["4H JK=5H 6H"], joker_swap=True, **EARLY)
    assert "swap 1 5H" in turn_of(HARD, game)


def test_it_floats_for_a_dear_card_but_goes_out_for_a_bonus():
    table = {"melds": ["QH QD QC"], "floating": True, **EARLY}
    assert turn_of(HARD, position("QS", spade_queen=50, **table)) == ["layoff 1 QS"]
    risky = {"others": ("KD",), "melds": ["QH QD QC", "4H 5H 6H", "4S 5S 6S", "9H 9S 9D"]}
    assert turn_of(HARD, position("QS", out_bonus=50, **table | risky)) == ["discard QS"]


def test_it_is_not_caught_with_a_dear_queen_or_joker():
    assert turn_of(HARD, position("QS AH 5S", spade_queen=50, stock="", phase="play")) == ["discard QS"]
    game = position("JK 2S 9D KC", rules="jokers", joker_points=50, melds=["4H 5H 6H"], phase="play")
    assert "JK" in turn_of(HARD, game)[0]


def test_going_out_counts_its_bonus():
    leads = [evaluate(position("2S", out_bonus=bonus, **EARLY).view(0))[0].lead for bonus in (0, 50)]
    assert leads[1] - leads[0] == pytest.approx(50, abs=4)  # the guesses at the rival's cards differ


@pytest.mark.parametrize(("last", "out", "points"), [("discard 7H", True, 0), ("layoff 1 7H", False, 7)])
def test_a_story_tells_going_out_from_floating_and_leaves_the_bonus_off_the_table(last, out, points):
    view = position("7H", melds=["4H 5H 6H"], floating=True, out_bonus=50, stock="", phase="play").view(0)
    search = Search(view, 0)
    [ending] = [option.position for option in search.options() if str(option.moves[-1]) == last]
    [[story]] = last_stories(view, search.sample([ending], 1, 10**9))
    assert (story.over, story.own.out, story.own.points) == (True, out, points)


def lead_after_throwing_a_king_that_fits(rummy_call):
    """Seat 1 has not melded, so it cannot use the king, and its draw ends the hand. Seat 2 has."""
    table = {"meld_before_layoff": True, "play_past_stock": True, "rummy_call": rummy_call, "phase": "play"}
    game = position("KH 2S", others=("9C", "TH JH QH 5D 7C"), stock="3C", turn=2, **table)
    search = Search(played(game, "meld TH JH QH", "discard 5D", "draw").view(0), 0)
    [thrown] = [option.position for option in search.options() if str(option.moves[-1]) == "discard KH"]
    [figures] = search.sample([thrown], 200, 10**9)
    return fmean(figures[LEAD])


def test_inside_the_look_ahead_a_seat_calls_out_of_turn():
    quiet, called = map(lead_after_throwing_a_king_that_fits, (False, True))
    assert quiet - called == pytest.approx(10 / 2, abs=1.5)


def test_evaluate_begins_with_the_call_that_hard_makes():
    game = position("2S 9C KH", others=("7H 5S",), melds=["4H 5H 6H"], rummy_call=True, turn=1, phase="play")
    view = played(game, "discard 7H").view(0)
    assert (
        list(map(str, evaluate(view)[0].moves)) == [str(HARD.choose(view)), "draw"] == ["rummy 1 7H", "draw"]
    )
