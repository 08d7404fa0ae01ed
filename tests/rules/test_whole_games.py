"""What must hold at every move of every game, under all presets, switches and seat counts."""

import random
from collections import Counter
from itertools import pairwise

import pytest

from rummy500 import Game, Rules
from tests.rules.brute_force import worth
from tests.rules.samples import PRESETS, deck_for, random_hand, random_rules

SET_UPS = [(Rules.preset(name, target=50), players) for name in PRESETS for players in range(2, 9)]
SET_UPS += [random_rules(random.Random(seed)) for seed in range(30)]


@pytest.mark.parametrize("seed", range(len(SET_UPS)))
def test_random_play_keeps_every_rule(seed):
    rng, (rules, players) = random.Random(seed), SET_UPS[seed]
    game = Game.new(rules, players, seed)
    for number in range(2):
        dealt = game.view(0).to_json()
        assert dealt["turn"] == number % players
        assert dealt["hand_sizes"] == [rules.hand_size_for_two if players == 2 else rules.hand_size] * players
        assert (len(dealt["pile"]), dealt["melds"], dealt["history"]) == (1, [], [])
        games = random_hand(rng, game)
        for before, after in pairwise(games):
            check_move(before, after)
        for game in (*games[::10], games[-1]):
            check_cards(game, players)
        check_scores(game, dealt["totals"])
        if game.phase == "game_over":
            break
        game = game.next_hand()


def check_move(before, after):
    step = after.view(0).board.history[-1]
    seat, kind = step.seat, step.move.kind
    was, now = before.view(seat), after.view(seat)
    assert seat == before.turn or kind == "rummy"
    assert before.play(str(step.move), seat=seat) == after
    spent = Counter(label[:2] for label in step.move.cards if kind != "rummy")
    known = Counter(was.board.known[seat] + step.taken) - spent + Counter(["JK"] * (kind == "swap"))
    assert Counter(now.board.known[seat]) == known
    assert known <= Counter(now.hand)
    if after.turn is not None:
        turn_ends = kind == "discard" or (kind != "rummy" and not now.hand)
        assert after.turn == (before.turn + turn_ends) % len(now.hand_sizes)
        assert now.hand or (now.rules.floating and kind != "discard")
        assert now.revealed is None
        assert now.sample(0).view(seat) == now


def check_cards(game, players):
    seen = game.view(0).to_json()
    hands = [card for seat in range(players) for card in game.view(seat).hand]
    table = [label[:2] for meld in seen["melds"] for label in meld["cards"]]
    assert Counter(hands + table + seen["pile"] + list(game._stock)) == Counter(deck_for(game.rules, players))
    assert seen["stock_size"] == len(game._stock)


def check_scores(game, carried):
    """Adds up the hand again from its history and the cards left."""
    rules, seen = game.rules, game.view(0).to_json()
    seats = range(len(carried))
    assert (seen["turn"], seen["owed"]) == (None, None)
    down, labels = [0] * len(seats), [Counter() for _ in seats]
    for meld in seen["melds"]:
        for label, seat in zip(meld["cards"], meld["by"], strict=True):
            down[seat] += worth(rules, label, meld["cards"])
            labels[seat][label] += 1
    for seat, move in seen["history"]:
        if move.startswith(("meld", "layoff", "rummy")):
            labels[seat].subtract(word for word in move.split() if word.isupper())
    swaps = sum(move.startswith("swap") for _, move in seen["history"])
    assert [sum(counts.values()) for counts in labels] == [0] * len(seats)
    assert sum(abs(count) for counts in labels for count in counts.values()) <= 2 * swaps
    assert seen["table_points"] == down
    scores = [down[seat] - sum(worth(rules, card) for card in seen["revealed"][seat]) for seat in seats]
    seat, last = seen["history"][-1]
    if not seen["revealed"][seat] and (last.startswith("discard") or not rules.floating):
        scores[seat] += rules.out_bonus
    gains = [scores[seat] + (scores[seat ^ 2] if rules.partners else 0) for seat in seats]
    totals = [total + gain for total, gain in zip(carried, gains, strict=True)]
    assert seen["totals"] == totals
    leaders = [seat for seat in seats if totals[seat] == max(totals)]
    decided = max(totals + carried) >= rules.target and len(leaders) == 1 + rules.partners
    assert (seen["phase"], seen["winners"]) == (("game_over", leaders) if decided else ("hand_over", []))


@pytest.mark.parametrize("players", [2, 5, 8])
def test_players_who_never_draw_or_play_reach_a_stalemate(players):
    game, turns = Game.new(Rules.preset("jokers"), players, seed=players), 0
    while game.turn is not None:
        game = game.play("take 1")
        game, turns = game.play(game.legal_moves()[-1]), turns + 1
    assert turns == 10 * players


@pytest.mark.parametrize("seed", range(10))
def test_a_view_does_not_depend_on_hidden_cards(seed):
    rng = random.Random(seed)
    rules, players = random_rules(rng)
    game = rng.choice(random_hand(rng, Game.new(rules, players, seed))[:-1])
    seat = rng.randrange(players)
    hidden = [card for other in range(players) if other != seat for card in game._hands[other]]
    hidden = iter(rng.sample(hidden + list(game._stock), len(hidden) + len(game._stock)))
    hands = tuple(
        hand if other == seat else tuple(next(hidden) for _ in hand) for other, hand in enumerate(game._hands)
    )
    assert Game(game._board, hands, tuple(hidden)).view(seat) == game.view(seat)
