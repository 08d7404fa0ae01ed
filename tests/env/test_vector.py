"""The vector environment and `policy_bot`, against the rules library."""

import random
from contextlib import suppress

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.wrappers import vector as wrappers

from rummy500 import Game, MoveError, Rules
from rummy500.bots.kernel.layout import BATCH, State
from rummy500.bots.kernel.translate import CARD_AT, cards_of
from rummy500.env import policy_bot, vector
from rummy500.rules.model.game import board_of, stock_of
from rummy500.rules.model.rule_set import side_of
from tests.hard.positions import DENSE_POSITIONS, any_game, needs_kernel, reshuffled
from tests.hard.test_kernel_rules import whole_state
from tests.rules.samples import dense_turns, played, position, random_hand, random_rules

pytestmark = needs_kernel
DRAW, FINISH = 210, 215


class Undecided(Exception):
    pass


def follow(view, path):
    """The move that these actions make, or else the observation and the mask after them."""
    actions = iter(path)

    def policy(*shown):
        with suppress(StopIteration):
            return next(actions)
        raise Undecided(*shown)

    try:
        return policy_bot(policy).choose(view)
    except Undecided as undecided:
        return undecided.args


def reachable(view):
    """Every move that an allowed path makes. Each set of parts is tried in one order."""
    moves, tried, paths = set(), set(), [()]
    while paths:
        path = paths.pop()
        if hasattr(result := follow(view, path), "kind"):
            moves.add(result)
            continue
        assert result[1].any(), (path, view.to_json())
        for action in np.flatnonzero(result[1]).tolist():
            assert action not in path
            if (parts := frozenset((*path, action))) not in tried:
                tried.add(parts)
                paths.append((*path, action))
    return moves


def any_action(rng, masks):
    return (rng.random(masks.shape) * masks).argmax(-1)


def steps(hands, count, seed=1):
    rng, (observations, info) = np.random.default_rng(0), hands.reset(seed=seed)
    seen = [(observations, info["action_mask"])]
    for _ in range(count):
        *outcome, info = hands.step(any_action(rng, info["action_mask"]))
        seen.append((*outcome, info["action_mask"]))
    return seen


def same(first, second):
    return all(
        np.array_equal(a, b) for x, y in zip(first, second, strict=True) for a, b in zip(x, y, strict=True)
    )


def kernel_of(hands):
    return hands._batches[0]


def dealt_game(hands, rules):
    s = kernel_of(hands).memory.tables[0]
    held = [cards_of(s.hands[seat], s.hand_twins[seat]) for seat in range(s.players)]
    stock = [CARD_AT[index] for index in reversed(s.stock[: s.stock_size])]
    return Game.from_position({"hands": held, "stock": stock, "pile": [CARD_AT[s.pile[0]]]}, rules)


def test_the_allowed_paths_make_the_legal_moves_and_no_other():
    rng = random.Random(1)
    games = [game for game, _ in dense_turns(2, DENSE_POSITIONS // 2)]
    games += [game for _ in range(6) for game in random_hand(rng, any_game(rng, rummy_call=True))[:-1:3]]
    kinds = set()
    for game in games:
        if game.turn is not None and len(legal := game.legal_moves()) < 150:
            assert reachable(game.view(game.turn)) == set(legal), game.view(game.turn).to_json()
            kinds |= {move.kind for move in legal}
    assert kinds == {"draw", "take", "meld", "layoff", "discard", "swap", "rummy"}


@pytest.mark.parametrize(
    "game",
    [
        position("AH 4C", melds=["2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"], phase="play"),
        position("JK 4C", melds=["2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"], phase="play", rules="jokers"),
        position("9S 9H 4C", pile="9D KS 9D 2C", two_decks=True),
        position("9S 9S 9H 9D JK JK 4C", phase="play", rules="jokers", two_decks=True),
        position("8H 4C", melds=["5H 6H 7H", "5H 6H 7H", "8S 8D 8C"], phase="play", two_decks=True),
    ],
)
def test_moves_of_the_same_cards_are_told_apart(game):
    assert reachable(game.view(0)) == set(game.legal_moves())


def test_the_actions_have_the_numbers_in_the_docs():
    game = position("5H 6H 7H 8H KC", pile="4H 2S")
    assert [str(follow(game.view(0), [action])) for action in (DRAW, 16)] == ["draw", "take 2"]
    view = played(game, "draw").view(0)
    assert str(follow(view, [53 + 51])) == "discard KC"
    assert str(follow(view, [106 + 17, FINISH])) == "meld 5H 6H 7H"
    assert str(follow(view, [106 + 17, 106 + 20])) == "meld 5H 6H 7H 8H"


def test_a_hand_of_self_play_is_the_librarys_hand_and_a_policy_bot_sees_the_same():
    rng, chance = random.Random(3), np.random.default_rng(3)
    for _ in range(DENSE_POSITIONS // 8):
        rules, players = random_rules(rng)
        hands = vector(1, rules, players, opponent=None)
        now = [*hands.reset(seed=rng.getrandbits(32))]
        game = dealt_game(hands, rules)

        def policy(observation, mask, hands=hands, now=now):
            assert hands.observation_space.contains(now[0])
            assert np.array_equal(observation, now[0][0])
            assert np.array_equal(mask, now[-1]["action_mask"][0])
            now[:] = hands.step(action := any_action(chance, mask[None]))
            return action[0]

        while game.turn is not None:
            assert now[-1]["seat"][0] == game.turn
            game = game.play(policy_bot(policy).choose(game.view(game.turn)))
        totals, (_, rewards, ended, _, info) = game.view(0).to_json()["totals"], now
        for seat, total in enumerate(totals):
            rivals = [
                each for other, each in enumerate(totals) if side_of(rules, other) != side_of(rules, seat)
            ]
            assert info["rewards"][0, seat] == pytest.approx(total - np.mean(rivals), abs=1e-3)
        assert (ended[0], rewards[0]) == (True, info["rewards"][0, info["seat"][0]])


def shown_in(hands, game, action):
    """What the environment returns, once its one hand is this game."""
    hands.reset(seed=1)
    kernel_of(hands).memory.tables[0] = whole_state(game)
    kernel_of(hands).episodes["seat"], kernel_of(hands).masks[0, action] = game.turn, 1
    observations, *_, info = hands.step([action])
    return observations, info["action_mask"], State.from_buffer_copy(kernel_of(hands).memory.tables[0])


def test_reshuffling_the_hidden_cards_changes_no_observation():
    rng, compared = random.Random(4), 0
    for _ in range(12):
        games = random_hand(rng, any_game(rng))
        hands = vector(1, games[0].rules, len(games[0].view(0).hand_sizes), opponent=None)
        for game in games[:-1]:
            _, mask = follow(game.view(game.turn), [])
            for action in np.flatnonzero(mask[:53]).tolist()[:1]:  # a take, after which the same seat moves
                twin = reshuffled(game, game.turn, rng)
                *real, s = shown_in(hands, game, action)
                *other, t = shown_in(hands, twin, action)
                assert same([real], [other])
                compared += s.hands[:] != t.hands[:]
    assert compared > 30


def test_tough_does_not_look_at_the_learners_cards():
    hands, rng = vector(1), random.Random(5)
    for seed in range(25):
        game = Game.new(seed=seed).play("draw")
        (card, *held), (top, *stock) = game.view(0).hand, stock_of(game)
        unseen = rng.sample(held + stock, len(held + stock))
        twin = Game(board_of(game), ((card, *unseen[:7]), game.view(1).hand), (top, *unseen[7:]))
        s, t = (shown_in(hands, each, 53 + CARD_AT.index(card))[2] for each in (game, twin))
        assert (s.hands[1], s.pile[: s.pile_size]) == (t.hands[1], t.pile[: t.pile_size])
        assert s.hands[0] != t.hands[0]


@pytest.mark.parametrize("opponent", ["random", "tough", None])
def test_a_seed_repeats_and_belongs_to_its_hand_alone(opponent):
    first = steps(hands := vector(6, Rules.preset("jokers"), 3, opponent), 150)
    assert same(first, steps(hands, 150))
    assert not same(first, steps(hands, 150, seed=2))
    assert np.array_equal(hands.reset(seed=[3, 2, 1, 9, 9, 9])[0][:3], first[0][0][2::-1])
    assert not np.array_equal(vector(6).reset()[0], vector(6).reset()[0])


def test_a_batch_may_be_larger_than_one_kernel():
    large = steps(vector(BATCH + 2, opponent=None), 3)
    assert np.array_equal(large[0][0][-2:], vector(2, opponent=None).reset(seed=1 + BATCH)[0])
    assert not np.array_equal(large[-1][0][-1], large[0][0][-1])


@pytest.mark.parametrize(("opponent", "count", "lead"), [("tough", 32, -60), ("hard", 2, -40)])
def test_the_opponents_beat_random_play(opponent, count, lead, haste):
    ends = [rewards[ended] for _, rewards, ended, *_ in steps(vector(count, opponent=opponent), 120)[1:]]
    assert np.concatenate(ends).mean() < lead


def test_the_step_after_an_end_deals_anew_whatever_its_action():
    hands, rng, ends = vector(8, opponent="random"), np.random.default_rng(1), 0
    (_, info), ended = hands.reset(seed=1), np.zeros(8, bool)
    for _ in range(200):
        actions, had_ended = np.where(ended, 77, any_action(rng, info["action_mask"])), ended
        observations, rewards, ended, truncated, info = hands.step(actions)
        assert not any(each.any() for each in (truncated, rewards[~ended], ended[had_ended]))
        assert (observations[had_ended, :53].sum(1) == 7).all()
        ends += had_ended.sum()
    assert ends > 8


def test_gymnasiums_wrappers_work():
    counted = wrappers.RecordEpisodeStatistics(vector(4, opponent="random"))
    hands = wrappers.DictInfoToList(wrappers.NormalizeReward(wrappers.NormalizeObservation(counted)))
    rng, (_, infos) = np.random.default_rng(1), hands.reset(seed=1)
    for _ in range(200):
        masks = np.stack([info["action_mask"] for info in infos])
        _, _, ended, _, infos = hands.step(any_action(rng, masks))
        for info, has_ended in zip(infos, ended, strict=True):
            assert not has_ended or info["episode"]["r"] == info["rewards"][info["seat"]]
    assert counted.episode_count > 4
    hands.step(hands.action_space.sample(tuple(info["action_mask"] for info in infos)))


@pytest.mark.parametrize("wrong", [53, -1, 254, 254 + DRAW, 2**40])
def test_a_forbidden_action_changes_nothing(wrong):
    hands, twin = vector(3, opponent=None), vector(3, opponent=None)
    assert np.array_equal(hands.reset(seed=1)[0], twin.reset(seed=1)[0])
    with pytest.raises(MoveError, match=f"action {wrong} is forbidden in hand 2 .* allows .*210"):
        hands.step([DRAW, DRAW, wrong])
    assert np.array_equal(hands.step([DRAW] * 3)[0], twin.step([DRAW] * 3)[0])


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: vector(0), "num_envs"),
        (lambda: vector(2, opponent="medium"), "opponent"),
        (lambda: vector(2, players=9), "8"),
        (lambda: vector(2, "standard"), "Rules"),
        (lambda: vector(2).reset(seed=-1), "seed"),
        (lambda: vector(2).reset(seed=[1]), "one for each hand"),
        (lambda: policy_bot(3), "function"),
        (lambda: policy_bot(lambda *_: 53).choose(Game.new(seed=1).view(0)), "53 is forbidden"),
        (lambda: policy_bot(lambda *_: 210.0).choose(Game.new(seed=1).view(0)), "210.0 is forbidden"),
    ],
)
def test_a_slip_is_named(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()


def test_a_step_needs_a_reset_and_an_action_for_each_hand():
    with pytest.raises(ResetNeeded):
        (hands := vector(2)).step([DRAW, DRAW])
    hands.reset()
    for actions in ([DRAW], [210.0, 210.0]):
        with pytest.raises(ValueError, match="2 whole numbers"):
            hands.step(actions)
