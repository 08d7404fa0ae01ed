"""Teaches the reader to tell a seat's real hidden cards from random unseen ones."""

from collections.abc import Iterator

import numpy as np

from kernel_source.bags import bag_size, hand_of, known_of, less
from kernel_source.calls import answer_discard
from kernel_source.cards import random_below
from kernel_source.dealing import deal
from kernel_source.inference import describe_hand, pool_unseen, pooled
from kernel_source.jit import entry
from kernel_source.policy import list_options, play_option
from kernel_source.records import STATE, Record, blank, workspace
from rummy500.bots.kernel.layout import DRAWING, INPUTS, OVER, Array, Network, Scratch
from training.learner import Learner, rate_at
from training.selfplay import copy_inputs, explore
from training.tables import Table, as_states

_GUESSES = 4  # the real hand comes first
_LINEUPS, _BATCH = 16_384, 128
_FIRST_RATE = 2e-3


@entry
def _play_for_lineups(
    tables: Array,
    hand_sizes: Array,
    network: Network,
    scratch: Scratch,
    work: Array,
    live: Array,
    inputs: Array,
) -> int:
    """Fills `inputs`, and returns the hands used. Half the seats meld at once, as most people do."""
    rows = hands = 0
    s = live[0]
    while rows < len(inputs):
        table = random_below(scratch, len(tables))
        live[0] = tables[table]
        deal(s, scratch, hand_sizes[table])
        s.eager = random_below(scratch, 1 << s.players)
        while s.phase != OVER and rows < len(inputs):
            other = (s.mover + 1 + random_below(scratch, s.players - 1)) % s.players
            hidden = less(hand_of(s, other), known_of(s, other))
            if hidden[0] and random_below(scratch, 3) == 0:
                for guess in range(_GUESSES):
                    if guess:
                        pool_unseen(s, scratch, s.mover)
                        hidden = pooled(scratch, 0, bag_size(hidden))
                    describe_hand(s, scratch, other, hidden)
                    copy_inputs(scratch, inputs, rows)
                    rows += 1
            option = explore(scratch, list_options(s, network, scratch, work, False), s.phase == DRAWING)
            live[0] = play_option(s, scratch, work, option)
            answer_discard(s, scratch)
        hands += 1
    return hands


def learn_inference(
    reader: Record, done: int, hands: int, player: Record, tables: list[Table], seed: int
) -> Iterator[int]:
    """Changes the reader in place, and yields how many hands are done after each round."""
    states, hand_sizes = as_states(tables)
    random = np.random.default_rng([seed, done])
    scratch, work = workspace(int(random.integers(2**63)))
    inputs = np.zeros((_LINEUPS * _GUESSES, INPUTS), np.float32)
    lineups, learner, live = inputs.reshape(_LINEUPS, _GUESSES, INPUTS), Learner(reader), blank(STATE)
    while done < hands:
        rate = rate_at(done / hands, _FIRST_RATE)
        done += _play_for_lineups(states, hand_sizes, player, scratch, work, live, inputs)
        for batch in random.permutation(_LINEUPS).reshape(-1, _BATCH):
            fits = learner.forward(lineups[batch].reshape(-1, INPUTS)).reshape(-1, _GUESSES)
            odds = np.exp(fits - fits.max(axis=1, keepdims=True))
            slopes = odds / odds.sum(axis=1, keepdims=True)
            slopes[:, 0] -= 1
            learner.backward(slopes.ravel(), rate)
        yield done
