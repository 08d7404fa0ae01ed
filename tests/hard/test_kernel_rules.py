"""The shipped kernel's copy of the rules against the rules library, move for move."""

import random
from collections import Counter
from ctypes import Array, c_int64
from itertools import pairwise

import pytest

from rummy500.bots.kernel import layout, running
from rummy500.bots.kernel.translate import CARD_AT, INDEX, bag_of, row_as_move, state_of
from rummy500.rules.model.game import board_of, hands_of, stock_of
from rummy500.rules.model.rule_set import SWITCHES, side_of
from tests.hard.positions import DENSE_POSITIONS, any_game, needs_kernel
from tests.rules.samples import dense_turns, played, position

pytestmark = needs_kernel
ROW = c_int64 * 4
# The library keeps none of these. When a hand ends, it also forgets the kept card.
UNCOMPARED = ("added", "swapped", "stock", "pile", "endgame")
AT_THE_END = ("kept", "totals", "playoff")


def whole_state(game):
    s, stock = state_of(game.view(0)), stock_of(game)
    for seat, hand in enumerate(hands_of(game)):
        s.hands[seat], s.hand_twins[seat] = bag_of(hand)
    s.stock[: len(stock)] = [INDEX[card] for card in reversed(stock)]
    return s


def play(s, seat, *row):
    """The state after a move, and seat 0's lead in it."""
    (kernel := running.instance()).put("state", s)
    kernel.put("moves", ROW(*row))
    lead = kernel.call("make", seat)
    return kernel.get("state", layout.State), lead


def same_moves(s, game):
    """Checks every seat's list of moves, and returns the kernel's row for each move and seat."""
    found, kernel = {}, running.instance()
    kernel.put("state", s)
    for seat in range(s.players):
        count = int(kernel.call("legal", seat))
        rows, view = [row[:] for row in kernel.get("moves", ROW * count)], game.view(seat)
        listed = [row_as_move(s, *row) for row in rows]
        assert sorted(map(str, listed)) == sorted(map(str, view.legal_moves())), view.to_json()
        found |= {(move, seat): (seat, *row) for move, row in zip(listed, rows, strict=True)}
    return found


def assert_same_position(s, game):
    expected = whole_state(game)
    skipped = UNCOMPARED + (AT_THE_END if game.turn is None else ())
    for name, _ in layout.State._fields_:
        found, wanted = getattr(s, name), getattr(expected, name)
        assert name in skipped or (found[:] == wanted[:] if isinstance(found, Array) else found == wanted), (
            name
        )
    assert [CARD_AT[index] for index in s.pile[: s.pile_size]] == list(board_of(game).pile)


def play_in_step(game, pick):
    s = whole_state(game)
    while rows := same_moves(s, game):
        move = pick(sorted(rows))
        s, lead = play(s, *rows[move])
        assert_same_position(s, game := game.play(*move))
    return lead, game


def test_the_kernel_plays_every_switch():
    assert set(SWITCHES) - set(layout.SWITCHES) == {"hand_size", "hand_size_for_two"}, (
        "which only the deal needs"
    )


def test_random_hands_under_random_switches():
    rng, endings = random.Random(1), set()
    for _ in range(DENSE_POSITIONS // 4):
        lead, game = play_in_step(any_game(rng), rng.choice)
        board = board_of(game)
        endings.add(board.ending)
        rivals = [total for seat, total in enumerate(board.totals) if side_of(game.rules, seat)]
        assert lead == pytest.approx(board.totals[0] - sum(rivals) / len(rivals))
    assert endings >= {"out", "stock"}


def test_hands_full_of_calls_swaps_and_floating():
    def eagerly(choices):
        plays = [choice for choice in choices if choice[0].kind in ("swap", "rummy", "meld", "layoff")]
        return rng.choice(plays if plays and rng.random() < 0.6 else choices)

    rng, seen = random.Random(6), Counter()
    for _ in range(60):
        game = any_game(rng, jokers=2, joker_swap=True, rummy_call=True, floating=True)
        history = board_of(play_in_step(game, eagerly)[1]).history
        for before, step in pairwise(history):
            in_turn = step.seat == (before.seat + 1) % board_of(game).players
            seen[step.move.kind if in_turn or step.move.kind != "rummy" else "out of turn"] += 1
            seen["floated"] += in_turn and before.move.kind in ("meld", "layoff")
    assert min(seen[kind] for kind in ("swap", "rummy", "out of turn", "floated")) >= 5, seen


CHEAP = {"opening": 50, "joker_points": 15, "spade_queen": 10}


@pytest.mark.parametrize("fixed", [{}, CHEAP, {"opening": 0, "round_the_corner": True, "jokers": 2}])
def test_positions_where_nearly_all_cards_fit_together(fixed):
    rng, checked = random.Random(2), 0
    for game, _ in dense_turns(seed=2, count=DENSE_POSITIONS, **fixed):
        s = whole_state(game)
        move, row = rng.choice(sorted(same_moves(s, game).items()))
        assert_same_position(play(s, *row)[0], game.play(*move))
        checked += 1
    assert checked > 300


@pytest.mark.parametrize("opening", [[], ["meld 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"]])
def test_an_ace_at_either_end_of_a_full_run(opening):
    hearts = " ".join(rank + "H" for rank in "A23456789TJQK")
    game = played(position(f"{hearts} JK JK 5C", rules="jokers", phase="play"), *opening)
    assert any(move.end == "low" for move, _ in same_moves(whole_state(game), game))


def test_a_stalemate():
    def only_swap(choices):
        return next((choice for choice in choices if choice[0].kind in ("take", "discard")), None)

    game = position("2C 9D", others=("5H KS",), pile="7S", rules="home")
    _, end = play_in_step(game, only_swap)
    assert board_of(end).ending == "stalemate"
