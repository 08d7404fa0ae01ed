"""Hard as a player."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from rummy500 import Game, MoveError, Rules
from rummy500.bots import make_bot
from rummy500.bots.hard import Hard
from rummy500.rules.model.game import board_of, hands_of
from tests.hard.positions import (
    any_game,
    could_go_out,
    needs_kernel,
    reshuffled,
    sensible_hand,
)


def after_the_turn(game):
    seat = game.turn
    while game.turn == seat:
        game = game.play(Hard(1).choose(game.view(seat)))
    return game


def test_hard_plays_whole_hands_with_listed_moves_under_random_switches():
    rng = random.Random(1)
    for _ in range(4):
        game, hard, medium = any_game(rng), make_bot("hard", 1), make_bot("medium")
        while game.turn is not None:
            move = (medium if game.turn else hard).choose(game.view(game.turn))
            assert game.turn or move in game.legal_moves()
            game = game.play(move)


def test_reshuffling_the_unseen_cards_never_changes_the_move():
    rng, really_changed = random.Random(2), 0
    for _ in range(15):
        game = rng.choice(sensible_hand(any_game(rng))[0][:-1])
        other = reshuffled(game, game.turn, rng)
        really_changed += sorted(map(sorted, hands_of(other))) != sorted(map(sorted, hands_of(game)))
        assert Hard(5).choose(game.view(game.turn)) == Hard(5).choose(other.view(game.turn))
    assert really_changed > 10


def test_a_move_depends_on_no_earlier_call_and_on_no_other_thread():
    views = [game.view(game.turn) for game in sensible_hand(Game.new(seed=3))[0][:16]]
    hard = Hard(-(10**30))
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(hard.choose, views)) == [hard.choose(view) for view in views[::-1]][::-1]


def test_hard_refuses_to_move_out_of_turn():
    with pytest.raises(MoveError, match="not this seat's turn"):
        Hard().choose(Game.new(seed=1).view(1))


@needs_kernel
def test_hard_goes_out_when_that_wins_the_game():
    assert board_of(after_the_turn(could_go_out([496, 380]))).winners == (0,)


@needs_kernel
def test_hard_holds_on_when_going_out_would_lose_the_game():
    assert after_the_turn(could_go_out([0, 0])).turn is None
    assert after_the_turn(could_go_out([470, 475])).turn == 1


@needs_kernel
@pytest.mark.parametrize(("totals", "move"), [([0, 0], "draw"), ([495, 485], "draw"), ([490, 499], "take 1")])
def test_the_totals_decide_whether_to_end_the_hand_on_an_empty_stock(totals, move):
    melds = [{"cards": ["KS", "KH", "KD"], "by": [0] * 3}, {"cards": ["TS", "TH", "TD"], "by": [1] * 3}]
    hands = [["4C", "4D", "9H", "2S", "3H"], ["5S", "6C", "8D", "JH"]]
    where = {"hands": hands, "melds": melds, "pile": ["AS", "AH", "QC", "QD", "JC", "4S"], "totals": totals}
    game = Game.from_position(where, Rules(play_past_stock=True, keep_top_card=True))
    assert str(Hard().choose(game.view(0))) == move
