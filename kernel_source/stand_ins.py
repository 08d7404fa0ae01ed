"""Under `joker_swap`: where each joker lies on the table, and who put it there. See `layout.stand_in`."""

from kernel_source.cards import jokers_in
from kernel_source.jit import compiled, inlined, lowest_index
from rummy500.bots.kernel.layout import IN_A_SET, MOST_JOKERS, NATURALS, SET, State


@inlined
def stand_in_for(number: int, face_index: int, seat: int) -> int:
    return number + 1 << 9 | face_index << 3 | seat


@inlined
def meld_of(stand_in: int) -> int:
    return (stand_in >> 9) - 1


@inlined
def face_of(stand_in: int) -> int:
    return 1 << (stand_in >> 3 & 63)


@inlined
def owner_of(stand_in: int) -> int:
    return stand_in & 7


@inlined
def place_of(stand_in: int) -> int:
    """The same for the jokers of one set."""
    return stand_in >> 3


@compiled
def note_stand_ins(s: State, seat: int, number: int, cards: int, result: int) -> None:
    """Notes the jokers of a play, before the meld changes."""
    wild = result & ~s.melds[number] & ~cards & NATURALS
    for _ in range(jokers_in(cards)):
        new = stand_in_for(number, IN_A_SET if result & SET else lowest_index(wild), seat)
        wild &= wild - 1
        slot = MOST_JOKERS - 1
        while slot and (s.stand_ins[slot - 1] == 0 or place_of(s.stand_ins[slot - 1]) > place_of(new)):
            s.stand_ins[slot] = s.stand_ins[slot - 1]
            slot -= 1
        s.stand_ins[slot] = new


@compiled
def forget_stand_in(s: State, slot: int) -> None:
    for later in range(slot, MOST_JOKERS):
        s.stand_ins[later] = s.stand_ins[later + 1]
