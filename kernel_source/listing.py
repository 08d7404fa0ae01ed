"""Lists legal moves into rows of (kind, number, cards, resulting meld). Functions return the new count."""

from kernel_source.bags import hand_of, joined
from kernel_source.cards import faces_of
from kernel_source.debts import can_finish_after, can_open_after_taking, can_pay, must_open
from kernel_source.jit import compiled, inlined
from kernel_source.melds import missing_suits
from kernel_source.plays import add_row, list_layoffs, list_plays, may_lay_off
from kernel_source.rule_constants import FULL_RUN
from kernel_source.stand_ins import face_of, meld_of, place_of
from rummy500.bots.kernel.layout import (
    CALL,
    DISCARD,
    DRAW,
    DRAWING,
    MOST_JOKERS,
    PLAYING,
    PUT_DOWN,
    SET,
    SWAP,
    TAKE,
    Array,
    Scratch,
    State,
)


@compiled
def without_dead_ends(s: State, scratch: Scratch, work: Array, plays: Array, count: int) -> int:
    legal = 0
    for row in range(count):
        if can_finish_after(s, scratch, work, plays[row, 1], plays[row, 2], plays[row, 3]):
            legal = add_row(plays, legal, PUT_DOWN, plays[row, 1], plays[row, 2], plays[row, 3])
    return legal


@compiled
def list_draws(s: State, scratch: Scratch, work: Array, free_top_card: bool, moves: Array) -> int:
    """The draw and the takes, the shallowest first."""
    hand, count = hand_of(s, s.mover), add_row(moves, 0, DRAW, 0, 0, 0)
    for depth in range(1, s.pile_size + 1):
        card = 1 << s.pile[s.pile_size - depth]
        hand = joined(hand, (card, 0))
        if (depth == 1 and free_top_card) or (
            can_pay(s, hand, card)
            and (s.missing[s.mover] == 0 or can_open_after_taking(s, scratch, work, depth))
        ):
            count = add_row(moves, count, TAKE, depth, 0, 0)
    return count


@compiled
def discardable(s: State) -> int:
    faces = 0 if s.owed or must_open(s) else faces_of(s.hands[s.mover])
    return faces if faces == s.kept else faces & ~int(s.kept)


@inlined
def _may_call_or_swap(s: State, seat: int) -> bool:
    return s.missing[seat] == 0 and may_lay_off(s, seat)


@compiled
def list_calls(s: State, seat: int, moves: Array, count: int) -> int:
    is_open = s.rummy_call and s.phase == DRAWING and s.thrower != 0 and s.thrower != 1 << seat
    if not (is_open and _may_call_or_swap(s, seat)):
        return count
    end = list_layoffs(s, seat, 1 << s.pile[s.pile_size - 1], moves, count)
    for row in range(count, end):
        moves[row, 0] = CALL
    return end


@compiled
def list_swaps(s: State, moves: Array, count: int) -> int:
    for slot in range(MOST_JOKERS if s.owed == 0 and _may_call_or_swap(s, s.mover) else 0):
        stand_in = s.stand_ins[slot]
        if stand_in == 0 or (slot and place_of(stand_in) == place_of(s.stand_ins[slot - 1])):
            continue  # a set frees its oldest joker
        meld = s.melds[meld_of(stand_in)]
        cards = s.hands[s.mover] & (missing_suits(meld) if meld & SET else face_of(stand_in))
        while cards:
            count = add_row(moves, count, SWAP, meld_of(stand_in), cards & -cards, slot)
            cards &= cards - 1
    return count


@compiled
def list_moves(s: State, scratch: Scratch, work: Array, moves: Array) -> int:
    """Four jokers can make tens of thousands."""
    count = 0
    if s.phase == DRAWING:
        count = list_calls(s, s.mover, moves, list_draws(s, scratch, work, s.keep_top_card != 0, moves))
    elif s.phase == PLAYING:
        count = list_plays(s, s.hands[s.mover], FULL_RUN, True, moves)
        count = list_swaps(s, moves, without_dead_ends(s, scratch, work, moves, count))
        faces = discardable(s)
        while faces:
            count = add_row(moves, count, DISCARD, 0, faces & -faces, 0)
            faces &= faces - 1
    return count
