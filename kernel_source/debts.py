"""No dead ends: whether an owed card can still be played, and an opening still be met."""

from kernel_source.bags import bag_points, bag_size, hand_of, less, only
from kernel_source.cards import HIGH_ACE, faces_of, in_melds, jokers_in, open_ends
from kernel_source.jit import compiled, count_bits, inlined
from kernel_source.melds import beyond, has_room, missing_suits
from kernel_source.moves import lay_from_hand, pays_debt, take
from kernel_source.plays import list_plays, may_lay_off
from kernel_source.rule_constants import SHORTEST
from rummy500.bots.kernel.layout import FIRST_ATTEMPT, JOKER, LOW, SET, Array, Bag, Scratch, State

UNREACHABLE = -1


@inlined
def must_open(s: State) -> bool:
    """Whether the mover has begun an opening, or owes a card, and so must reach it in this turn."""
    return bool(s.missing[s.mover] > 0 and (s.owed != 0 or s.missing[s.mover] < s.opening))


@compiled
def gap_to(s: State, run: int, card: int, upward: bool) -> int:
    """The cards between one end of a run and a card that could join it there, or UNREACHABLE."""
    gap, end = 0, beyond(s, run, upward)
    while end and end != card:
        gap |= end
        end = beyond(s, run | gap, upward)
    return gap if end else UNREACHABLE


@compiled
def _can_bridge(s: State, hand: Bag, owed: int, gap: int) -> bool:
    """Whether the hand can lay off the gap and the owed card, after a meld of its own if that is needed."""
    if gap == UNREACHABLE:
        return False
    jokers = jokers_in(hand[0] - owed) - count_bits(gap & ~hand[0])
    spare_cards = bag_size(hand) - s.last_discard - count_bits(gap) - 1
    if jokers < 0 or spare_cards < 0:
        return False
    rest = less(hand, (owed | gap & hand[0], 0))
    return may_lay_off(s, s.mover) or (spare_cards >= SHORTEST and in_melds(s, rest[0], jokers) != 0)


@compiled
def can_pay(s: State, hand: Bag, owed: int) -> bool:
    """Whether some plays put the owed card down, whatever an opening asks. It is in the hand."""
    jokers = jokers_in(hand[0])
    melded = in_melds(s, hand[0], jokers)
    if (melded if owed == JOKER else melded & owed) and bag_size(hand) - s.last_discard >= SHORTEST:
        return True
    if s.take_for_new_meld or not (jokers or owed & open_ends(s, hand[0])):
        return False
    for number in range(s.meld_count):
        meld = s.melds[number]
        if owed == JOKER or meld & SET:
            fits = has_room(s, meld) and (owed == JOKER or missing_suits(meld) & owed != 0)
            if fits and _can_bridge(s, hand, owed, 0):
                return True
        elif _can_bridge(s, hand, owed, gap_to(s, meld, owed, True)) or _can_bridge(
            s, hand, owed, gap_to(s, meld, owed, False)
        ):
            return True
    return False


@inlined
def _can_settle(s: State) -> bool:
    """Whether the turn could be finished if there were no opening."""
    hand = hand_of(s, s.mover)
    if s.owed == 0:
        return bool(hand[0] != 0 or s.last_discard == 0)
    return faces_of(hand[0]) & s.owed != 0 and can_pay(s, hand, s.owed)


@compiled
def _most_points(s: State) -> int:
    """At least as much as the mover could put down."""
    hand = hand_of(s, s.mover)
    jokers, reach = jokers_in(hand[0]), open_ends(s, hand[0])
    for _ in range(jokers):
        reach = open_ends(s, hand[0] | reach)
    most = bag_points(s, only(hand, reach | in_melds(s, hand[0], jokers)))
    most += jokers * (max(HIGH_ACE, s.spade_queen) if s.joker_as_card else s.joker_points)
    for number in range(s.meld_count if s.round_the_corner else 0):
        most += HIGH_ACE if s.melds[number] & LOW and s.low_ace_by[number] == s.mover + 1 else 0
    return int(most)


@compiled
def _can_finish(scratch: Scratch, work: Array) -> bool:
    """Of the first attempt in `work`. Any turn can be retold as melds of three, and then lay-offs of a card.

    So the search tries those in one order only, and drops a branch whose cards are worth too little.
    """
    plays, depth = scratch.attempts, 0
    scratch.next_attempt[0] = scratch.least_rank[0] = 0
    while depth >= 0:
        s, row, count = work[FIRST_ATTEMPT + depth], scratch.next_attempt[depth], 0
        if row or _can_settle(s):
            if not must_open(s):
                return True
            if row or _most_points(s) >= s.missing[s.mover]:
                count = list_plays(s, s.hands[s.mover], SHORTEST, True, plays)
        while row < count and _rank_of(s, plays[row, 1], plays[row, 3]) < scratch.least_rank[depth]:
            row += 1
        if row >= count:
            depth -= 1
            continue
        scratch.next_attempt[depth] = row + 1
        depth += 1
        scratch.next_attempt[depth], scratch.least_rank[depth] = 0, _rank_of(s, plays[row, 1], plays[row, 3])
        work[FIRST_ATTEMPT + depth] = s
        lay_from_hand(work[FIRST_ATTEMPT + depth], plays[row, 1], plays[row, 2], plays[row, 3])
    return False


@inlined
def _rank_of(s: State, number: int, result: int) -> int:
    return result if number == s.meld_count else 2 * LOW + number


@compiled
def can_finish_after(s: State, scratch: Scratch, work: Array, number: int, cards: int, result: int) -> bool:
    if s.missing[s.mover] == 0 and (s.owed == 0 or pays_debt(s, number, cards)):
        return bool(less(hand_of(s, s.mover), (cards, 0))[0] != 0 or s.last_discard == 0)
    work[FIRST_ATTEMPT] = s
    lay_from_hand(work[FIRST_ATTEMPT], number, cards, result)
    return _can_finish(scratch, work)


@compiled
def can_open_after_taking(s: State, scratch: Scratch, work: Array, count: int) -> bool:
    work[FIRST_ATTEMPT] = s
    take(work[FIRST_ATTEMPT], count)
    return _can_finish(scratch, work)
