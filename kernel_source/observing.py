"""Writes what one seat sees as the vector environment's observation. Its docs give the order."""

from kernel_source.bags import hand_of, hand_size, known_of, pile_of, table_of, unseen_by
from kernel_source.cards import higher, in_melds, jokers_in, open_ends, outs_of, size_of
from kernel_source.jit import clear, compiled, inlined, lowest_index, unpack
from kernel_source.rule_constants import IDLE_ROUNDS
from rummy500.bots.kernel.layout import (
    COLUMNS,
    DRAWING,
    JOKER,
    JOKER_INDEX,
    LAYING,
    LOW,
    LOW_PART,
    MELD_FIGURES,
    NATURALS,
    NUMBER_PART,
    OTHER_PARTS,
    SEAT_COUNTS,
    SEAT_FIGURES,
    SET,
    SET_JOKERS_PART,
    SPARE_COUNTS,
    STANDING_FOR,
    SWAP_PART,
    TABLE_COUNTS,
    TABLE_FIGURES,
    TAKING,
    Array,
    Bag,
    Memory,
    State,
)

_A_CARD, _A_POINT = 0.1, 0.01


@inlined
def _plane(out: Array, start: int, cards: Bag) -> int:
    """It runs over a little, so what follows must be written after it."""
    unpack(out, start, cards[0])
    twins = cards[1]
    while twins:
        out[start + lowest_index(twins)] = 2
        twins &= twins - 1
    out[start + JOKER_INDEX] = jokers_in(cards[0])
    return start + COLUMNS


@inlined
def _planes(s: State, seat: int, chosen: Array, out: Array, start: int) -> None:
    hand = s.hands[seat]
    ready = in_melds(s, hand, jokers_in(hand)) | open_ends(s, hand) & hand
    built = chosen[TAKING] | chosen[LAYING] | chosen[STANDING_FOR] | JOKER * (chosen[STANDING_FOR] != 0)
    at = _plane(out, start, hand_of(s, seat))
    at = _plane(out, at, (ready & NATURALS, 0))
    at = _plane(out, at, (outs_of(s, hand) & NATURALS, 0))
    at = _plane(out, at, (built, 0))
    at = _plane(out, at, (s.owed | s.kept, 0))
    at = _plane(out, at, unseen_by(s, seat))
    at = _plane(out, at, pile_of(s))
    at = _plane(out, at, table_of(s))
    at = _plane(out, at, (s.below | s.above | s.set_fits, 0))
    for step in range(s.players):
        other = (seat + step) % s.players
        at = _plane(out, _plane(out, at, known_of(s, other)), (s.thrown[other], 0))


@compiled
def observe(m: Memory, s: State, seat: int, chosen: Array, index: int) -> None:
    _planes(s, seat, chosen, m.counts, index * (TABLE_COUNTS + SEAT_COUNTS * s.players + SPARE_COUNTS))
    out, size = m.figures, TABLE_FIGURES + SEAT_FIGURES * s.players
    clear(out, index * size, size)
    for place in range(s.pile_size):
        out[index * size + s.pile[place]] = (s.pile_size - place) * _A_CARD
    at, other_parts = index * size + COLUMNS, chosen[OTHER_PARTS]
    set_jokers, numbers = other_parts // SET_JOKERS_PART & 15, other_parts // NUMBER_PART
    out[at], out[at + 1] = s.phase == DRAWING, s.owed != 0
    out[at + 2], out[at + 3] = s.stock_size * _A_CARD, s.pile_size * _A_CARD
    out[at + 4] = s.idle_turns / (IDLE_ROUNDS * s.players)
    out[at + 5] = (lowest_index(set_jokers) + 1) * _A_CARD if set_jokers else 0
    out[at + 6] = (lowest_index(numbers) + 1) * _A_CARD if numbers else 0
    out[at + 7] = other_parts & (SWAP_PART | LOW_PART) != 0
    at += 8
    for step in range(s.players):
        other = (seat + step) % s.players
        out[at], out[at + 1] = hand_size(s, other) * _A_CARD, s.points[other] * _A_POINT
        out[at + 2], out[at + 3] = s.melded >> other & 1, s.missing[other] * _A_POINT
        at += SEAT_FIGURES
    for number in range(s.meld_count):
        meld, faces = s.melds[number], s.melds[number] & NATURALS
        first = faces if meld & (SET | LOW) else faces & ~higher(faces) or faces & faces - 1
        out[at], out[at + 1] = meld & SET != 0, size_of(meld) * _A_CARD
        out[at + 2] = lowest_index(first) / JOKER_INDEX
        at += MELD_FIGURES
