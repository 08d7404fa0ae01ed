"""The parts of training that need no compiling, and the weights that it shipped."""

import numpy as np
import pytest
from rich.progress import Progress

pytest.importorskip("numba")

from rummy500.bots.kernel.files import WEIGHTS
from rummy500.bots.kernel.layout import INPUTS, NETWORKS
from training import weights
from training.learner import Learner, as_vector, new_network
from training.stages import run_stage


def test_the_shipped_weights_are_small_plain_numbers():
    networks = weights.load(WEIGHTS)
    assert WEIGHTS.stat().st_size < 2_000_000
    assert len(networks) == len(NETWORKS)
    assert all(np.isfinite(as_vector(network)).all() for network in networks)


def test_the_learner_fits_a_function_that_is_not_linear():
    random = np.random.default_rng(1)
    learner, inputs = Learner(new_network(random)), np.zeros((32, INPUTS), np.float32)
    for _ in range(200):
        inputs[:, :2] = random.normal(size=(32, 2))
        errors = learner.forward(inputs) - np.abs(inputs[:, 0] - inputs[:, 1])
        learner.backward(errors, 3e-3)
    assert np.abs(errors).mean() < 0.2


def test_an_interrupted_stage_goes_on_from_its_last_checkpoint(tmp_path):
    def lesson(network, done, hands, breaks_at=None):
        for hand in range(done + 1, hands + 1):
            if hand == breaks_at:
                raise KeyboardInterrupt
            taught.append(hand)
            network["bias3"] += 1
            yield hand

    taught, start = [], new_network(np.random.default_rng(1))
    with pytest.raises(KeyboardInterrupt):
        run_stage("value", start, lambda *course: lesson(*course, breaks_at=58), 100, tmp_path, Progress())
    taught.clear()
    assert run_stage("value", start, lesson, 100, tmp_path, Progress())["bias3"] == 100
    assert taught == list(range(56, 101))
