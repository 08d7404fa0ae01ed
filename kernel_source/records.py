"""The layout's records as NumPy sees them, which is what numba compiles for and what training works on."""

import ctypes
from typing import Any, TypeAlias

import numpy as np

from rummy500.bots.kernel import layout
from rummy500.bots.kernel.layout import Array

Record: TypeAlias = Any  # one element of an array of the types below


def _dtype_of(kind: Any) -> np.dtype[Any]:
    shape = []
    while issubclass(kind, ctypes.Array):
        shape.append(kind._length_)
        kind = kind._type_
    if not issubclass(kind, ctypes.Structure):
        return np.dtype((kind, tuple(shape)))
    record = np.dtype([(field[0], _dtype_of(field[1])) for field in kind._fields_], align=True)
    assert record.itemsize == ctypes.sizeof(kind)
    return np.dtype((record, tuple(shape)))


STATE, NETWORK = _dtype_of(layout.State), _dtype_of(layout.Network)
SCRATCH, MEMORY = _dtype_of(layout.Scratch), _dtype_of(layout.Memory)


def blank(kind: np.dtype[Any], count: int = 1) -> Array:
    """Zeroed records that start on a cache line, where wide loads are fastest."""
    size = kind.itemsize * count
    memory = np.zeros(size + 64, np.uint8)
    start = -memory.ctypes.data % 64
    return memory[start : start + size].view(kind)


def workspace(seed: int) -> tuple[Record, Array]:
    """The scratch and the spare states that natively compiled code works in."""
    scratch = blank(SCRATCH)[0]
    scratch["random"] = seed % 2**64
    return scratch, blank(STATE, layout.WORK_STATES)
