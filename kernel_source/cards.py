"""Arithmetic on words of cards. A suit is a ring: the ace lies next to both the king and the 2."""

import numpy as np

from kernel_source.jit import compiled, count_bits, inlined
from rummy500.bots.kernel.layout import (
    ACES,
    JOKER,
    JOKER_INDEX,
    JOKERS,
    KINGS,
    NATURALS,
    ROW,
    SPADE_QUEEN_INDEX,
    SUIT,
    TENS,
    Scratch,
    State,
)

HIGH_ACE = 15  # points


@inlined
def jokers_in(cards: int) -> int:
    return cards >> JOKER_INDEX & 7


@inlined
def size_of(cards: int) -> int:
    return count_bits(cards & NATURALS) + jokers_in(cards)


@inlined
def faces_of(cards: int) -> int:
    """One bit for each different card."""
    return cards & NATURALS | (JOKER if cards & JOKERS else 0)


@inlined
def among(cards: int, wanted: int) -> int:
    """Those of the wanted cards that are among the cards."""
    return cards & wanted & NATURALS | min(cards & JOKERS, wanted & JOKERS)


@inlined
def points_of(s: State, cards: int) -> int:
    points = HIGH_ACE * count_bits(cards & ACES) + 10 * count_bits(cards & TENS)
    points += int(s.joker_points) * jokers_in(cards)
    points += int(s.spade_queen - 10) * (cards >> SPADE_QUEEN_INDEX & 1)
    if s.fives:
        return points + 5 * count_bits(cards & 0x1FE * ACES)
    # Each mask picks the ranks from 2 to 9 that have one binary digit set.
    points += count_bits(cards & 0x154 * ACES) + 2 * count_bits(cards & 0x66 * ACES)
    return points + 4 * count_bits(cards & 0x78 * ACES) + 8 * count_bits(cards & 0x180 * ACES)


@inlined
def ranks_held(cards: int, times: int) -> int:
    """The ranks of which there are at least one, two or three suits."""
    a, b, c, d = cards, cards >> SUIT, cards >> 2 * SUIT, cards >> 3 * SUIT
    if times == 3:
        return (a & b & (c | d) | c & d & (a | b)) & ROW
    return (a & b | c & d | (a | b) & (c | d) if times == 2 else a | b | c | d) & ROW


@inlined
def higher(cards: int) -> int:
    return (cards & (NATURALS - KINGS)) << 1 | (cards & KINGS) >> SUIT - 1


@inlined
def lower(cards: int) -> int:
    return (cards & (NATURALS - ACES)) >> 1 | (cards & ACES) << SUIT - 1


@inlined
def inner(s: State, cards: int) -> int:
    """Those that may lie inside a run. An ace ends it, unless runs go round the corner."""
    return cards & (NATURALS if s.round_the_corner else NATURALS - ACES)


@inlined
def run_middles(s: State, cards: int, jokers: int) -> int:
    """The middle card of every run of three that the jokers could complete."""
    if jokers > 2:
        return inner(s, NATURALS)
    a, b, c = higher(cards), cards, lower(cards)
    return inner(s, a & b & c if jokers == 0 else a & b | a & c | b & c if jokers == 1 else a | b | c)


@inlined
def in_runs(s: State, cards: int, jokers: int) -> int:
    middles = run_middles(s, cards, jokers)
    return (lower(middles) | middles | higher(middles)) & cards


@inlined
def in_melds(s: State, cards: int, jokers: int) -> int:
    """The natural cards that are part of some new meld."""
    return in_runs(s, cards, jokers) | ranks_held(cards, 3 - jokers) * ACES & cards


@inlined
def completions(s: State, cards: int) -> int:
    """The cards that make a meld with two of these."""
    up, down, middles = higher(cards), lower(cards), inner(s, cards)
    return higher(middles & up) | lower(middles & down) | inner(s, up & down) | ranks_held(cards, 2) * ACES


@inlined
def neighbours(cards: int) -> int:
    return higher(cards) | lower(cards)


@inlined
def two_away(s: State, cards: int) -> int:
    return higher(inner(s, higher(cards))) | lower(inner(s, lower(cards)))


@inlined
def kin_of(cards: int) -> int:
    """The cards of the same ranks as these, and those next to them in their suits."""
    return ranks_held(cards, 1) * ACES | neighbours(cards)


@inlined
def open_ends(s: State, cards: int) -> int:
    """The cards that fit the table, at once or after some of these have been laid off."""
    links, up, down = inner(s, cards), int(s.above), int(s.below)
    while (up | down) & links:
        further_up, further_down = up | higher(up & links), down | lower(down & links)
        if further_up == up and further_down == down:
            break
        up, down = further_up, further_down
    return up | down | int(s.set_fits)


@inlined
def playable(s: State, cards: int) -> int:
    """The cards that could go down without a joker, if not always all together."""
    return in_melds(s, cards, 0) | open_ends(s, cards) & cards


@inlined
def outs_of(s: State, cards: int) -> int:
    """The other cards that would be playable if they joined these."""
    return (completions(s, cards) | open_ends(s, cards)) & ~cards


@compiled
def random_below(scratch: Scratch, limit: int) -> int:
    scratch.random = scratch.random * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return int(np.int64(scratch.random >> np.uint64(33))) * limit >> 31


@compiled
def random_share(scratch: Scratch) -> float:
    """Uniform, above 0 and below 1."""
    return (random_below(scratch, 1 << 30) + 0.5) / (1 << 30)
