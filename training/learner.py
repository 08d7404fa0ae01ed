"""Gradient descent with Adam, in NumPy, on a network record that the kernel reads directly."""

import numpy as np

from kernel_source.records import NETWORK, Record, blank
from rummy500.bots.kernel.layout import Array


def new_network(random: np.random.Generator) -> Record:
    network = blank(NETWORK)[0]
    for name, spread in (("weights1", 0.1), ("weights2", 0.12), ("weights3", 0.05)):
        network[name] = random.normal(0, spread, network[name].shape)
    return network


def as_vector(network: Record) -> Array:
    """All the weights as one array that shares the record's memory."""
    return network.base.view(np.float32)


def copy_of(network: Record) -> Record:
    copy = blank(NETWORK)
    copy[0] = network
    return copy[0]


def rate_at(progress: float, first_rate: float) -> float:
    """Ever smaller steps, so that the network settles."""
    return float(1e-5 + first_rate * (1 - progress) ** 1.5)


class Learner:
    def __init__(self, network: Record) -> None:
        self.network = network
        self._gradient = blank(NETWORK)[0]
        self._mean = np.zeros_like(as_vector(network))
        self._square = np.zeros_like(self._mean)
        self._steps = 0
        self._layers: tuple[Array, ...] = ()

    def forward(self, inputs: Array) -> Array:
        network = self.network
        first = np.maximum(inputs @ network["weights1"] + network["bias1"], 0)
        second = np.maximum(first @ network["weights2"] + network["bias2"], 0)
        self._layers = inputs, first, second
        return second @ network["weights3"] + network["bias3"]

    def backward(self, slopes: Array, rate: float) -> None:
        """One step, given the slope of the loss at each output of the last `forward`."""
        (inputs, first, second), network, gradient = self._layers, self.network, self._gradient
        slopes = slopes.astype(np.float32) / len(slopes)
        at_second = np.outer(slopes, network["weights3"]) * (second > 0)
        at_first = at_second @ network["weights2"].T * (first > 0)
        gradient["weights3"], gradient["bias3"] = slopes @ second, slopes.sum()
        gradient["weights2"], gradient["bias2"] = first.T @ at_second, at_second.sum(axis=0)
        gradient["weights1"], gradient["bias1"] = inputs.T @ at_first, at_first.sum(axis=0)
        self._steps += 1
        # The tiny constant keeps the averages of unused inputs from fading into slow subnormal numbers.
        slope = as_vector(gradient) + 1e-12
        self._mean += 0.1 * (slope - self._mean)
        self._square += 0.002 * (slope * slope - self._square)
        step = rate * (1 - 0.998**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        as_vector(network)[:] -= step * self._mean / (np.sqrt(self._square) + 1e-7)
