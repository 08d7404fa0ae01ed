"""Under `joker_swap`: where each joker lies on the table, and who put it there. See `layout.stand_in`."""

from kernel_source.jit import compiled, lowest_index
from rummy500.bots.kernel.layout import IN_A_SET, JOKER_INDEX, PLACES, SET, State


@compiled
def meld_of(stand_in: int) -> int:
    return (stand_in >> 8) - 1


@compiled
def place_of(stand_in: int) -> int:
    return 1 << (stand_in >> 2 & 63)


@compiled
def owner_of(stand_in: int) -> int:
    return stand_in & 3


@compiled
def note_stand_ins(s: State, seat: int, number: int, places: int, result: int) -> None:
    """Notes the jokers of a play, before the meld changes."""
    wild = result & ~s.melds[number] & ~places & PLACES
    for _ in range(places >> JOKER_INDEX & 3):
        new = number + 1 << 8 | (IN_A_SET if result & SET else lowest_index(wild)) << 2 | seat
        wild &= wild - 1
        if s.stand_ins[0] and s.stand_ins[0] >> 2 <= new >> 2:
            s.stand_ins[1] = new
        else:
            s.stand_ins[0], s.stand_ins[1] = new, s.stand_ins[0]


@compiled
def forget_stand_in(s: State, slot: int) -> None:
    s.stand_ins[0], s.stand_ins[1] = s.stand_ins[1 - slot], 0
