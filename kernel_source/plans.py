"""A short list of sensible ways to put cards down in one turn, from nothing to everything."""

from kernel_source.cards import in_runs, jokers_in, open_ends, points_of, ranks_held, without
from kernel_source.jit import compiled, count_bits, lowest_index
from kernel_source.listing import UNREACHABLE, gap_to, list_plays, list_swaps
from kernel_source.moves import pays_debt, points_down, put_down, spent_by, swap
from kernel_source.rule_constants import SHORTEST
from rummy500.bots.kernel.layout import (
    ACES,
    FIRST_PLAN,
    JOKERS,
    MOST_MELDS,
    MOST_PLANS,
    NATURALS,
    OPENED,
    PLAYING,
    SET,
    Array,
    Scratch,
    State,
)


@compiled
def _urgency(s: State, number: int, places: int, result: int) -> int:
    """Orders plays: the debt first, then natural cards, high points and cards with no other use."""
    hand, cards = s.hands[s.mover], spent_by(places)
    urgency = points_down(s, places, result) - (45 + int(s.joker_points)) * jokers_in(cards)
    if result & SET:
        urgency -= 8 * count_bits(cards & (in_runs(hand, 0) | open_ends(s, hand) & ~s.set_fits))
    else:
        urgency -= 8 * count_bits(cards & ranks_held(hand, 3) * ACES)
        if cards & JOKERS:
            urgency += points_of(s, (result << 1 | result >> 1) & ~result & hand & NATURALS)
    if pays_debt(s, number, places):
        return urgency + 1000
    if s.owed & NATURALS and number < s.meld_count and not result & SET:
        run = s.melds[number]
        for place in (s.owed, (s.owed & ACES) << 13):
            gap = gap_to(run, place)
            if gap != UNREACHABLE and gap & result:
                return urgency + 500
    return urgency


@compiled
def _most_urgent(s: State, plays: Array, count: int) -> int:
    best, most = 0, -1000
    for row in range(count if count > 1 else 0):
        urgency = _urgency(s, plays[row, 1], plays[row, 2], plays[row, 3])
        if urgency > most:
            best, most = row, urgency
    return best


@compiled
def _play_on(s: State, scratch: Scratch, work: Array, held_back: int) -> None:
    """Pays the debt, and then puts down all it can but the cards held back."""
    plays = scratch.plays
    while s.phase == PLAYING:
        cards = s.hands[s.mover] if s.owed else without(s.hands[s.mover], held_back)
        count = list_plays(s, work, cards, SHORTEST, plays)
        if count == 0:
            return
        row = _most_urgent(s, plays, count)
        put_down(s, plays[row, 1], plays[row, 2], plays[row, 3])


@compiled
def _add_plan(start: State, scratch: Scratch, work: Array, held_back: int, count: int) -> int:
    """Plays on from `start` in the next free plan, and counts that plan if it is a new one."""
    work[FIRST_PLAN + count] = start
    new, seat = work[FIRST_PLAN + count], start.mover
    _play_on(new, scratch, work, held_back)
    for index in range(FIRST_PLAN, FIRST_PLAN + count):
        old = work[index]
        same_cards = old.hands[seat] == new.hands[seat] and old.points[seat] == new.points[seat]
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
    for turn in range(2):
        if list_swaps(freed, swaps, 0) == 0:
            break
        freed.swapped[turn] = swaps[0, 1] + 1 << 8 | lowest_index(swaps[0, 2]) << 2
        swap(freed, swaps[0, 1], swaps[0, 2], swaps[0, 3])
        for held_back in (0, JOKERS, NATURALS | JOKERS):
            count = _add_plan(freed, scratch, work, held_back, count)
        if s.floating:
            count = _add_going_out(freed, scratch, work, count)
    return count


@compiled
def list_plans(s: State, scratch: Scratch, work: Array, breadth: int) -> int:
    """Fills `work` from FIRST_PLAN: the least that may be played, the most, and then variations.

    Each of the `breadth` most urgent plays is tried alone, as the start of everything, and held back.
    """
    for number in range(MOST_MELDS):
        s.added[number] = 0
    s.swapped[0] = s.swapped[1] = 0
    everything, openings = NATURALS | JOKERS, scratch.openings
    count = _add_plan(s, scratch, work, everything, 0)
    left = list_plays(s, work, s.hands[s.mover], SHORTEST, openings)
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
        row = _most_urgent(s, openings, left)
        work[OPENED] = s
        put_down(work[OPENED], openings[row, 1], openings[row, 2], openings[row, 3])
        count = _add_plan(work[OPENED], scratch, work, 0, count)
        count = _add_plan(work[OPENED], scratch, work, everything, count)
        count = _add_plan(least, scratch, work, spent_by(openings[row, 2]), count)
        left -= 1
        for column in range(4):
            openings[row, column] = openings[left, column]
    return count
