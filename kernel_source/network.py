"""Runs a network of two hidden layers on inputs that are noted one after another."""

from typing import Any

import numpy as np

from kernel_source.jit import compiled, inlined, weigh
from rummy500.bots.kernel.layout import FIRST_LAYER, INPUT_ROOM, INPUTS, SECOND_LAYER, Network, Scratch

# Masking an index with this shows the compiler that it stays inside the inputs.
_INSIDE = INPUT_ROOM - 1


@inlined
def start_inputs(scratch: Scratch) -> None:
    for slot in range(INPUTS):
        scratch.inputs[slot] = 0
    scratch.slot = 0


@inlined
def note(scratch: Scratch, value: float) -> None:
    """The next input. Zeros cost nothing later."""
    slot = scratch.slot
    scratch.inputs[slot & _INSIDE], scratch.slot = value, slot + 1


@inlined
def note_one_of(scratch: Scratch, choice: int, choices: int) -> None:
    """Several inputs of which one is on; the last stands for any higher choice too."""
    slot = scratch.slot
    scratch.inputs[slot + min(choice, choices - 1) & _INSIDE], scratch.slot = 1, slot + choices


@inlined
def _rectified(value: Any) -> Any:
    return np.float32(0) if value < np.float32(0) else value


@compiled
def output(network: Network, scratch: Scratch, like_the_base: bool) -> float:
    """The first layer is most of the work, so inputs that are `like_the_base` weigh only how they differ.

    Any others become the base. It never moves by steps, so equal inputs give equal outputs.
    """
    scratch.evaluations += 1
    if like_the_base:
        for slot in range(INPUTS):
            scratch.changes[slot] = scratch.inputs[slot] - scratch.base_inputs[slot]
        weigh(scratch.layer1, scratch.base_sums, network.weights1, scratch.changes)
        for unit in range(FIRST_LAYER):
            scratch.layer1[unit] = _rectified(scratch.layer1[unit])
    else:
        weigh(scratch.base_sums, network.bias1, network.weights1, scratch.inputs)
        for slot in range(INPUTS):
            scratch.base_inputs[slot] = scratch.inputs[slot]
        for unit in range(FIRST_LAYER):
            scratch.layer1[unit] = _rectified(scratch.base_sums[unit])
    weigh(scratch.layer2, network.bias2, network.weights2, scratch.layer1)
    total = network.bias3[0]
    for unit in range(SECOND_LAYER):
        total += network.weights3[unit] * _rectified(scratch.layer2[unit])
    return float(total)
