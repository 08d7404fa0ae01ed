"""What each move does to a state. Moves are trusted to be legal."""

from kernel_source.cards import cards_at, faces_of, points_of, size_of, without
from kernel_source.jit import compiled, count_bits, inlined, lowest_index
from kernel_source.rule_constants import FULL_RUN, FULL_SET, IDLE_ROUNDS
from kernel_source.stand_ins import forget_stand_in, note_stand_ins, owner_of, place_of
from rummy500.bots.kernel.layout import (
    ACES,
    CALL,
    DISCARD,
    DRAW,
    DRAWING,
    JOKER,
    JOKERS,
    OVER,
    PLACES,
    PLAYING,
    SET,
    SWAP,
    TAKE,
    State,
)


@compiled
def draw(s: State) -> None:
    s.passed[s.mover] = s.piled
    s.idle_turns = s.thrower = 0
    if s.stock_size == 0:
        s.phase = OVER
        return
    s.stock_size -= 1
    s.hands[s.mover] += 1 << s.stock[s.stock_size]
    s.phase = PLAYING


@compiled
def take(s: State, count: int) -> None:
    taken = card = 0
    for _ in range(count):
        s.pile_size -= 1
        card = 1 << s.pile[s.pile_size]
        taken += card
    if count == 1 and s.keep_top_card:
        s.kept = card
    else:
        s.owed = card
    s.piled -= taken
    s.passed[s.mover] = s.piled
    s.hands[s.mover] += taken
    s.known[s.mover] += taken
    s.idle_turns += 1
    s.thrower = 0
    s.phase = PLAYING


@compiled
def has_room(s: State, meld: int) -> bool:
    if meld & SET:
        return s.big_sets != 0 or size_of(meld) < FULL_SET
    return count_bits(meld) < FULL_RUN


@compiled
def missing_suits(meld: int) -> int:
    return ACES << (lowest_index(meld & PLACES) & 15) & ~meld


@compiled
def survey_melds(s: State) -> None:
    """Renews the summary of what fits the table."""
    below = above = set_fits = 0
    for number in range(s.meld_count):
        meld = s.melds[number]
        if not has_room(s, meld):
            continue
        if meld & SET:
            set_fits |= missing_suits(meld)
        else:
            below |= meld >> 1 & ~meld
            above |= meld << 1 & ~meld
    s.below, s.above, s.set_fits = below & PLACES, above & PLACES, set_fits


@compiled
def spent_by(places: int) -> int:
    """The cards that leave the hand, given the places and jokers that a play puts down."""
    return cards_at(places) | places & JOKERS


@compiled
def points_down(s: State, places: int, result: int) -> int:
    low_aces = 0 if result & SET else count_bits(places & ACES)
    return points_of(s, spent_by(places)) - low_aces * (15 - int(s.low_ace))


@compiled
def pays_debt(s: State, number: int, places: int) -> bool:
    allowed = number == s.meld_count or not s.take_for_new_meld
    return bool(allowed and faces_of(spent_by(places)) & s.owed != 0)


@inlined
def _lay(s: State, seat: int, number: int, places: int, result: int) -> None:
    if s.joker_swap and places & JOKERS:
        note_stand_ins(s, seat, number, places, result)
    s.melds[number] = result
    s.points[seat] += points_down(s, places, result)
    s.tabled += spent_by(places)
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
def put_down(s: State, number: int, places: int, result: int) -> None:
    """Adds to meld `number`, counted from 0. The number after the last starts a meld."""
    seat, cards = s.mover, spent_by(places)
    if pays_debt(s, number, places):
        s.owed = 0
    if number == s.meld_count:
        s.meld_count += 1
        s.opened |= 1 << seat
    _lay(s, seat, number, places, result)
    s.added[number] += places
    s.hands[seat] -= cards
    s.known[seat] = without(s.known[seat], cards)
    if s.hands[seat] == 0 and s.floating:
        _end_turn(s)
    elif s.hands[seat] == 0:
        _go_out(s)


@compiled
def discard(s: State, card: int) -> None:
    seat = s.mover
    s.hands[seat] -= card
    s.known[seat] = without(s.known[seat], card)
    s.thrown[seat] |= card & PLACES
    s.latest[seat] = card & PLACES
    s.pile[s.pile_size] = lowest_index(card)
    s.pile_size += 1
    s.piled += card
    s.kept, s.thrower = 0, 1 << seat
    if s.hands[seat] == 0:
        _go_out(s)
    else:
        _end_turn(s)


@compiled
def call(s: State, seat: int, number: int, places: int, result: int) -> None:
    """The seat lays off the card just discarded. It need not be the mover."""
    s.pile_size -= 1
    s.piled -= spent_by(places)
    s.thrower = 0
    _lay(s, seat, number, places, result)


@compiled
def swap(s: State, number: int, card: int, slot: int) -> None:
    seat, stand_in, meld = s.mover, s.stand_ins[slot], s.melds[number]
    gained = points_down(s, card if meld & SET else place_of(stand_in), meld)
    s.points[owner_of(stand_in)] += gained - s.joker_points
    forget_stand_in(s, slot)
    if meld & SET:
        s.melds[number] += card - JOKER
    s.hands[seat] += JOKER - card
    s.known[seat] = without(s.known[seat], card) + JOKER
    s.tabled += card - JOKER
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
        lead += share_of(s, seat, other) * (s.points[other] - points_of(s, s.hands[other]))
    return lead
