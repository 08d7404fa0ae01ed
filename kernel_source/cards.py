"""Arithmetic on words of cards."""

import numpy as np

from kernel_source.jit import compiled, count_bits, inlined
from rummy500.bots.kernel.layout import (
    ACES,
    JOKER,
    JOKER_INDEX,
    JOKERS,
    NATURALS,
    PLACES,
    PLAIN_QUEEN,
    ROW,
    SPADE_QUEEN_INDEX,
    TENS,
    Scratch,
    State,
)

_RUN_STARTS = 0xFFF * ACES


@compiled
def jokers_in(cards: int) -> int:
    return cards >> JOKER_INDEX & 3


@compiled
def size_of(cards: int) -> int:
    return count_bits(cards & PLACES) + (cards >> JOKER_INDEX & 3)


@compiled
def faces_of(cards: int) -> int:
    """One bit for each different card."""
    return cards & NATURALS | (JOKER if cards & JOKERS else 0)


@compiled
def places_of(cards: int) -> int:
    """Where the natural cards could lie in runs: an ace at both ends."""
    return cards & NATURALS | (cards & ACES) << 13


@compiled
def cards_at(places: int) -> int:
    return places & NATURALS | places >> 13 & ACES


@compiled
def without(cards: int, gone: int) -> int:
    """The cards less those of `gone` that are among them."""
    return cards & NATURALS & ~gone | max(0, (cards & JOKERS) - (gone & JOKERS))


@inlined
def points_of(s: State, cards: int) -> int:
    points = 15 * count_bits(cards & ACES) + 10 * count_bits(cards & TENS)
    points += int(s.joker_points) * (cards >> JOKER_INDEX & 3)
    points += int(s.spade_queen - PLAIN_QUEEN) * (cards >> SPADE_QUEEN_INDEX & 1)
    if s.fives:
        return points + 5 * count_bits(cards & 0x1FE * ACES)
    # Each mask picks the ranks from 2 to 9 that have one binary digit set.
    points += count_bits(cards & 0x154 * ACES) + 2 * count_bits(cards & 0x66 * ACES)
    return points + 4 * count_bits(cards & 0x78 * ACES) + 8 * count_bits(cards & 0x180 * ACES)


@compiled
def ranks_held(cards: int, times: int) -> int:
    """The ranks of which there are at least one, two or three natural cards."""
    a, b, c, d = cards, cards >> 16, cards >> 32, cards >> 48
    if times == 3:
        return (a & b & (c | d) | c & d & (a | b)) & ROW
    return (a & b | c & d | (a | b) & (c | d) if times == 2 else a | b | c | d) & ROW


@compiled
def run_starts(places: int, jokers: int) -> int:
    """The lowest place of every run of three that the jokers could complete."""
    a, b, c = places, places >> 1, places >> 2
    return (a & b & c if jokers == 0 else a & b | a & c | b & c if jokers == 1 else a | b | c) & _RUN_STARTS


@compiled
def in_runs(cards: int, jokers: int) -> int:
    starts = run_starts(places_of(cards), jokers)
    return cards_at(starts | starts << 1 | starts << 2) & cards


@inlined
def in_melds(cards: int, jokers: int) -> int:
    """The natural cards that are part of some new meld."""
    return in_runs(cards, jokers) | ranks_held(cards, 3 - jokers) * ACES & cards


@inlined
def completions(cards: int) -> int:
    """The cards that make a meld with two of these."""
    p = places_of(cards)
    ends = p << 1 & p << 2 | p >> 1 & p >> 2 | p << 1 & p >> 1
    return cards_at(ends) | ranks_held(cards, 2) * ACES


@compiled
def run_neighbours(cards: int, distance: int) -> int:
    places = places_of(cards)
    return cards_at(places << distance | places >> distance)


@compiled
def kin_of(cards: int) -> int:
    """The cards of the same ranks as these, and those next to them in their suits."""
    return ranks_held(cards, 1) * ACES | run_neighbours(cards, 1)


@inlined
def open_ends(s: State, cards: int) -> int:
    """The cards that fit the table, at once or after some of these have been laid off."""
    places = places_of(cards)
    up, down = int(s.above), int(s.below)
    while True:
        higher, lower = up | (up & places) << 1, down | (down & places) >> 1
        if higher == up and lower == down:
            return cards_at(up | down) | int(s.set_fits)
        up, down = higher, lower


@inlined
def playable(s: State, cards: int) -> int:
    """The cards that could go down without a joker, if not always all together."""
    return in_melds(cards, 0) | open_ends(s, cards) & cards


@inlined
def outs_of(s: State, cards: int) -> int:
    """The other cards that would be playable if they joined these."""
    return (completions(cards) | open_ends(s, cards)) & ~cards


@compiled
def random_below(scratch: Scratch, limit: int) -> int:
    scratch.random = scratch.random * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return int(np.int64(scratch.random >> np.uint64(33))) * limit >> 31


@compiled
def random_share(scratch: Scratch) -> float:
    """Uniform, above 0 and below 1."""
    return (random_below(scratch, 1 << 30) + 0.5) / (1 << 30)
