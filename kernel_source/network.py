"""Runs a network of two hidden layers on inputs that are noted one after another."""

from kernel_source.jit import compiled, inlined, run_layer
from rummy500.bots.kernel.layout import INPUTS, SECOND_LAYER, Network, Scratch

# Masking an index with this shows the compiler that it stays inside the inputs.
_INSIDE = INPUTS - 1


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


@compiled
def output(network: Network, scratch: Scratch) -> float:
    scratch.evaluations += 1
    run_layer(scratch.layer1, network.bias1, network.weights1, scratch.inputs)
    run_layer(scratch.layer2, network.bias2, network.weights2, scratch.layer1)
    total = network.bias3[0]
    for unit in range(SECOND_LAYER):
        total += network.weights3[unit] * scratch.layer2[unit]
    return float(total)
