"""Teaches a value network by temporal differences, on hands that it plays against itself."""

from collections.abc import Iterator

import numpy as np

from kernel_source.records import STATE, Record, blank, workspace
from rummy500.bots.kernel.layout import INPUTS
from training.learner import Learner, rate_at
from training.selfplay import EXAMPLE, play_for_values
from training.tables import Table, as_states

_ROWS, _BATCH = 65_536, 512


def learn_values(
    network: Record,
    done: int,
    hands: int,
    tables: list[Table],
    first_rate: float,
    seed: int,
    rival: Record | None = None,
    mixed: float = 0.0,
) -> Iterator[int]:
    """Changes the network in place, and yields how many hands are done after each round."""
    states, hand_sizes = as_states(tables)
    random = np.random.default_rng([seed, done])
    scratch, work = workspace(int(random.integers(2**63)))
    inputs, examples = np.zeros((_ROWS, INPUTS), np.float32), np.zeros(_ROWS, EXAMPLE)
    learner, live = Learner(network), blank(STATE)
    while done < hands:
        rate = rate_at(done / hands, first_rate)
        players = network, network if rival is None else rival, rival is not None, mixed
        rows, played = play_for_values(states, hand_sizes, *players, scratch, work, live, inputs, examples)
        targets = examples["target"].astype(np.float32)
        for batch in random.permutation(rows)[: rows - rows % _BATCH].reshape(-1, _BATCH):
            learner.backward(learner.forward(inputs[batch]) - targets[batch], rate)
        done += played
        yield done
