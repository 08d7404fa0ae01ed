"""Worked cases, one rule each."""

import pytest

from rummy500 import Game, MoveError, Rules
from tests.rules.samples import notation, played, position

TWO_TO_KING = "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS"
FIVE_SEATS = ("KD", "QD", "JD", "TD")


def seen(game, key):
    return game.view(0).to_json()[key]


def test_a_take_brings_every_card_above_and_owes_the_deepest():
    game = position("9S 9H 4C", pile="2C 9D KS 5H").play("take 3")
    assert game.view(0).hand == ("9S", "9H", "4C", "9D", "KS", "5H")
    assert (seen(game, "pile"), seen(game, "owed")) == (["2C"], "9D")
    assert notation(game) == ["meld 9S 9H 9D"]
    assert seen(played(game, "meld 9S 9H 9D", "discard KS"), "known") == [["5H"], []]


def test_a_chain_of_layoffs_reaches_the_owed_card():
    game = position("7C 8C 2H", pile="9C", melds=["4C 5C 6C", "7S 7H 7D"]).play("take 1")
    assert notation(game) == ["layoff 1 7C", "meld 7C 8C 9C"]


def test_a_chain_may_reach_an_ace_at_either_end():
    assert "take 1" in notation(position("2C 9H", pile="AC", melds=["3C 4C 5C"]))
    assert "take 1" in notation(position("KC 9H", pile="AC", melds=["TC JC QC"]))
    assert "take 1" not in notation(position("2C 9H", pile="KC", melds=["3C 4C 5C"]))


def test_either_twin_pays_the_debt():
    game = position("7C 2H", pile="7C", melds=["4C 5C 6C"], others=FIVE_SEATS)
    assert notation(played(game, "take 1", "layoff 1 7C")) == ["discard 2H", "discard 7C"]


def test_a_free_card_and_its_twin_stay_until_nothing_else_is_held():
    game = position("9H 7C", rules="jokers", pile="9H", melds=["4C 5C 6C"], others=FIVE_SEATS).play("take 1")
    assert notation(game) == ["discard 7C", "layoff 1 7C"]
    assert notation(game.play("layoff 1 7C")) == ["discard 9H"]


def test_a_joker_that_stands_for_the_owed_card_does_not_pay():
    game = position("JK 9S 9H 2C", rules="jokers", pile="7C KS", melds=["4C 5C 6C"]).play("take 2")
    assert "layoff 1 JK=7C" not in notation(game)
    assert seen(game.play("meld 9S 9H JK"), "owed") == "7C"


def test_a_taken_joker_is_owed_like_any_card():
    assert notation(position("2C 9H", rules="jokers", pile="JK KS")) == ["draw", "take 1"]
    game = position("2C 4C", rules="jokers", pile="JK KS").play("take 2")
    assert notation(game) == ["meld 2C JK=3C 4C"]


def test_a_full_run_takes_nothing_more():
    game = position("AS JK 2H", rules="jokers", melds=[TWO_TO_KING], phase="play")
    layoffs = [move for move in notation(game) if move.startswith("layoff")]
    assert layoffs == ["layoff 1 AS", "layoff 1 AS low", "layoff 1 JK=AS", "layoff 1 JK=AS low"]
    assert notation(game.play("layoff 1 AS")) == ["discard 2H", "discard JK"]


@pytest.mark.parametrize(("ending", "points"), [("", 99), (" high", 99), (" low", 85)])
def test_the_ace_of_a_full_run_goes_high_unless_told(ending, points):
    game = position(f"AS {TWO_TO_KING} 2H", phase="play").play(f"meld AS {TWO_TO_KING}{ending}")
    assert seen(game, "table_points") == [points, 0]


def test_a_partners_meld_does_not_allow_a_layoff():
    table = [{"cards": ["4C", "5C", "6C"], "by": [2, 2, 2]}]
    hands = [["7C", "2H"], ["KD"], ["QD"], ["JD"]]
    rules = Rules(partners=True, meld_before_layoff=True)
    game = Game.from_position({"hands": hands, "melds": table, "phase": "play"}, rules)
    assert notation(game) == ["discard 2H", "discard 7C"]


def test_the_turn_that_draws_the_last_card_is_the_last():
    game = played(position("9H 4C", stock="2S"), "draw", "discard 9H")
    assert (game.phase, seen(game, "totals"), seen(game, "revealed")) == (
        "hand_over",
        [-6, -10],
        [["4C", "2S"], ["KD"]],
    )


def test_past_the_stock_the_hand_ends_with_a_draw():
    game = played(position("9H 4C", stock="2S", play_past_stock=True), "draw", "discard 9H")
    assert (game.phase, game.turn) == ("draw", 1)
    assert game.play("draw").phase == "hand_over"


def idle(game, turns):
    for _ in range(turns):
        game = game.play("take 1")
        game = game.play(game.legal_moves()[-1])
    return game


@pytest.mark.parametrize("turn", [("draw",), ("take 1", "layoff 1 7C")])
def test_a_draw_or_a_play_starts_the_stalemate_count_again(turn):
    game = position("7C 2H 2S", rules="jokers", pile="9H", melds=["4C 5C 6C"], others=("KD QH",))
    game = idle(game, 18)
    game = played(game, *turn)
    game = idle(game.play(game.legal_moves()[-1]), 19)
    assert game.phase == "draw"
    assert idle(game, 1).phase == "hand_over"


def test_after_a_tie_the_next_clear_lead_wins_even_below_the_target():
    game = position("9H", phase="play", totals=[50, 60], target=50).play("discard 9H")
    assert (game.phase, seen(game, "totals")) == ("hand_over", [50, 50])
    game = game.next_hand()
    while game.turn is not None:
        game = game.play("draw")
        game = game.play(f"discard {game.view(game.turn).hand[-1]}")
    totals = seen(game, "totals")
    assert max(totals) < 50
    assert seen(game, "winners") == [seat for seat in (0, 1) if totals[seat] > totals[1 - seat]]


@pytest.mark.parametrize(
    ("rules", "down", "held"), [("standard", 6, 15 + 9 + 10), ("jokers", 7, 34), ("home", 15, 15 + 5 + 10)]
)
def test_card_values_follow_the_preset(rules, down, held):
    game = position("AH 2H 3H 4C", rules=rules, phase="play", others=("AS 9S TS",))
    assert seen(played(game, "meld AH 2H 3H", "discard 4C"), "totals") == [down, -held]


def test_only_a_finished_hand_has_a_next():
    with pytest.raises(MoveError, match="not over yet"):
        Game.new(seed=1).next_hand()
    with pytest.raises(MoveError, match="game is over"):
        position("9H", phase="play", totals=[490, 0], melds=[], target=490).play("discard 9H").next_hand()
