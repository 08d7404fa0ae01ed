"""A short list of sensible ways to put cards down in one turn, from nothing to everything."""

from kernel_source.bags import hand_of, less
from kernel_source.cards import among, in_runs, jokers_in, neighbours, open_ends, points_of, ranks_held
from kernel_source.debts import UNREACHABLE, can_finish_after, gap_to, must_open
from kernel_source.jit import compiled, count_bits, inlined, lowest_index
from kernel_source.listing import list_swaps, without_dead_ends
from kernel_source.melds import points_down
from kernel_source.moves import pays_debt, put_down, swap
from kernel_source.plays import add_row, list_plays
from kernel_source.rule_constants import SHORTEST
from kernel_source.stand_ins import stand_in_for
from rummy500.bots.kernel.layout import (
    ACES,
    FIRST_PLAN,
    JOKER,
    JOKERS,
    MOST_JOKERS,
    MOST_PLANS,
    NATURALS,
    OPENED,
    PLAYING,
    PUT_DOWN,
    SET,
    Array,
    Scratch,
    State,
)

_EVERYTHING = NATURALS | JOKERS
_PLAYS_AN_EVALUATION = 32  # weighing so many takes about as long as the network does


@inlined
def _urgency(s: State, number: int, cards: int, result: int, of_use: int) -> int:
    """Orders plays: the debt first, then natural cards, high points and cards with no other use."""
    urgency = points_down(s, number, cards, result) - (45 + int(s.joker_points)) * jokers_in(cards)
    urgency -= 8 * count_bits(cards & of_use)
    if cards & JOKERS and not result & SET:
        urgency += points_of(s, neighbours(result) & ~result & s.hands[s.mover])
    if pays_debt(s, number, cards):
        return urgency + 1000
    if s.owed & NATURALS and number < s.meld_count and not result & SET:
        for upward in (True, False):
            gap = gap_to(s, s.melds[number], s.owed, upward)
            if gap != UNREACHABLE and gap & result and count_bits(gap & ~s.hands[s.mover]) <= MOST_JOKERS:
                return urgency + 500 - count_bits(gap)
    return urgency


@compiled
def _most_urgent(s: State, plays: Array, count: int) -> int:
    if count == 1:
        return 0
    hand, single = s.hands[s.mover], ~s.hand_twins[s.mover]
    for_runs = (in_runs(s, hand, 0) | open_ends(s, hand) & ~s.set_fits) & single
    for_sets = ranks_held(hand, 3) * ACES & single
    best, most = 0, -1000
    for row in range(count):
        of_use = for_runs if plays[row, 3] & SET else for_sets
        urgency = _urgency(s, plays[row, 1], plays[row, 2], plays[row, 3], of_use)
        if urgency > most:
            best, most = row, urgency
    return best


@inlined
def _drop_row(plays: Array, row: int, count: int) -> int:
    add_row(plays, row, PUT_DOWN, plays[count - 1, 1], plays[count - 1, 2], plays[count - 1, 3])
    return count - 1


@inlined
def _list_short_plays(s: State, cards: int, plays: Array) -> int:
    """A joker stands for a held card only where the turn may hang on that."""
    return list_plays(s, cards, SHORTEST, s.owed == JOKER or must_open(s), plays)


@compiled
def _play_on(s: State, scratch: Scratch, work: Array, held_back: int) -> None:
    """Pays the debt and completes the opening, and then puts down all it can but the cards held back."""
    plays, played = scratch.plays, True
    while played and s.phase == PLAYING:
        cards, played = s.hands[s.mover], False
        if not (s.owed or must_open(s)):
            rest = less(hand_of(s, s.mover), (among(cards, held_back), 0))
            cards = 0 if held_back == _EVERYTHING else rest[0]
        count = _list_short_plays(s, cards, plays) if cards else 0
        scratch.evaluations += count // _PLAYS_AN_EVALUATION
        while count and not played:
            row = _most_urgent(s, plays, count)
            played = can_finish_after(s, scratch, work, plays[row, 1], plays[row, 2], plays[row, 3])
            if played:
                put_down(s, plays[row, 1], plays[row, 2], plays[row, 3])
            else:
                count = _drop_row(plays, row, count)


@compiled
def _add_plan(start: State, scratch: Scratch, work: Array, held_back: int, count: int) -> int:
    """Plays on from `start` in the next free plan, and counts that plan if it is a new one."""
    work[FIRST_PLAN + count] = start
    new, seat = work[FIRST_PLAN + count], start.mover
    _play_on(new, scratch, work, held_back)
    for index in range(FIRST_PLAN, FIRST_PLAN + count):
        old = work[index]
        same_cards = hand_of(old, seat) == hand_of(new, seat) and old.points[seat] == new.points[seat]
        if same_cards and old.set_fits == new.set_fits and old.above | old.below == new.above | new.below:
            return count
    return min(count + 1, MOST_PLANS)


@compiled
def _add_going_out(start: State, scratch: Scratch, work: Array, count: int) -> int:
    """Under floating: all that can be put down while a card is kept to discard."""
    start.last_discard = 1
    more = _add_plan(start, scratch, work, 0, count)
    start.last_discard = work[FIRST_PLAN + count].last_discard = 0
    return more


@compiled
def _add_swaps(s: State, scratch: Scratch, work: Array, count: int) -> int:
    """Plans that begin by freeing jokers. A swap that must wait for a debt is found once that is paid."""
    work[OPENED] = s
    freed, swaps = work[OPENED], scratch.plays
    for turn in range(MOST_JOKERS):
        if list_swaps(freed, swaps, 0) == 0:
            break
        freed.swapped[turn] = stand_in_for(swaps[0, 1], lowest_index(swaps[0, 2]), 0)
        swap(freed, swaps[0, 1], swaps[0, 2], swaps[0, 3])
        for held_back in (0, JOKERS, _EVERYTHING):
            count = _add_plan(freed, scratch, work, held_back, count)
        if s.floating:
            count = _add_going_out(freed, scratch, work, count)
    return count


@compiled
def list_plans(s: State, scratch: Scratch, work: Array, breadth: int) -> int:
    """Fills `work` from FIRST_PLAN: the least that may be played, the most, and then variations.

    Each of the `breadth` most urgent plays is tried alone, as the start of everything, and held back.
    """
    for number in range(s.meld_count):
        s.added[number] = 0
    for turn in range(MOST_JOKERS):
        s.swapped[turn] = 0
    count, firsts = _add_plan(s, scratch, work, _EVERYTHING, 0), scratch.beginnings
    left = without_dead_ends(s, scratch, work, firsts, _list_short_plays(s, s.hands[s.mover], firsts))
    least = work[FIRST_PLAN]
    if left:
        count = _add_plan(least, scratch, work, 0, count)
        if s.floating and work[FIRST_PLAN + count - 1].hands[s.mover] == 0:
            count = _add_going_out(least, scratch, work, count)
        if s.hands[s.mover] & JOKERS:
            count = _add_plan(least, scratch, work, JOKERS, count)
    if s.stand_ins[0]:
        count = _add_swaps(s, scratch, work, count)
    for _ in range(min(breadth, left)):
        row = _most_urgent(s, firsts, left)
        work[OPENED] = s
        put_down(work[OPENED], firsts[row, 1], firsts[row, 2], firsts[row, 3])
        count = _add_plan(work[OPENED], scratch, work, 0, count)
        count = _add_plan(work[OPENED], scratch, work, _EVERYTHING, count)
        count = _add_plan(least, scratch, work, firsts[row, 2], count)
        left = _drop_row(firsts, row, left)
    return count
