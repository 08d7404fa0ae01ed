"""Plays hands of the network against itself, and turns them into examples for the value network."""

import math

import numpy as np

from kernel_source.calls import answer_discard
from kernel_source.cards import random_below, random_share
from kernel_source.dealing import deal
from kernel_source.features import POINTS_PER_OUTPUT, describe
from kernel_source.jit import compiled, entry
from kernel_source.moves import final_lead
from kernel_source.policy import best_option, list_options, play_option, position_after
from rummy500.bots.kernel.layout import DRAWING, INPUTS, OVER, Array, Network, Scratch

LONGEST_HAND = 2000  # decisions
EXAMPLE = np.dtype([("seat", "i8"), ("settled", "f8"), ("best", "f8"), ("chosen", "f8"), ("target", "f8")])

_TRACE = 0.7  # the lambda of TD(lambda), for each half of a turn
_HABITUAL = 0.85  # of the other seats, at a mixed table
_USUAL_NOISE, _RARE_NOISE = 0.4, 10.0  # points
_RARE_FOR_DRAWS, _RARE_FOR_PLAYS = 0.1, 0.03


@compiled
def explore(scratch: Scratch, count: int, drawing: bool) -> int:
    """An option picked with noise, so that the network also learns what its second choices are worth."""
    rare = random_share(scratch) < (_RARE_FOR_DRAWS if drawing else _RARE_FOR_PLAYS)
    noise = _RARE_NOISE if rare else _USUAL_NOISE
    best, most = 0, -1e9
    for option in range(count):
        worth = scratch.option_worth[option] - noise * math.log(-math.log(random_share(scratch)))
        if worth > most:
            best, most = option, worth
    return best


@compiled
def copy_inputs(scratch: Scratch, inputs: Array, row: int) -> None:
    for column in range(INPUTS):
        inputs[row, column] = scratch.inputs[column]


@entry
def play_for_values(
    tables: Array,
    hand_sizes: Array,
    network: Network,
    rival: Network,
    has_rival: bool,
    mixed: float,
    scratch: Scratch,
    work: Array,
    live: Array,
    inputs: Array,
    examples: Array,
) -> tuple[int, int]:
    """Fills `inputs` and `examples` from hands at random tables. Returns the rows and hands used.

    With a rival, that plays all the seats but one, and learns nothing. Nor do the seats that go by
    habit, as most do in the `mixed` share of the hands.
    """
    rows = hands = 0
    s = live[0]
    while rows + LONGEST_HAND <= len(examples):
        table, first = random_below(scratch, len(tables)), rows
        live[0] = tables[table]
        deal(s, scratch, hand_sizes[table])
        learner = random_below(scratch, s.players)
        if mixed and random_share(scratch) < mixed:
            for seat in range(s.players):
                s.habitual |= (seat != learner and random_share(scratch) < _HABITUAL) << seat
        while s.phase != OVER and rows < first + LONGEST_HAND:
            if (has_rival and s.mover != learner) or s.habitual >> s.mover & 1:
                option = best_option(scratch, list_options(s, rival, scratch, work, False))
                live[0] = play_option(s, scratch, work, option)
                answer_discard(s, scratch)
                continue
            count = list_options(s, network, scratch, work, False)
            option, example = explore(scratch, count, s.phase == DRAWING), examples[rows]
            example.seat, example.chosen = s.mover, scratch.option_worth[option]
            example.best = scratch.option_worth[best_option(scratch, count)]
            after = position_after(s, work, scratch.option_plan[option], scratch.option_choice[option])
            if s.phase != DRAWING:
                answer_discard(after, scratch)
            example.settled = describe(after, scratch, s.mover)
            copy_inputs(scratch, inputs, rows)
            live[0] = play_option(s, scratch, work, option)
            answer_discard(s, scratch)
            rows += 1
        for seat in range(s.players):
            lead = final_lead(s, seat)
            for row in range(rows - 1, first - 1, -1):
                example = examples[row]
                if example.seat == seat:
                    example.target = (lead - example.settled) / POINTS_PER_OUTPUT
                    # Starting from the best option's worth keeps the cost of exploring out of the target.
                    lead = example.best + _TRACE * (lead - example.chosen)
        hands += 1
    return rows, hands
