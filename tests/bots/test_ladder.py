"""What sets the levels between Easy, Medium and Hard apart."""

import pytest

from rummy500 import Game, Rules
from rummy500.bots import make_bot
from rummy500.bots.levels import LEVELS
from tests.hard.positions import without_kernel


def first_move(level, hand, pile, seed):
    hands, stock = [hand.split(), ["2C", "5D"]], ["AH", "3D", "9C", "8H", "TS", "7D"]
    position = {"hands": hands, "pile": pile.split(), "stock": stock}
    return str(make_bot(level, seed).choose(Game.from_position(position).view(0)))


def test_casual_sees_the_top_of_the_pile_and_seldom_more():
    def takes(level, pile):
        return sum(first_move(level, "KS KH 4C", pile, seed) != "draw" for seed in range(110))

    assert takes("casual", "KD 2H") == takes("medium", "KD 2H 6C 3S") == 110
    assert 3 <= takes("casual", "KD 2H 6C 3S") <= 20


@pytest.mark.parametrize(("preset", "players"), [("jokers", 2), ("jokers", 3), ("home", 4)])
@pytest.mark.parametrize("level", ["sharp", "tough"])
def test_it_plays_whole_hands_and_throws_no_joker_that_it_could_keep(level, preset, players):
    for seed in range(3):
        game = Game.new(Rules.preset(preset), players, seed)
        while game.turn is not None:
            view = game.view(game.turn)
            move = make_bot(level, seed).choose(view)
            assert move in view.legal_moves()
            assert str(move) != "discard JK" or len(set(view.hand)) <= 2
            game = game.play(move)


@without_kernel()
def test_without_the_kernel_the_upper_levels_play_as_medium_and_the_log_says_so_once(caplog):
    game, played = Game.new(players=5, seed=3), {level: [] for level in LEVELS}
    while game.turn is not None:
        for level, moves in played.items():
            moves.append(make_bot(level, 1).choose(game.view(game.turn)))
        game = game.play(played["easy"][-1])
    assert [level for level in LEVELS if played[level] == played["medium"]] == list(LEVELS)[2:]
    (line,) = caplog.text.splitlines()
    assert "play as Medium" in line
