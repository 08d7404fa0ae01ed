"""Builds a move from its parts, so that a few hundred actions reach every move.

Each chosen part narrows the list of legal moves, and the move is made once it is the only one left.
So no path is a dead end, and the rules are not told a second time.
"""

from typing import TypeAlias

from kernel_source.cards import jokers_in
from kernel_source.jit import clear, compiled, count_bits, inlined, unpack
from kernel_source.listing import list_moves
from kernel_source.plays import add_row
from kernel_source.rule_constants import FULL_RUN
from rummy500.bots.kernel.layout import (
    DISCARD,
    DISCARDING,
    DRAW,
    DRAW_PART,
    FINISH_PART,
    FIRST_ACTIONS,
    LOW,
    LOW_PART,
    MASK_ROOM,
    NATURALS,
    NUMBER_PART,
    OTHER_PARTS,
    PART_WORDS,
    SET,
    SET_JOKERS_PART,
    SWAP,
    SWAP_PART,
    TAKE,
    Array,
    Episode,
    Memory,
    State,
)

Parts: TypeAlias = tuple[int, int, int, int, int]  # its words, in the layout's order
_NONE, _ALL = (0, 0, 0, 0, 0), (-1, -1, -1, -1, -1)


@inlined
def _both(a: Parts, b: Parts) -> Parts:
    return a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3], a[4] & b[4]


@inlined
def _either(a: Parts, b: Parts) -> Parts:
    return a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3], a[4] | b[4]


@inlined
def _within(a: Parts, b: Parts) -> bool:
    return a[0] & ~b[0] | a[1] & ~b[1] | a[2] & ~b[2] | a[3] & ~b[3] | a[4] & ~b[4] == 0


@inlined
def _parts_of(s: State, moves: Array, row: int) -> Parts:
    kind, number, cards, result = moves[row, 0], moves[row, 1], moves[row, 2], moves[row, 3]
    taken = thrown = laid = wild = other = 0
    if kind == DISCARD:
        thrown = cards
    elif kind == DRAW:
        other = DRAW_PART
    elif kind == TAKE:
        index, other = s.pile[s.pile_size - number], NUMBER_PART
        for above in range(s.pile_size - number + 1, s.pile_size):
            other <<= int(s.pile[above] == index)
        taken = 1 << index
    elif kind == SWAP:
        laid, other = cards, SWAP_PART | NUMBER_PART << number
    else:
        laid, other = cards & NATURALS, NUMBER_PART << number if number < s.meld_count else 0
        if not result & SET:
            wild = result & NATURALS & ~s.melds[number] & ~laid
            other |= LOW_PART if result & LOW and count_bits(result & NATURALS) == FULL_RUN else 0
        elif jokers_in(cards):
            other |= SET_JOKERS_PART << jokers_in(cards) - 1
    return taken, thrown, laid, wild, other


@inlined
def _so_far(episode: Episode) -> Parts:
    return episode.chosen[0], episode.chosen[1], episode.chosen[2], episode.chosen[3], episode.chosen[4]


@inlined
def _survey(m: Memory, s: State, chosen: Parts) -> tuple[int, int, Parts, Parts]:
    """Lists the moves. Of those with all the chosen parts it gives how many they are, the row of the one
    that has only what they all have (or -1), the parts that all have, and those that any has.
    """
    left, plainest, fewest, shared, offered = 0, -1, _ALL, _ALL, _NONE
    for row in range(list_moves(s, m.scratch, m.work, m.moves)):
        parts = _parts_of(s, m.moves, row)
        if _within(chosen, parts):
            left, shared, offered = left + 1, _both(shared, parts), _either(offered, parts)
            if _within(parts, fewest):
                plainest, fewest = row, parts
    return left, plainest if _within(fewest, shared) else -1, shared, offered


@compiled
def choose_part(m: Memory, s: State, episode: Episode, action: int) -> int:
    """The row of `moves` that the action settles on, or -1 if more must be chosen. The mask allowed it."""
    word = 0
    while action >= FIRST_ACTIONS[word + 1]:
        word += 1
    part = 1 << action - FIRST_ACTIONS[word]
    if word == DISCARDING or (word == OTHER_PARTS and part == DRAW_PART):  # most steps, so they list nothing
        return add_row(m.moves, 0, DISCARD if word == DISCARDING else DRAW, 0, part, 0) - 1
    finishes = word == OTHER_PARTS and part == FINISH_PART
    episode.chosen[word] |= 0 if finishes else part
    left, plainest, _, _ = _survey(m, s, _so_far(episode))
    if left > 1 and not finishes:
        return -1
    clear(episode.chosen, 0, PART_WORDS)
    return plainest


@compiled
def write_mask(m: Memory, s: State, episode: Episode, index: int) -> None:
    """A move begins with one of its cards. After that, only parts that tell the moves left apart count."""
    left, plainest, shared, offered = _survey(m, s, _so_far(episode))
    has_begun = not _within(_so_far(episode), _NONE)
    for word in range(PART_WORDS):
        parts = offered[word] & ~shared[word] if has_begun else offered[word]
        if word == OTHER_PARTS and has_begun:
            parts |= FINISH_PART if plainest >= 0 else 0
        elif word == OTHER_PARTS:  # when the hand is over, a sampler still needs something to pick
            parts = parts & FINISH_PART - 1 if left else DRAW_PART
        unpack(m.masks, index * MASK_ROOM + FIRST_ACTIONS[word], parts)
