"""What each move does to a state. Moves are trusted to be legal."""

from kernel_source.bags import bag_points, give_up, hand_of, joined, less, pick_up, pile_of, table_of
from kernel_source.cards import HIGH_ACE, faces_of, points_of, ranks_held
from kernel_source.jit import compiled, inlined, lowest_index
from kernel_source.melds import points_down, survey_melds, worth_in
from kernel_source.rule_constants import IDLE_ROUNDS
from kernel_source.stand_ins import forget_stand_in, note_stand_ins, owner_of
from rummy500.bots.kernel.layout import (
    ACES,
    CALL,
    DISCARD,
    DRAW,
    DRAWING,
    JOKER,
    JOKERS,
    LOW,
    NATURALS,
    OVER,
    PLAYING,
    SET,
    SUIT,
    SWAP,
    TAKE,
    State,
)


@compiled
def draw(s: State) -> None:
    seat = s.mover
    s.passed[seat] = s.piled & NATURALS
    s.idle_turns = s.thrower = 0
    if s.stock_size == 0:
        s.phase = OVER
        return
    s.stock_size -= 1
    s.hands[seat], s.hand_twins[seat] = joined(hand_of(s, seat), (1 << s.stock[s.stock_size], 0))
    s.phase = PLAYING


@compiled
def take(s: State, count: int) -> None:
    taken, card = (0, 0), 0
    for _ in range(count):
        s.pile_size -= 1
        card = 1 << s.pile[s.pile_size]
        taken = joined(taken, (card, 0))
    if count == 1 and s.keep_top_card:
        s.kept = card
    else:
        s.owed = card
    s.piled, s.piled_twins = less(pile_of(s), taken)
    s.passed[s.mover] = s.piled & NATURALS
    pick_up(s, taken)
    s.idle_turns += 1
    s.thrower = 0
    s.phase = PLAYING


@inlined
def pays_debt(s: State, number: int, cards: int) -> bool:
    allowed = number == s.meld_count or not s.take_for_new_meld
    return bool(allowed and faces_of(cards) & s.owed != 0)


@inlined
def _lay(s: State, seat: int, number: int, cards: int, result: int) -> None:
    before, had = s.melds[number], s.points[seat]
    if s.joker_swap and cards & JOKERS:
        note_stand_ins(s, seat, number, cards, result)
    s.points[seat] += points_down(s, number, cards, result)
    if result & ~before & LOW and (cards & ACES or s.joker_as_card):
        s.low_ace_by[number] = seat + 1
    elif before & ~result & LOW and s.low_ace_by[number]:  # a king below the ace raises it
        s.points[s.low_ace_by[number] - 1] += HIGH_ACE - s.low_ace
        s.low_ace_by[number] = 0
    s.missing[seat] = max(0, s.missing[seat] - (s.points[seat] - had))
    s.melds[number] = result
    s.tabled, s.tabled_twins = joined(table_of(s), (cards, 0))
    s.idle_turns = 0
    survey_melds(s)


@inlined
def _go_out(s: State) -> None:
    s.points[s.mover] += s.out_bonus
    s.phase = OVER


@inlined
def _end_turn(s: State) -> None:
    s.kept = 0
    if (s.stock_size == 0 and not s.play_past_stock) or s.idle_turns >= IDLE_ROUNDS * s.players:
        s.phase = OVER
    else:
        s.phase = DRAWING
        s.mover = s.mover + 1 if s.mover + 1 < s.players else 0


@compiled
def lay_from_hand(s: State, number: int, cards: int, result: int) -> None:
    """As `put_down`, but the turn goes on even if the hand is empty."""
    if pays_debt(s, number, cards):
        s.owed = 0
    if number == s.meld_count:
        s.meld_count += 1
        s.melded |= 1 << s.mover
    _lay(s, s.mover, number, cards, result)
    s.added[number] += cards
    give_up(s, cards)


@compiled
def put_down(s: State, number: int, cards: int, result: int) -> None:
    """Adds to meld `number`, counted from 0. The number after the last starts a meld."""
    lay_from_hand(s, number, cards, result)
    if s.hands[s.mover] == 0 and s.floating:
        _end_turn(s)
    elif s.hands[s.mover] == 0:
        _go_out(s)


@compiled
def discard(s: State, card: int) -> None:
    seat = s.mover
    give_up(s, card)
    s.thrown[seat] |= card & NATURALS
    s.latest[seat] = card & NATURALS
    s.pile[s.pile_size] = lowest_index(card)
    s.pile_size += 1
    s.piled, s.piled_twins = joined(pile_of(s), (card, 0))
    s.kept, s.thrower = 0, 1 << seat
    if s.hands[seat] == 0:
        _go_out(s)
    else:
        _end_turn(s)


@compiled
def call(s: State, seat: int, number: int, card: int, result: int) -> None:
    """The seat lays off the card just discarded. It need not be the mover."""
    s.pile_size -= 1
    s.piled, s.piled_twins = less(pile_of(s), (card, 0))
    s.thrower = 0
    _lay(s, seat, number, card, result)


@compiled
def swap(s: State, number: int, card: int, slot: int) -> None:
    owner, meld = owner_of(s.stand_ins[slot]), s.melds[number]
    worth, was = worth_in(s, meld, card), s.joker_points
    if s.joker_as_card:
        was = points_of(s, ranks_held(card, 1) << SUIT) if meld & SET else worth
    s.points[owner] += worth - was
    forget_stand_in(s, slot)
    if meld & SET:
        s.melds[number] += card - JOKER
    elif meld & LOW and card & ACES:
        s.low_ace_by[number] = owner + 1
    give_up(s, card)
    pick_up(s, (JOKER, 0))
    s.tabled, s.tabled_twins = joined(less(table_of(s), (JOKER, 0)), (card, 0))
    s.idle_turns = 0
    survey_melds(s)


@compiled
def play(s: State, seat: int, kind: int, number: int, cards: int, result: int) -> None:
    if kind == DRAW:
        draw(s)
    elif kind == TAKE:
        take(s, number)
    elif kind == DISCARD:
        discard(s, cards)
    elif kind == SWAP:
        swap(s, number, cards, result)
    elif kind == CALL:
        call(s, seat, number, cards, result)
    else:
        put_down(s, number, cards, result)


@compiled
def ends_the_hand(s: State, seat: int) -> bool:
    """Whether the seat's option is the hand's last: it is over, or the seat draws from an empty stock."""
    return bool(s.phase == OVER or (s.phase == DRAWING and s.mover == seat and s.stock_size == 0))


@compiled
def share_of(s: State, seat: int, other: int) -> float:
    """What one point for `other` adds to the seat's lead: its side's score less the other sides' mean."""
    if s.partners:
        return -1.0 if (seat ^ other) & 1 else 1.0
    return 1.0 if seat == other else -1.0 / int(s.players - 1)


@compiled
def final_lead(s: State, seat: int) -> float:
    lead = 0.0
    for other in range(s.players):
        lead += share_of(s, seat, other) * (s.points[other] - bag_points(s, hand_of(s, other)))
    return lead
