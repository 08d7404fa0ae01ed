"""The kernel's club player, who stands for the other seats of a large table."""

import pytest

from rummy500 import Game, Rules
from rummy500.bots import make_bot
from rummy500.bots.kernel import running
from rummy500.bots.kernel.layout import State
from rummy500.bots.kernel.search import Search
from tests.hard.positions import needs_kernel

pytestmark = needs_kernel


@pytest.mark.parametrize("preset", ["standard", "jokers", "home"])
def test_by_habit_a_seat_mostly_plays_as_medium_does(preset):
    medium, agreed = make_bot("medium", 1), []
    for seed in range(2):
        game = Game.new(Rules.preset(preset), 6, seed)
        while (seat := game.turn) is not None:
            search, move = Search(game.view(seat), 1), medium.choose(game.view(seat))
            search.state.habitual = 1 << seat
            agreed.append(move in search.options(1)[0].moves)
            game = game.play(move)
    assert sum(agreed) > 0.75 * len(agreed)


@pytest.mark.parametrize(("players", "by_habit"), [(4, False), (5, True)])
def test_only_at_a_large_table_are_other_seats_guessed_to_go_by_habit(players, by_habit):
    game = Game.new(players=players, seed=1)
    search = Search(game.view(game.turn), 1)
    search.sample([search.options()[0].position], 8, 10**9)
    seats = [world.habitual for world in running.instance().get("worlds", State * 8)]
    assert any(seats[1::2]) == by_habit
    assert not any(seats[::2])
    assert not any(mask >> game.turn & 1 for mask in seats)
