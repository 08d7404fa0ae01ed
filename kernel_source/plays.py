"""Lists the melds and lay-offs that cards make, dead ends too.

A list is rows of (kind, number, cards, resulting meld), and each function returns the new count.
"""

from kernel_source.cards import higher, jokers_in, lower, ranks_held, run_middles
from kernel_source.jit import compiled, count_bits, inlined
from kernel_source.melds import beyond, has_room, missing_suits
from kernel_source.rule_constants import FULL_RUN, FULL_SET, SHORTEST
from rummy500.bots.kernel.layout import ACES, JOKER, KINGS, LOW, NATURALS, PUT_DOWN, SET, Array, State


@inlined
def add_row(moves: Array, count: int, kind: int, number: int, cards: int, result: int) -> int:
    moves[count, 0], moves[count, 1], moves[count, 2], moves[count, 3] = kind, number, cards, result
    return count + 1


@inlined
def may_lay_off(s: State, seat: int) -> bool:
    return bool(s.meld_before_layoff == 0 or s.melded >> seat & 1 != 0)


@compiled
def _list_runs(s: State, hand: int, longest: int, lavish: bool, moves: Array, count: int) -> int:
    jokers = jokers_in(hand)
    middles = run_middles(s, hand, jokers)
    while middles:
        middle = middles & -middles
        middles -= middle
        first, end = lower(middle), higher(middle)
        run = first | middle
        while end and count_bits(run) < longest and count_bits((run | end) & ~hand) <= jokers:
            run |= end
            if count_bits(run) == FULL_RUN and not first & (ACES | ACES << 1):
                break  # a full run lies from the ace or from the 2
            chosen = held = run & hand
            while chosen:
                wild = count_bits(run - chosen)
                if wild <= jokers:
                    result = run | (LOW if first & ACES else 0)
                    count = add_row(moves, count, PUT_DOWN, s.meld_count, chosen + wild * JOKER, result)
                chosen = chosen - 1 & held if lavish and jokers else 0
            end = beyond(s, run, True)
    return count


@compiled
def _list_sets(s: State, hand: int, longest: int, lavish: bool, moves: Array, count: int) -> int:
    jokers = jokers_in(hand)
    ranks = ranks_held(hand, SHORTEST - jokers)
    most = longest if s.big_sets else min(longest, FULL_SET)
    while ranks:
        chosen = held = (ranks & -ranks) * ACES & hand
        ranks &= ranks - 1
        while chosen:
            size = count_bits(chosen)
            for wild in range(max(0, SHORTEST - size), min(jokers, most - size) + 1):
                if lavish or wild == 0 or chosen == held:
                    cards = chosen + wild * JOKER
                    count = add_row(moves, count, PUT_DOWN, s.meld_count, cards, cards + SET)
            chosen = chosen - 1 & held
    return count


@inlined
def _list_run_layoffs(number: int, run: int, end: int, card: int, moves: Array, count: int) -> int:
    """The card is the one at the end, or a joker. An ace that fills the run may lie low or high."""
    result = run | end
    if end & KINGS and count_bits(result & NATURALS) < FULL_RUN:
        result &= ~LOW
    if end & ACES and higher(end) & run:
        count = add_row(moves, count, PUT_DOWN, number, card, result | LOW)
    if not end & ACES or lower(end) & run:
        count = add_row(moves, count, PUT_DOWN, number, card, result)
    return count


@compiled
def list_layoffs(s: State, seat: int, hand: int, moves: Array, count: int) -> int:
    jokers = jokers_in(hand)
    if not may_lay_off(s, seat) or not (jokers or hand & (s.below | s.above | s.set_fits)):
        return count
    for number in range(s.meld_count):
        meld = s.melds[number]
        if not has_room(s, meld):
            continue
        if meld & SET and jokers:
            count = add_row(moves, count, PUT_DOWN, number, JOKER, meld + JOKER)
        ends = missing_suits(meld) & hand if meld & SET else beyond(s, meld, True) | beyond(s, meld, False)
        while ends:
            end = ends & -ends
            ends -= end
            if meld & SET:
                count = add_row(moves, count, PUT_DOWN, number, end, meld + end)
                continue
            if end & hand:
                count = _list_run_layoffs(number, meld, end, end, moves, count)
            if jokers:
                count = _list_run_layoffs(number, meld, end, JOKER, moves, count)
    return count


@compiled
def list_plays(s: State, cards: int, longest: int, lavish: bool, moves: Array) -> int:
    """The mover's melds and one-card lay-offs. Only if `lavish` may a meld's joker stand for a held card."""
    count = _list_runs(s, cards, longest, lavish, moves, 0)
    return list_layoffs(s, s.mover, cards, moves, _list_sets(s, cards, longest, lavish, moves, count))
