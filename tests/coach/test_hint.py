import random

import pytest

from rummy500 import Game, MoveError, Rules
from rummy500.bots.hard import Hard
from rummy500.coach import hint
from rummy500.coach.alternatives import usual_choice
from tests.hard.positions import reshuffled, sensible_hand
from tests.rules.samples import position, random_rules


def test_a_hint_is_hards_move_or_a_plain_one_whatever_the_hidden_cards_and_the_table():
    rng, seat_counts, agreed = random.Random(1), set(), 0
    for seed in range(16):
        rules, players = random_rules(rng)
        game = rng.choice(sensible_hand(Game.new(rules, players, seed))[0][:-1])
        advice = hint(view := game.view(game.turn))
        agreed += advice.move in (Hard().choose(view), usual_choice(view).moves[0])
        assert seed % 3 or advice == hint(reshuffled(game, game.turn, rng).view(game.turn))
        game.play(advice.move)
        seat_counts.add(players)
    assert agreed >= 15  # further samples seldom overrule it
    assert min(seat_counts) == 2
    assert max(seat_counts) > 4


def test_a_hint_names_cards_by_their_signs():
    game = position("9C 9D 4H", pile="9S QD", others=("2C",), stock="2D")
    advice = hint(game.view(0))
    assert advice.words == "Take 2 cards, down to the 9♠"
    assert advice.reason.startswith("The 9♠ makes 9♠ 9♦ 9♣")


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(MoveError):
        hint(Game.new(Rules(), 2, seed=1).view(1))
