"""The ways into the kernel. Each takes the memory, then whole numbers of 32 bits, and returns a number.

To add one, write it here and list it in ENTRIES. It must read nothing that an earlier call left behind,
unless it works on the batch, whose environment has an instance to itself.
"""

from collections.abc import Callable
from inspect import signature
from typing import Any

from numba import float64, from_dtype, int64

from kernel_source.episodes import resume_batch, step_batch, step_view
from kernel_source.features import expected_lead
from kernel_source.inference import deal_worlds
from kernel_source.jit import entry
from kernel_source.listing import list_calls, list_moves
from kernel_source.lookahead import look_ahead
from kernel_source.moves import final_lead, play
from kernel_source.policy import best_option, list_options, position_after
from kernel_source.records import MEMORY
from rummy500.bots.kernel.layout import READER, Memory


def glance(m: Memory, network: int, seat: int) -> float:
    """The lead that the seat can expect from the state, which is one of its options."""
    return expected_lead(m.state, m.networks[network], m.scratch, seat, False)


def shortlist(m: Memory, network: int, most: int) -> int:
    """Fills `options` and `worths` with what the network likes best, the best first. Returns how many."""
    s, scratch = m.state, m.scratch
    count = list_options(s, m.networks[network], scratch, m.work, True)
    for rank in range(min(count, most)):
        best = best_option(scratch, count)
        m.options[rank] = position_after(s, m.work, scratch.option_plan[best], scratch.option_choice[best])
        m.worths[rank], scratch.option_worth[best] = scratch.option_worth[best], -1e9
    return min(count, most)


def rate(m: Memory, network: int, positions: int) -> int:
    """Fills `worths` with the worth of the mover's best option in each of the positions in `worlds`."""
    for index in range(positions):
        count = list_options(m.worlds[index], m.networks[network], m.scratch, m.work, True)
        m.worths[index] = m.scratch.option_worth[best_option(m.scratch, count)]
    return positions


def sample(m: Memory, network: int, depth: int, options: int, worlds: int, budget: int) -> int:
    """Deals worlds for the state and plays the mover's options on in them. Returns how many are done."""
    deal_worlds(m.state, m.networks[READER], m.scratch, m.worlds, worlds)
    return look_ahead(m, m.networks[network], depth, options, worlds, m.scratch.evaluations + budget)


def legal(m: Memory, seat: int) -> int:
    """Fills `moves` with the seat's. With `make`, it lets tests hold the shipped module to the rules."""
    if seat == m.state.mover:
        return list_moves(m.state, m.scratch, m.work, m.moves)
    return list_calls(m.state, seat, m.moves, 0)


def make(m: Memory, seat: int) -> float:
    """Plays the first of `moves` on the state. Returns seat 0's lead if the hand ended there."""
    play(m.state, seat, m.moves[0, 0], m.moves[0, 1], m.moves[0, 2], m.moves[0, 3])
    return final_lead(m.state, 0)


ENTRIES: tuple[Callable[..., float], ...] = (
    *(glance, shortlist, rate, sample, legal, make),
    *(step_batch, resume_batch, step_view),
)


def compile_entry(function: Callable[..., float], **options: Any) -> Any:
    numbers = [int64] * (len(signature(function).parameters) - 1)
    return entry(function, float64(from_dtype(MEMORY), *numbers), **options)
