"""What the value network is told about a position. It reads only what one seat can see.

The positions are a seat's choices before chance has its say: about to draw from the stock, just after a
take, or at the end of its turn. Changing an input means training again.
"""

from kernel_source.cards import (
    completions,
    in_melds,
    jokers_in,
    kin_of,
    open_ends,
    outs_of,
    places_of,
    playable,
    points_of,
    ranks_held,
    run_neighbours,
    size_of,
)
from kernel_source.jit import compiled, count_bits, inlined
from kernel_source.moves import ends_the_hand, share_of
from kernel_source.network import note, note_one_of, output, start_inputs
from kernel_source.premiums import premium_lead
from rummy500.bots.kernel.layout import (
    ACES,
    DRAWING,
    JOKER,
    JOKERS,
    NATURALS,
    PLAIN_JOKER,
    PLAYING,
    TENS,
    Network,
    Scratch,
    State,
)

POINTS_PER_OUTPUT = 40.0
_POINT, _CARD = 1 / 40, 1 / 5  # keep inputs near 1
_DEAREST = 15  # of the single cards that the networks were trained on


@compiled
def unseen_by(s: State, seat: int) -> int:
    unseen = NATURALS + s.jokers * JOKER - s.tabled - s.piled
    for other in range(s.players):
        unseen -= s.hands[other] if other == seat else s.known[other]
    return int(unseen)


@inlined
def note_cards(s: State, scratch: Scratch, cards: int) -> None:
    note(scratch, size_of(cards) * _CARD)
    note(scratch, points_of(s, cards) * _POINT)


@compiled
def pile_from(s: State, wanted: int) -> int:
    """The deepest wanted card of the pile and all above it."""
    cards = int(s.piled)
    if not cards & wanted:
        return 0
    for index in range(s.pile_size):
        card = 1 << s.pile[index]
        if card & wanted:
            break
        cards -= card
    return cards


@compiled
def note_take(s: State, scratch: Scratch, hand: int) -> int:
    """Notes what the deepest take would bring a hand, and returns the cards taken."""
    taken = pile_from(s, playable(s, hand + s.piled) | JOKERS)
    after = playable(s, hand + taken)
    note(scratch, 1.0 * (taken != 0))
    note_cards(s, scratch, after & ~playable(s, hand))
    note_cards(s, scratch, taken & NATURALS & ~after)
    return taken


@compiled
def note_rules(s: State, scratch: Scratch, seat: int) -> None:
    note_one_of(scratch, s.players - 2 + s.partners, 4)
    for switch in (s.jokers, s.big_sets, s.keep_top_card, s.play_past_stock, s.fives, s.last_discard):
        note(scratch, 0.5 * switch)
    note(scratch, 1.0 * s.take_for_new_meld)
    note(scratch, (s.low_ace - 1) / 14)
    note(scratch, 1.0 * (s.meld_before_layoff & ~(s.opened >> seat)))
    note(scratch, s.idle_turns * _CARD)


@compiled
def _note_hand(s: State, scratch: Scratch, hand: int, unseen: int) -> None:
    ready = playable(s, hand)
    loose = hand & NATURALS & ~ready
    paired = ranks_held(loose, 2) * ACES & loose
    linked = loose & (run_neighbours(loose, 1) | run_neighbours(loose, 2))
    outs = completions(loose) & unseen
    note_one_of(scratch, max(1, size_of(hand)), 13)  # floating is like holding one card that fits
    note_one_of(scratch, count_bits(loose), 9)
    note_one_of(scratch, jokers_in(hand), 3)
    note_cards(s, scratch, ready)
    note_cards(s, scratch, ready & ~in_melds(hand, 0))
    note(scratch, count_bits(in_melds(hand, 0) & ranks_held(hand, 3) * ACES) * _CARD)
    note_cards(s, scratch, loose)
    note(scratch, count_bits(loose & ACES) * 0.5)
    note(scratch, points_of(s, paired) * _POINT)
    note(scratch, points_of(s, linked) * _POINT)
    note_cards(s, scratch, loose & ~paired & ~linked)
    note_cards(s, scratch, outs)
    note_cards(s, scratch, outs_of(s, hand) & unseen & ~outs)
    # Cards that one more would make playable, and cards that not even all the unseen ones could.
    note_cards(s, scratch, loose & playable(s, hand | outs_of(s, hand) & unseen))
    note_cards(s, scratch, loose & ~playable(s, hand | unseen & NATURALS))
    note_cards(s, scratch, kin_of(loose) & unseen)
    note(scratch, count_bits(loose & TENS) * _CARD)


@compiled
def _note_seat(s: State, scratch: Scratch, seat: int, other: int, mine: int) -> None:
    """Another seat: its known cards, and how they bear on the seat's hand and on its take, `mine`."""
    known, size, hand = s.known[other], size_of(s.hands[other]), s.hands[seat]
    ready = playable(s, known)
    note_one_of(scratch, max(1, size), 10)
    note(scratch, (size - size_of(known)) * _CARD)
    note(scratch, 1.0 * (size == size_of(known)))
    note(scratch, 1.0 * jokers_in(known))
    note(scratch, 1.0 * (s.meld_before_layoff & ~(s.opened >> other)))
    note_cards(s, scratch, ready)
    note_cards(s, scratch, known & NATURALS & ~ready)
    theirs = note_take(s, scratch, known)
    note(scratch, 1.0 * (theirs != 0 and size_of(theirs) >= size_of(mine)))
    note(scratch, points_of(s, completions(known) & hand) * _POINT)
    note(scratch, points_of(s, outs_of(s, hand) & known & ~ready) * _POINT)
    note(scratch, count_bits(s.thrown[other]) * 0.1)


@compiled
def _pairs_with(card: int, unseen: int) -> int:
    """How many pairs of unseen cards make a meld with the card."""
    place, p = places_of(card), places_of(unseen)
    same = count_bits(ranks_held(card, 1) * ACES & unseen)
    runs = count_bits(place & p << 1 & p << 2) + count_bits(place & p >> 1 & p >> 2)
    return runs + count_bits(place & p << 1 & p >> 1) + same * (same - 1) // 2


@compiled
def _note_pile_chances(s: State, scratch: Scratch, hand: int, rival: int, unseen: int, mine: int) -> None:
    """How likely hidden cards are to open the pile to the next seat, or a draw to open it to this one."""
    known = s.known[rival] & NATURALS
    held = (size_of(s.hands[rival]) - size_of(s.known[rival])) / max(1, size_of(unseen))
    their_outs, my_outs = outs_of(s, known), outs_of(s, hand)
    fresh = fresh_prize = stale = stale_prize = next_prize = my_prize = threat = 0.0
    above = 0
    for index in range(s.pile_size - 1, -1, -1):
        card = 1 << s.pile[index] & NATURALS
        above |= card
        prize = points_of(s, above) * _POINT
        singles = count_bits(completions(known | above) & unseen & ~their_outs)
        their_outs |= completions(known | above)
        pairs = _pairs_with(card, unseen)
        chance = held * (singles + held * pairs)
        if card & s.passed[rival]:
            stale, stale_prize = stale + chance, stale_prize + chance * prize
        else:
            fresh, fresh_prize = fresh + chance, fresh_prize + chance * prize
        next_prize += (singles + 2 * held * pairs) * prize
        my_prize += count_bits(completions(hand | above) & unseen & ~my_outs) * prize
        my_outs |= completions(hand | above)
        if mine and not card & mine:
            threat += chance
    for value in (fresh, fresh_prize, stale / 2, stale_prize / 4, next_prize / 20, my_prize / 10, threat / 2):
        note(scratch, value)
    note_cards(s, scratch, their_outs & unseen)
    note_cards(s, scratch, my_outs & unseen)
    note(scratch, held * 2)
    note(scratch, held * points_of(s, open_ends(s, known) & unseen) * _POINT * 2)


@compiled
def _note_top_card(s: State, scratch: Scratch, hand: int, rival: int, unseen: int) -> None:
    top = 1 << s.pile[s.pile_size - 1] if s.pile_size else 0
    known, thrown = s.known[rival], s.thrown[rival]
    rank = ranks_held(top, 1) * ACES
    note(scratch, min(points_of(s, top), _DEAREST) / 10)
    note(scratch, 1.0 * jokers_in(top))
    note(scratch, 1.0 * (top & outs_of(s, known) != 0))
    note(scratch, 1.0 * (top & outs_of(s, hand) != 0))
    note_one_of(scratch, count_bits(rank & unseen), 4)
    note(scratch, _pairs_with(top, unseen) * _CARD)
    note(scratch, count_bits(completions(known | top) & ~completions(known) & unseen) * 0.5)
    note(scratch, count_bits(open_ends(s, unseen) & top) * 1.0)
    note(scratch, count_bits(rank & thrown & ~top) * 1.0)
    note(scratch, count_bits(run_neighbours(top, 1) & thrown) * 1.0)
    note(scratch, count_bits((rank | run_neighbours(top, 1)) & hand) * 0.5)


@compiled
def _note_signs(s: State, scratch: Scratch, seat: int, rival: int, unseen: int, mine: int) -> None:
    """What the rival's play says of its hand, what it can tell of the seat's, and what is safe to throw."""
    hand, known, passed = s.hands[seat], s.known[rival], s.passed[rival] & NATURALS
    top = 1 << s.pile[s.pile_size - 1] if s.pile_size else 0
    likely = unseen & NATURALS & ~outs_of(s, known | passed)
    likelier = likely & ~kin_of(s.thrown[rival])
    feeds = completions(known | s.piled) & ~completions(known | s.piled & ~top)
    note(scratch, _pairs_with(top, likely) * _CARD)
    note(scratch, _pairs_with(top, likelier) * _CARD)
    note(scratch, count_bits(feeds & likely) * 0.5)
    note(scratch, count_bits(feeds & likelier) * 0.5)
    note(scratch, count_bits(feeds & hand) * 0.5)
    note(scratch, count_bits(ranks_held(top, 1) * ACES & passed) * 1.0)
    note(scratch, count_bits(run_neighbours(top, 1) & passed) * 1.0)
    note(scratch, 1.0 * (top & kin_of(s.latest[rival]) != 0))
    note(scratch, min(points_of(s, s.latest[rival]), _DEAREST) / 10)
    note(scratch, count_bits(outs_of(s, hand) & unseen & ~likelier) * _CARD)
    loose = hand & NATURALS & ~playable(s, hand)
    note_cards(s, scratch, loose & completions(known | s.piled))
    note_cards(s, scratch, loose & ~completions(known | s.piled | likely))
    note_cards(s, scratch, loose & kin_of(s.piled))
    shown = s.known[seat]
    note(scratch, size_of(shown) * _CARD)
    note(scratch, count_bits(completions(loose & shown) & unseen) * _CARD)
    note(scratch, 1.0 * (mine & playable(s, shown + s.piled) != 0))
    # The cards of the take that the seat would still have to get rid of, and those that it would leave.
    junk = hand + mine & NATURALS & ~playable(s, hand + mine)
    note(scratch, points_of(s, completions(junk) & unseen) * _POINT if mine else 0.0)
    note(scratch, points_of(s, loose & ~junk) * _POINT)
    note(scratch, size_of(s.piled - mine) * _CARD if mine else 0.0)
    note(scratch, count_bits(open_ends(s, 0) & s.piled) * 0.5)


@compiled
def describe(s: State, scratch: Scratch, seat: int) -> float:
    """Notes the inputs, and returns the part of the seat's lead that needs no network."""
    hand, unseen = s.hands[seat], unseen_by(s, seat)
    rival = seat + 1 if seat + 1 < s.players else 0
    drawing = s.phase == DRAWING and s.mover == seat
    over = ends_the_hand(s, seat)
    average = points_of(s, unseen) / max(1, size_of(unseen))
    lead = in_hands = 0.0
    for other in range(s.players):
        shown = hand if other == seat else s.known[other]
        held = points_of(s, shown) + average * (size_of(s.hands[other]) - size_of(shown))
        lead += share_of(s, seat, other) * s.points[other]
        in_hands += share_of(s, seat, other) * held

    start_inputs(scratch)
    note_one_of(scratch, 3 if over else 2 if drawing else 1 if s.phase == PLAYING else 0, 4)
    note_rules(s, scratch, seat)
    note(scratch, in_hands * _POINT)
    note(scratch, average - 7.5 if unseen else 0.0)
    note(scratch, jokers_in(unseen) * 0.5)
    note(scratch, s.stock_size / 20)
    note_one_of(scratch, s.stock_size if s.stock_size < 8 else 6 + s.stock_size // 4, 16)
    if over:
        note(scratch, (size_of(s.hands[rival]) - size_of(s.known[rival])) * _CARD)
        return lead - in_hands
    scratch.slot += 1
    note(scratch, s.meld_count * _CARD)
    note_cards(s, scratch, s.piled)
    note(scratch, 1.0 * jokers_in(s.piled))
    note_cards(s, scratch, open_ends(s, 0) & unseen)
    _note_hand(s, scratch, hand, unseen)
    mine = note_take(s, scratch, hand)
    note_one_of(scratch, size_of(mine), 8)
    note_one_of(scratch, count_bits(hand + mine & NATURALS & ~playable(s, hand + mine)), 6)
    note_cards(s, scratch, outs_of(s, hand) & s.piled)
    note_cards(s, scratch, pile_from(s, in_melds(hand + s.piled, jokers_in(hand))) if hand & JOKERS else 0)
    _note_pile_chances(s, scratch, hand, rival, unseen, mine)
    _note_top_card(s, scratch, hand, rival, unseen)
    _note_signs(s, scratch, seat, rival, unseen, mine)
    # The next seat, the one before, and the one opposite, as far as they are different seats.
    for place in range(s.players - 1):
        step = 1 if place == 0 else s.players - 1 if place == 1 else 2
        _note_seat(s, scratch, seat, (seat + step) % s.players, mine)
    return lead + premium_lead(s, seat) if s.out_bonus or s.joker_points != PLAIN_JOKER else lead


@compiled
def expected_lead(s: State, network: Network, scratch: Scratch, seat: int, like_the_base: bool) -> float:
    """The lead with which the seat should end the hand."""
    settled = describe(s, scratch, seat)
    return settled + POINTS_PER_OUTPUT * output(network, scratch, like_the_base)
