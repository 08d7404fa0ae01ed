"""`evaluate`, with the kernel and without it."""

import math
import random

import pytest

from rummy500 import Game, MoveError, Rules
from rummy500.bots import evaluate, make_bot
from rummy500.rules.model.game import board_of
from tests.hard.positions import could_go_out, needs_kernel, reshuffled, sensible_hand, without_kernel
from tests.rules.samples import dense_turns, played, position, random_hand, random_rules


def assert_whole_decisions(game):
    options = evaluate(game.view(game.turn))
    assert 0 < len({tuple(option.moves) for option in options}) == len(options) <= 8
    for moves, lead, error in options:
        after = game
        for move in moves:
            assert move in after.legal_moves()
            after = after.play(move)
        assert len(moves) == 1 if game.phase == "draw" else after.turn != game.turn
        assert 0 <= error < 100
        assert abs(lead) < 1000


def test_options_are_whole_legal_decisions_under_any_rules_and_seats():
    rng = random.Random(1)
    for _ in range(15):
        assert_whole_decisions(
            rng.choice(random_hand(rng, Game.new(*random_rules(rng), rng.random().hex()))[:-1])
        )


@without_kernel()
def test_without_the_kernel_it_gives_mediums_decision_and_no_figure():
    for game, _ in dense_turns(seed=5, count=40):
        ((moves, lead, error),) = evaluate(view := game.view(0))
        assert moves[0] == make_bot("medium").choose(view)
        assert (played(game, *moves).turn, played(game, *moves).phase) != (0, game.phase)
        assert math.isnan(lead)
        assert math.isnan(error)


def test_the_best_comes_first_and_a_blunder_well_behind():
    where = {"others": ("2C 5D 8S JC 4D",), "stock": "3S 6C 9D TC 7S 4S 6H 8D", "phase": "play"}
    options = evaluate(position("KH 3D 7C 9S", pile="AH QH 5C TD", **where).view(0))
    assert [option.lead for option in options] == sorted((option.lead for option in options), reverse=True)
    assert list(map(str, options[-1].moves)) == ["discard KH"]
    assert options[0].lead - options[-1].lead > 10


@needs_kernel
def test_a_lead_is_in_points_and_its_error_covers_another_seeds():
    view = played(Game.new(seed=1), "draw").view(0)
    one, other = ({tuple(moves): rest for moves, *rest in evaluate(view, seed)} for seed in (1, "two"))
    assert one != other
    assert all(abs(one[key][0] - other[key][0]) < one[key][1] + other[key][1] for key in one)
    game = position("KC", others=("2C 5D",), melds=("KS KH KD",), phase="play")
    laying_off, discarding = evaluate(game.view(0))
    assert laying_off.lead - discarding.lead == pytest.approx(10)


@needs_kernel
def test_near_the_target_the_best_is_the_likeliest_to_win():
    game = could_go_out([470, 475])
    assert played(game, *evaluate(game.view(0))[0].moves).turn == 1


@pytest.mark.parametrize("players", [3, 6])
def test_it_depends_on_no_hidden_card(players):
    game = sensible_hand(Game.new(Rules.preset("jokers"), players, seed=2))[0][9]
    other = reshuffled(game, game.turn, random.Random(1))
    assert board_of(other) == board_of(game)
    assert evaluate(game.view(game.turn), 3) == evaluate(other.view(game.turn), 3)


def test_refusals_name_their_cause():
    game = Game.new(seed=1)
    with pytest.raises(MoveError, match="not this seat's turn"):
        evaluate(game.view(1))
    with pytest.raises(ValueError, match="takes a view"):
        evaluate(game)
    with pytest.raises(ValueError, match="whole number or text"):
        evaluate(game.view(0), None)
