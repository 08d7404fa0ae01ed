"""A move depends on the view and the seed: not on hidden cards, and not on earlier calls."""

import random
from dataclasses import replace

import pytest

from rummy500 import Game
from rummy500.rules.model.cards import without
from tests.bots.playing import PLAIN_LEVELS, positions
from tests.rules.samples import random_rules


def reshuffled(game, rng):
    """The same game for the mover, with every card that it cannot see dealt again."""
    known = game._board.known
    shown = [hand if seat == game.turn else known[seat] for seat, hand in enumerate(game._hands)]
    hidden = [card for hand, cards in zip(game._hands, shown, strict=True) for card in without(hand, cards)]
    hidden += game._stock
    rng.shuffle(hidden)
    hands = tuple(
        cards + tuple(hidden.pop() for _ in range(len(hand) - len(cards)))
        for hand, cards in zip(game._hands, shown, strict=True)
    )
    return replace(
        game, _hands=hands, _stock=tuple(hidden), _origin=game._origin._replace(deck=(), seed=None)
    )


@pytest.mark.parametrize("level", PLAIN_LEVELS)
def test_a_new_bot_makes_the_same_move_after_the_unseen_cards_are_reshuffled(level):
    rng, changed = random.Random(1), 0
    for seed in range(8):
        rules, players = random_rules(rng)
        *games, end = positions(Game.new(rules, players, seed), [level(seed)] * players)
        for game, step in zip(games, end.view(0).board.history, strict=True):
            assert step.move in game.legal_moves()
            other = reshuffled(game, rng)
            changed += other._hands != game._hands
            assert level(seed).choose(other.view(other.turn)) == step.move
    assert changed > 200
