"""A sample is faithful to the view, and to nothing else."""

import random
from collections import Counter

import pytest

from rummy500 import Game, Rules
from rummy500.rules.model.game import board_of, hands_of, stock_of
from tests.hard.positions import reshuffled
from tests.rules.samples import dense_turns, played, position, random_hand, random_rules


@pytest.fixture(scope="module")
def games():
    """From whole hands under random switches and seat counts, with some that owe a card and each end."""
    rng, found = random.Random(1), []
    for _ in range(40):
        hand = random_hand(rng, Game.new(*random_rules(rng), rng.getrandbits(32)))
        found += [*rng.choices(hand, k=4), *[game for game in hand if board_of(game).owed][:2], hand[-1]]
    return found


def loose_cards(game):
    return Counter(sum(hands_of(game), stock_of(game)))


def test_a_sample_looks_the_same_to_its_seat_and_holds_the_same_cards(games):
    for game in games:
        for seat in range(board_of(game).players):
            view = game.view(seat)
            sample = view.sample(seat)
            assert sample.view(seat) == view
            assert loose_cards(sample) == loose_cards(game)
            assert all(
                Counter(k) <= Counter(h) for k, h in zip(view.board.known, hands_of(sample), strict=True)
            )
            assert seat != game.turn or sample.legal_moves() == game.legal_moves()


def test_a_sample_depends_on_no_hidden_card(games):
    rng, really_changed = random.Random(2), 0
    for game in (game for game in games if game.turn is not None):
        seat = rng.randrange(board_of(game).players)
        other = reshuffled(game, seat, rng)
        really_changed += hands_of(other) != hands_of(game)
        assert game.view(seat).sample(7) == other.view(seat).sample(7)
    assert really_changed > 100


def test_a_sample_can_be_played_to_its_end_even_if_another_seat_owes_a_card(games):
    owing = [game for game, _ in dense_turns(seed=4, count=60) if board_of(game).owed]
    rng = random.Random(3)
    assert len(owing) > 30
    for game in (*owing, *(game for game in games if board_of(game).owed)):
        view = game.view((game.turn + 1) % board_of(game).players)
        sample = view.sample(1)
        assert sample.view(view.seat) == view
        assert sample.legal_moves()
    assert random_hand(rng, sample)[-1].turn is None


def test_each_hidden_card_is_as_likely_as_any_to_be_in_a_hand():
    view = Game.new(seed=1).view(0)
    counts = Counter(card for seed in range(1100) for card in hands_of(view.sample(seed))[1])
    assert len(counts) == 44
    assert 125 < min(counts.values()) <= max(counts.values()) < 225  # 175 each, give or take 12


def test_later_hands_follow_the_samples_seed_and_not_the_games():
    ends = [played(position("2C", phase="play"), "discard 2C").view(0).sample(seed) for seed in (1, 1, "one")]
    assert ends[0].next_hand() == ends[1].next_hand() != ends[2].next_hand()
    end = random_hand(random.Random(1), Game.new(Rules(), 2, seed=1))[-1]
    assert hands_of(end.view(0).sample(1).next_hand()) != hands_of(end.next_hand())


@pytest.mark.parametrize("seed", [None, 1.5, b"1"])
def test_a_seed_is_a_whole_number_or_text(seed):
    with pytest.raises(ValueError, match="whole number or text"):
        Game.new().view(0).sample(seed)
