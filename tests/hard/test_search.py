"""The options that Hard weighs, and the worlds that it weighs them in."""

import random
from statistics import fmean

import pytest

from rummy500 import Game, Rules
from rummy500.bots.kernel import layout, running
from rummy500.bots.kernel.search import Search
from rummy500.bots.kernel.translate import CARD_AT, bag_of, cards_of, state_of
from rummy500.rules.model.game import hands_of, stock_of
from tests.hard.positions import DENSE_POSITIONS, any_game, needs_kernel, sensible_hand
from tests.rules.samples import dense_turns, played, random_hand

pytestmark = needs_kernel


def worlds_of(view, count):
    Search(view, 1).sample([], count, 10**9)
    return running.instance().get("worlds", layout.State * count)


def worlds_done(search, positions, budget):
    return len(search.sample(positions, 200, budget)[0][layout.LEAD])


def test_every_option_is_a_series_of_listed_moves_that_ends_where_the_kernel_says():
    rng = random.Random(3)
    games = [game for game, _ in dense_turns(seed=3, count=DENSE_POSITIONS)]
    games += [game for _ in range(8) for game in random_hand(rng, any_game(rng))[:-1]]
    for game in games:
        seat = game.turn
        options = Search(game.view(seat), 0).options(6)
        assert options
        for option in options:
            after = game
            for move in option.moves:
                assert move in after.legal_moves()
                after = after.play(move)
            if game.phase == "play":
                assert after.turn != seat
                expected = state_of(after.view(seat))
                for name in ("phase", "piled", "tabled"):
                    assert getattr(option.position, name) == getattr(expected, name), name
                for name in ("points", "known", "melds"):
                    assert getattr(option.position, name)[:] == getattr(expected, name)[:], name


def test_a_world_deals_each_unseen_card_once_and_keeps_what_was_picked_up():
    rng = random.Random(4)
    for _ in range(12):
        game = rng.choice(sensible_hand(any_game(rng))[0][:-1])
        view = game.view(game.turn)
        real = sorted([*stock_of(game), *(card for hand in hands_of(game) for card in hand)])
        for world in worlds_of(view, 5):
            hands = list(map(cards_of, world.hands[: view.board.players], world.hand_twins))
            stock = [CARD_AT[index] for index in world.stock[: view.stock_size]]
            assert sorted([*stock, *(card for hand in hands for card in hand)]) == real
            assert tuple(map(len, hands)) == view.hand_sizes
            assert sorted(hands[view.seat]) == sorted(view.hand)
            assert all(set(known) <= set(hand) for known, hand in zip(view.board.known, hands, strict=True))


def test_the_worlds_hold_more_of_the_real_hidden_cards_than_chance_would():
    hits = by_chance = 0
    for seed in range(30):
        games = sensible_hand(Game.new(Rules(), 2, seed))[0]
        game = games[len(games) // 2]
        view, other = game.view(game.turn), 1 - game.turn
        hidden = set(hands_of(game)[other]) - set(view.board.known[other])
        dealt = [world.hands[other] for world in worlds_of(view, 40)]
        hits += fmean([len(hidden & set(cards_of(hand))) for hand in dealt])
        by_chance += len(hidden) ** 2 / (len(hidden) + view.stock_size)
    assert hits > 1.1 * by_chance


def test_the_stand_ins_for_hidden_cards_are_never_read():
    rng = random.Random(5)
    for _ in range(10):
        game = rng.choice(sensible_hand(any_game(rng))[0][:-1])
        blind, peeking = (Search(game.view(game.turn), 7) for _ in range(2))
        for seat, hand in enumerate(hands_of(game)):
            peeking.state.hands[seat], peeking.state.hand_twins[seat] = bag_of(hand)
        one, other = blind.best(2000, whole_turn=True), peeking.best(2000, whole_turn=True)
        assert (one.moves, one.worth) == (other.moves, other.worth)


def test_the_look_ahead_stops_when_its_budget_is_spent():
    search = Search(played(Game.new(Rules(), 2, 1), "draw").view(0), 0)
    positions = [option.position for option in search.options(3)]
    assert worlds_done(search, positions, 1) == 1
    assert 1 < worlds_done(search, positions, 2000) < 200
    assert worlds_done(search, positions, 10**9) == 200


def test_searches_that_take_turns_do_not_disturb_each_other():
    one, other = (played(Game.new(Rules(), seats, 1), "draw").view(0) for seats in (2, 3))

    def two_samples(meanwhile):
        search = Search(one, 1)
        positions = [option.position for option in search.options()]
        return search.sample(positions, 5, 10**9), meanwhile(), search.sample(positions, 5, 10**9)

    (first, _, second), disturbed = two_samples(list), two_samples(lambda: Search(other, 2).best(2000))
    assert disturbed[0] == first != second == disturbed[2]


def glance_at_a_deal(players):
    search = Search(Game.new(Rules(), players, 1).view(0), 0)
    return search.glance(search.state), running.instance().get("scratch", layout.Scratch)


def test_the_inputs_of_the_largest_table_fit_the_network():
    _, scratch = glance_at_a_deal(8)
    assert 0 < scratch.slot <= layout.INPUTS


def test_the_kernel_runs_a_network_as_numpy_does():
    pytest.importorskip("numba")
    import numpy as np

    from kernel_source.features import POINTS_PER_OUTPUT
    from rummy500.bots.kernel.files import WEIGHTS
    from training import learner, weights

    lead, scratch = glance_at_a_deal(2)
    in_numpy = learner.Learner(weights.load(WEIGHTS)[layout.CLASSIC]).forward(
        np.array([scratch.inputs[: layout.INPUTS]])
    )
    assert lead == pytest.approx(in_numpy[0] * POINTS_PER_OUTPUT, abs=1e-3)
