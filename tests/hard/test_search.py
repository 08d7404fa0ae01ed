"""The options that Hard weighs, and the worlds that it weighs them in."""

import random

import numpy as np
import pytest

from rummy500 import Game, Rules
from rummy500.bots import warmup
from rummy500.rules.game import board_of, hands_of, stock_of
from tests.hard.positions import one_deck_game, sensible_hand
from tests.rules.samples import dense_turns, played, random_hand

pytestmark = pytest.mark.skipif(not warmup.available(), reason="needs numba")


@pytest.fixture(scope="module")
def kernel():
    assert warmup.wait()
    import rummy500.bots.kernel.search

    return rummy500.bots.kernel


def worlds_of(kernel, view, count):
    worlds, (scratch, _) = kernel.layout.blank(kernel.layout.STATE, count), kernel.layout.workspace(1)
    reader = kernel.weights.load(kernel.weights.SHIPPED)["reader"]
    kernel.entries.deal_worlds(kernel.translate.state_of(view), reader, scratch, worlds)
    return worlds


def test_every_option_is_a_series_of_listed_moves_that_ends_where_the_kernel_says(kernel):
    rng = random.Random(3)
    games = [game for game, _ in dense_turns(seed=3, count=250) if board_of(game).players <= 4]
    games += [game for _ in range(8) for game in random_hand(rng, one_deck_game(rng))[:-1]]
    for game in games:
        seat = game.turn
        options = kernel.search.Search(game.view(seat), 0).options(6)
        assert options
        for option in options:
            after = game
            for move in option.moves:
                assert move in after.legal_moves()
                after = after.play(move)
            if game.phase == "play":
                assert after.turn != seat
                expected = kernel.translate.state_of(after.view(seat))
                for name in ("phase", "points", "piled", "tabled", "known", "melds"):
                    assert option.position[name].tolist() == expected[name].tolist(), name


def test_a_world_deals_each_unseen_card_once_and_keeps_what_was_picked_up(kernel):
    rng, cards_of = random.Random(4), kernel.translate.cards_of
    for _ in range(12):
        game = rng.choice(sensible_hand(one_deck_game(rng))[0][:-1])
        view = game.view(game.turn)
        real = sorted([*stock_of(game), *(card for hand in hands_of(game) for card in hand)])
        for world in worlds_of(kernel, view, 5):
            hands = [cards_of(int(hand)) for hand in world["hands"][: view.board.players]]
            stock = [kernel.translate.CARD_AT[index] for index in world["stock"][: view.stock_size]]
            assert sorted([*stock, *(card for hand in hands for card in hand)]) == real
            assert tuple(map(len, hands)) == view.hand_sizes
            assert sorted(hands[view.seat]) == sorted(view.hand)
            assert all(set(known) <= set(hand) for known, hand in zip(view.board.known, hands, strict=True))


def test_the_worlds_hold_more_of_the_real_hidden_cards_than_chance_would(kernel):
    hits = by_chance = 0
    for seed in range(30):
        games = sensible_hand(Game.new(Rules(), 2, seed))[0]
        game = games[len(games) // 2]
        view, other = game.view(game.turn), 1 - game.turn
        hidden = set(hands_of(game)[other]) - set(view.board.known[other])
        dealt = worlds_of(kernel, view, 40)["hands"][:, other]
        hits += np.mean([len(hidden & set(kernel.translate.cards_of(int(hand)))) for hand in dealt])
        by_chance += len(hidden) ** 2 / (len(hidden) + view.stock_size)
    assert hits > 1.1 * by_chance


def test_the_stand_ins_for_hidden_cards_are_never_read(kernel):
    rng = random.Random(5)
    for _ in range(10):
        game = rng.choice(sensible_hand(one_deck_game(rng))[0][:-1])
        blind, peeking = (kernel.search.Search(game.view(game.turn), 7) for _ in range(2))
        peeking.state["hands"][: board_of(game).players] = list(map(kernel.translate.word_of, hands_of(game)))
        one, other = blind.best(2000, whole_turn=True), peeking.best(2000, whole_turn=True)
        assert (one.moves, one.worth) == (other.moves, other.worth)


def test_the_look_ahead_stops_when_its_budget_is_spent(kernel):
    search = kernel.search.Search(played(Game.new(Rules(), 2, 1), "draw").view(0), 0)
    positions = [option.position for option in search.options(3)]
    assert len(search.sample(positions, 200, 1)) == 1
    assert 1 < len(search.sample(positions, 200, 2000)) < 200
    assert len(search.sample(positions, 200, 10**9)) == 200


def test_the_inputs_of_the_largest_table_fit_the_network(kernel):
    s, (scratch, _) = kernel.translate.state_of(Game.new(Rules(), 4, 1).view(0)), kernel.layout.workspace(0)
    kernel.entries.glance(s, kernel.weights.load(kernel.weights.SHIPPED)["general"], scratch, 0)
    assert 0 < scratch["slot"] <= kernel.layout.INPUTS


def test_the_kernel_runs_a_network_as_numpy_does(kernel):
    from training.learner import Learner

    network = kernel.weights.load(kernel.weights.SHIPPED)["standard"]
    s, (scratch, _) = kernel.translate.state_of(Game.new(Rules(), 2, 1).view(0)), kernel.layout.workspace(0)
    lead = kernel.entries.glance(s, network, scratch, 0)
    in_numpy = Learner(network).forward(scratch["inputs"][None])[0] * kernel.features.POINTS_PER_OUTPUT
    assert lead == pytest.approx(in_numpy, abs=1e-3)
