"""The ways into the kernel from Python. Importing this loads them from the cache, or else compiles them."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba import float64, from_dtype, int64

from rummy500.bots.kernel import cache, lookahead, reading
from rummy500.bots.kernel.jit import entry
from rummy500.bots.kernel.layout import NETWORK, SCRATCH, STATE

_F = TypeVar("_F", bound=Callable[..., Any])

_STATE, _NETWORK, _SCRATCH = from_dtype(STATE), from_dtype(NETWORK), from_dtype(SCRATCH)
_STATES = _STATE[::1]


def _cached(function: _F, *argument_types: Any) -> _F:
    folder, config = cache.folder(), cast(Any, numba.config)
    # numba has one cache folder for the whole process, and reads it as it wraps a function.
    usual, config.CACHE_DIR = config.CACHE_DIR, str(folder)
    try:
        return entry(function, argument_types, cache=True)
    finally:
        config.CACHE_DIR = usual


shortlist = _cached(lookahead.shortlist, _STATE, _NETWORK, _SCRATCH, _STATES, _STATES, float64[::1])
glance = _cached(lookahead.glance, _STATE, _NETWORK, _SCRATCH, int64)
deal_worlds = _cached(reading.deal_worlds, _STATE, _NETWORK, _SCRATCH, _STATES)
look_ahead = _cached(
    lookahead.look_ahead,
    int64,
    _STATES,
    _STATES,
    int64,
    int64,
    _NETWORK,
    _SCRATCH,
    _STATES,
    float64[:, :, ::1],
)
