"""What the value network is told about a position. It reads only what one seat can see.

The positions are a seat's choices before chance has its say: about to draw from the stock, just after a
take, or at the end of its turn. Changing an input means training again.
"""

from kernel_source.bags import (
    bag_points,
    bag_size,
    hand_of,
    hand_size,
    hidden_size,
    joined,
    known_of,
    less,
    only,
    pile_of,
    shown_to,
    unseen_by,
)
from kernel_source.cards import (
    completions,
    higher,
    in_melds,
    inner,
    jokers_in,
    kin_of,
    lower,
    neighbours,
    open_ends,
    outs_of,
    playable,
    points_of,
    ranks_held,
    size_of,
    two_away,
)
from kernel_source.jit import compiled, count_bits, inlined
from kernel_source.moves import ends_the_hand, share_of
from kernel_source.network import note, note_one_of, output, start_inputs
from kernel_source.plays import may_lay_off
from rummy500.bots.kernel.layout import (
    ACES,
    DRAWING,
    JOKERS,
    NATURALS,
    PLAYING,
    SPADE_QUEEN_INDEX,
    TENS,
    Bag,
    Network,
    Scratch,
    State,
)

POINTS_PER_OUTPUT = 40.0
_POINT, _CARD = 1 / 40, 1 / 5  # keep inputs near 1
_DEEPEST_CHANCE = 30  # cards of the pile


@inlined
def note_cards(s: State, scratch: Scratch, cards: int) -> None:
    note(scratch, size_of(cards) * _CARD)
    note(scratch, points_of(s, cards) * _POINT)


@inlined
def _note_bag(s: State, scratch: Scratch, bag: Bag) -> None:
    note(scratch, bag_size(bag) * _CARD)
    note(scratch, bag_points(s, bag) * _POINT)


@inlined
def _note_unseen(s: State, scratch: Scratch, unseen: Bag, wanted: int) -> None:
    """For each deck, so that the same figure means the same chance."""
    bag, share = only(unseen, wanted & NATURALS), 0.5 if s.two_decks else 1.0
    note(scratch, bag_size(bag) * share * _CARD)
    note(scratch, bag_points(s, bag) * share * _POINT)


@compiled
def pile_from(s: State, wanted: int) -> Bag:
    """The deepest wanted card of the pile and all above it."""
    cards = pile_of(s)
    if not cards[0] & wanted:
        return 0, 0
    for index in range(s.pile_size):
        card = 1 << s.pile[index]
        if card & wanted:
            break
        cards = less(cards, (card, 0))
    return cards


@compiled
def _note_take(s: State, scratch: Scratch, seat: int, hand: int) -> Bag:
    """Notes what the deepest take would bring a hand, and returns the cards taken."""
    taken = pile_from(s, playable(s, hand | s.piled) | JOKERS)
    after = playable(s, hand | taken[0])
    if s.missing[seat] and points_of(s, after + (hand & JOKERS) + (taken[0] & JOKERS)) < s.missing[seat]:
        taken, after = (0, 0), 0
    note(scratch, 1.0 * (taken[0] != 0))
    note_cards(s, scratch, after & ~playable(s, hand))
    _note_bag(s, scratch, only(taken, NATURALS & ~after))
    return taken


@compiled
def note_rules(s: State, scratch: Scratch, seat: int) -> None:
    note_one_of(scratch, s.players - 2, 7)
    for switch in (s.jokers, s.big_sets, s.keep_top_card, s.play_past_stock, s.fives, s.last_discard):
        note(scratch, 0.5 * switch)
    for switch in (
        s.partners,
        s.two_decks,
        s.take_for_new_meld,
        s.rummy_call,
        s.floating,
        s.round_the_corner,
    ):
        note(scratch, 1.0 * switch)
    for switch in (s.joker_swap, s.joker_as_card):
        note(scratch, 0.5 * switch * s.jokers)
    note(scratch, (s.low_ace - 1) / 14)
    note(scratch, (s.joker_points - 15) * s.jokers * 0.5 * _POINT)
    note(scratch, (s.spade_queen - 10) * _POINT)
    note(scratch, s.out_bonus * _POINT)
    note(scratch, s.missing[seat] * _POINT)
    note(scratch, 1.0 * (not may_lay_off(s, seat)))
    note(scratch, min(s.idle_turns, 20) * _CARD)


@inlined
def _note_dear_cards(s: State, scratch: Scratch, cards: int) -> None:
    """What house rules add to the worth of the jokers and the queen of spades among the cards."""
    note(scratch, (s.joker_points - 15) * jokers_in(cards) * _POINT)
    note(scratch, (s.spade_queen - 10) * (cards >> SPADE_QUEEN_INDEX & 1) * _POINT)


@compiled
def _note_hand(s: State, scratch: Scratch, seat: int, unseen: Bag) -> None:
    hand, twins = hand_of(s, seat)
    ready = playable(s, hand)
    loose = hand & NATURALS & ~ready
    paired = ranks_held(loose, 2) * ACES & loose
    linked = loose & (neighbours(loose) | two_away(s, loose))
    outs, all_outs = completions(s, loose), outs_of(s, hand)
    note_one_of(scratch, hand_size(s, seat), 14)
    note_one_of(scratch, count_bits(loose) + count_bits(twins), 9)
    note_one_of(scratch, jokers_in(hand), 4)
    note_cards(s, scratch, twins)
    _note_dear_cards(s, scratch, hand & ~ready)
    note_cards(s, scratch, ready)
    note(scratch, 1.0 * (0 < s.missing[seat] <= points_of(s, ready | hand & JOKERS)))
    note_cards(s, scratch, ready & ~in_melds(s, hand, 0))
    note(scratch, count_bits(ranks_held(hand, 3) * ACES & hand) * _CARD)
    note_cards(s, scratch, loose)
    note(scratch, count_bits(loose & ACES) * 0.5)
    note(scratch, points_of(s, paired) * _POINT)
    note(scratch, points_of(s, linked) * _POINT)
    note_cards(s, scratch, loose & ~paired & ~linked)
    _note_unseen(s, scratch, unseen, outs & ~hand)
    _note_unseen(s, scratch, unseen, all_outs & ~outs)
    # Cards that one more would make playable, and cards that not even all the unseen ones could.
    note_cards(s, scratch, loose & playable(s, hand | all_outs & unseen[0]))
    note_cards(s, scratch, loose & ~playable(s, hand | unseen[0]))
    _note_unseen(s, scratch, unseen, kin_of(loose) & ~hand)
    note(scratch, count_bits(loose & TENS) * _CARD)


@compiled
def _note_seat(s: State, scratch: Scratch, seat: int, other: int, mine: Bag) -> None:
    """Another seat: its known cards, and how they bear on the seat's hand and on its take, `mine`."""
    known, hidden, hand = s.known[other], hidden_size(s, other), s.hands[seat]
    ready = playable(s, known)
    note_one_of(scratch, hand_size(s, other), 11)
    note(scratch, hidden * _CARD)
    note(scratch, 1.0 * (hidden == 0))
    note(scratch, 1.0 * jokers_in(known))
    note(scratch, 1.0 * (not may_lay_off(s, other)))
    note(scratch, s.missing[other] * _POINT)
    note_cards(s, scratch, ready)
    _note_bag(s, scratch, only(less(known_of(s, other), (ready, 0)), NATURALS))
    theirs = _note_take(s, scratch, other, known)
    note(scratch, 1.0 * (theirs[0] != 0 and bag_size(theirs) >= bag_size(mine)))
    note(scratch, points_of(s, completions(s, known) & hand) * _POINT)
    note(scratch, points_of(s, outs_of(s, hand) & known & ~ready) * _POINT)
    note(scratch, count_bits(s.thrown[other]) * 0.1)


@compiled
def _note_the_others(s: State, scratch: Scratch, seat: int, unseen: Bag, mine: Bag) -> None:
    """The seat before, all the others pooled, and of those in between the one that is nearest to out."""
    _note_seat(s, scratch, seat, (seat + s.players - 1) % s.players, mine)
    hidden = nearly_out = short = unopened = takers = their_outs = wanted = 0
    between, fewest = -1, 1000
    for step in range(1, s.players):
        other = (seat + step) % s.players
        known, size = s.known[other], hand_size(s, other)
        hidden, unopened = hidden + hidden_size(s, other), unopened + (s.missing[other] > 0)
        nearly_out, short = nearly_out + (size <= 1), short + (size <= 3)
        theirs = playable(s, known | s.piled) & s.piled
        takers, wanted, their_outs = takers + (theirs != 0), wanted | theirs, their_outs | outs_of(s, known)
        if 1 < step < s.players - 1 and size < fewest:
            between, fewest = other, size
    held, prize = hidden / max(1, bag_size(unseen)), pile_from(s, wanted)
    top = 1 << s.pile[s.pile_size - 1] if s.pile_size else 0
    for value in (held * 2, nearly_out * 0.5, short * 0.5, unopened * _CARD, takers * _CARD):
        note(scratch, value)
    _note_bag(s, scratch, prize)
    note(scratch, 1.0 * (prize[0] != 0 and bag_size(prize) >= bag_size(mine)))
    note(scratch, 1.0 * (top & their_outs != 0))
    note(scratch, points_of(s, their_outs & s.hands[seat]) * _POINT)
    note(scratch, held * points_of(s, open_ends(s, 0) & unseen[0]) * _POINT)
    if between >= 0:
        _note_seat(s, scratch, seat, between, mine)


@inlined
def _pairs_with(s: State, card: int, unseen: int) -> int:
    """How many pairs of unseen faces make a meld with the card."""
    same = count_bits(ranks_held(card, 1) * ACES & unseen & ~card)
    above, below = higher(card) & unseen, lower(card) & unseen
    runs = count_bits((higher(inner(s, above)) | lower(inner(s, below))) & unseen)
    return runs + (above != 0 and below != 0 and inner(s, card) != 0) + same * (same - 1) // 2


@compiled
def _note_pile_chances(s: State, scratch: Scratch, hand: int, rival: int, bag: Bag, mine: Bag) -> None:
    """How likely hidden cards are to open the pile to the next seat, or a draw to open it to this one."""
    known, unseen = s.known[rival], bag[0]
    held = hidden_size(s, rival) / max(1, size_of(unseen))
    their_outs, my_outs = outs_of(s, known), outs_of(s, hand)
    fresh = fresh_prize = stale = stale_prize = next_prize = my_prize = threat = prize = 0.0
    above, mine_begins = 0, s.pile_size - bag_size(mine)
    for index in range(s.pile_size - 1, max(0, s.pile_size - _DEEPEST_CHANCE) - 1, -1):
        card = 1 << s.pile[index] & NATURALS
        above |= card
        prize += points_of(s, card) * _POINT
        theirs, own = completions(s, known | above), completions(s, hand | above)
        singles, pairs = count_bits(theirs & unseen & ~their_outs), _pairs_with(s, card, unseen)
        chance = held * (singles + held * pairs)
        if card & s.passed[rival]:
            stale, stale_prize = stale + chance, stale_prize + chance * prize
        else:
            fresh, fresh_prize = fresh + chance, fresh_prize + chance * prize
        next_prize += (singles + 2 * held * pairs) * prize
        my_prize += count_bits(own & unseen & ~my_outs) * prize
        their_outs, my_outs = their_outs | theirs, my_outs | own
        if mine[0] and index < mine_begins:
            threat += chance
    for value in (fresh, fresh_prize, stale / 2, stale_prize / 4, next_prize / 20, my_prize / 10, threat / 2):
        note(scratch, value)
    _note_unseen(s, scratch, bag, their_outs)
    _note_unseen(s, scratch, bag, my_outs)
    note(scratch, held * 2)
    note(scratch, held * points_of(s, open_ends(s, known) & unseen) * _POINT * 2)


@compiled
def _note_top_card(s: State, scratch: Scratch, hand: int, rival: int, unseen: int) -> None:
    top = 1 << s.pile[s.pile_size - 1] if s.pile_size else 0
    known, thrown = s.known[rival], s.thrown[rival]
    rank = ranks_held(top, 1) * ACES
    note(scratch, points_of(s, top) / 10)
    note(scratch, 1.0 * jokers_in(top))
    note(scratch, 1.0 * (top & outs_of(s, known) != 0))
    note(scratch, 1.0 * (top & outs_of(s, hand) != 0))
    note_one_of(scratch, count_bits(rank & unseen & ~top), 4)
    note(scratch, _pairs_with(s, top, unseen) * _CARD)
    note(scratch, count_bits(completions(s, known | top) & ~completions(s, known) & unseen) * 0.5)
    note(scratch, count_bits(open_ends(s, unseen) & top) * 1.0)
    note(scratch, count_bits(rank & thrown & ~top) * 1.0)
    note(scratch, count_bits(neighbours(top) & thrown) * 1.0)
    note(scratch, count_bits((rank | neighbours(top)) & hand) * 0.5)
    note(scratch, 1.0 * (top & s.piled_twins != 0))


@compiled
def _note_signs(s: State, scratch: Scratch, seat: int, rival: int, unseen: int, mine: Bag) -> None:
    """What the rival's play says of its hand, what it can tell of the seat's, and what is safe to throw."""
    hand, known, passed = s.hands[seat], s.known[rival], s.passed[rival]
    top = 1 << s.pile[s.pile_size - 1] if s.pile_size else 0
    likely = unseen & NATURALS & ~outs_of(s, known | passed)
    likelier = likely & ~kin_of(s.thrown[rival])
    feeds = completions(s, known | s.piled) & ~completions(s, known | less(pile_of(s), (top, 0))[0])
    note(scratch, _pairs_with(s, top, likely) * _CARD)
    note(scratch, _pairs_with(s, top, likelier) * _CARD)
    note(scratch, count_bits(feeds & likely) * 0.5)
    note(scratch, count_bits(feeds & likelier) * 0.5)
    note(scratch, count_bits(feeds & hand) * 0.5)
    note(scratch, count_bits(ranks_held(top, 1) * ACES & passed) * 1.0)
    note(scratch, count_bits(neighbours(top) & passed) * 1.0)
    note(scratch, 1.0 * (top & kin_of(s.latest[rival]) != 0))
    note(scratch, points_of(s, s.latest[rival]) / 10)
    note(scratch, count_bits(outs_of(s, hand) & unseen & ~likelier) * _CARD)
    loose = hand & NATURALS & ~playable(s, hand)
    note_cards(s, scratch, loose & completions(s, known | s.piled))
    note_cards(s, scratch, loose & ~completions(s, known | s.piled | likely))
    note_cards(s, scratch, loose & kin_of(s.piled))
    shown = s.known[seat]
    note(scratch, size_of(shown) * _CARD)
    note(scratch, count_bits(completions(s, loose & shown) & unseen) * _CARD)
    note(scratch, 1.0 * (mine[0] & playable(s, shown | s.piled) != 0))
    # The cards of the take that the seat would still have to get rid of, and those that it would leave.
    junk = (hand | mine[0]) & NATURALS & ~playable(s, hand | mine[0])
    note(scratch, points_of(s, completions(s, junk) & unseen) * _POINT if mine[0] else 0.0)
    note(scratch, points_of(s, loose & ~junk) * _POINT)
    note(scratch, (s.pile_size - bag_size(mine)) * _CARD if mine[0] else 0.0)
    note(scratch, count_bits(open_ends(s, 0) & s.piled) * 0.5)
    note_one_of(scratch, count_bits(junk) + count_bits(joined(hand_of(s, seat), mine)[1]), 6)


@compiled
def describe(s: State, scratch: Scratch, seat: int) -> float:
    """Notes the inputs, and returns the part of the seat's lead that needs no network."""
    hand, unseen = s.hands[seat], unseen_by(s, seat)
    rival = seat + 1 if seat + 1 < s.players else 0
    drawing = s.phase == DRAWING and s.mover == seat
    over = ends_the_hand(s, seat)
    average = bag_points(s, unseen) / max(1, bag_size(unseen))
    lead = in_hands = 0.0
    for other in range(s.players):
        held = bag_points(s, shown_to(s, seat, other)) + (
            0 if other == seat else average * hidden_size(s, other)
        )
        lead += share_of(s, seat, other) * s.points[other]
        in_hands += share_of(s, seat, other) * held

    start_inputs(scratch)
    note_one_of(scratch, 3 if over else 2 if drawing else 1 if s.phase == PLAYING else 0, 4)
    note_rules(s, scratch, seat)
    note(scratch, in_hands * _POINT)
    note(scratch, min(average - 7.5, 5.0) if unseen[0] else 0.0)
    note(scratch, jokers_in(unseen[0]) * 0.5)
    note(scratch, s.stock_size / 20)
    note_one_of(scratch, s.stock_size if s.stock_size < 8 else 6 + s.stock_size // 4, 16)
    if over:
        note(scratch, hidden_size(s, rival) * _CARD)
        return lead - in_hands
    scratch.slot += 1
    note(scratch, s.meld_count * _CARD)
    _note_bag(s, scratch, pile_of(s))
    note(scratch, 1.0 * jokers_in(s.piled))
    _note_unseen(s, scratch, unseen, open_ends(s, 0))
    _note_hand(s, scratch, seat, unseen)
    mine = _note_take(s, scratch, seat, hand)
    note_one_of(scratch, bag_size(mine), 8)
    note_cards(s, scratch, outs_of(s, hand) & s.piled)
    wild = in_melds(s, hand | s.piled, jokers_in(hand)) if hand & JOKERS else 0
    _note_bag(s, scratch, pile_from(s, wild))
    _note_pile_chances(s, scratch, hand, rival, unseen, mine)
    _note_top_card(s, scratch, hand, rival, unseen[0])
    _note_signs(s, scratch, seat, rival, unseen[0], mine)
    _note_seat(s, scratch, seat, rival, mine)
    if s.players > 2:
        _note_the_others(s, scratch, seat, unseen, mine)
    return lead


@compiled
def expected_lead(s: State, network: Network, scratch: Scratch, seat: int, like_the_base: bool) -> float:
    """The lead with which the seat should end the hand."""
    settled = describe(s, scratch, seat)
    return settled + POINTS_PER_OUTPUT * output(network, scratch, like_the_base)
