"""No dead ends: whether an owed card can still be played, found without listing every meld.

Any meld that holds the owed card has three cards in it that do too, so only triples and chains of
lay-offs need trying.
"""

from functools import lru_cache
from itertools import combinations

from rummy500.rules.board import Board
from rummy500.rules.cards import BIT, FACES, JOKER, RANKS, SUITS, Cards, face_of, mask_of, without
from rummy500.rules.melds import FULL_RUN, HIGH_ACE, SHORTEST, extensions, face_at, is_set, span_of
from rummy500.rules.moves import Move
from rummy500.rules.new_melds import new_melds
from rummy500.rules.switches import Rules

# Masks of a card, its suit, the cards one rank away and those that can share a triple with it; then each
# choice among the last that completes a triple. A plain tuple, which unpacks faster than a named one.
Neighbours = tuple[int, int, int, int, frozenset[int]]


def _neighbours_of(face: str) -> Neighbours:
    rank, suit = face[0], face[1]
    places = (1, HIGH_ACE) if rank == "A" else (RANKS.index(rank) + 1,)
    pairs = list(combinations([rank + other for other in SUITS if other != suit], 2))
    for place in places:
        for below, above in ((place - 2, place - 1), (place - 1, place + 1), (place + 1, place + 2)):
            if below >= 1 and above <= HIGH_ACE:
                pairs.append((face_at(below, suit), face_at(above, suit)))
    choices = [0]
    for card in {card for pair in pairs for card in pair}:
        choices += [choice | BIT[card] for choice in choices]
    triples = frozenset(choice | pair for pair in map(mask_of, pairs) for choice in choices)
    adjacent = mask_of(face_at(places[0] + step, suit) for step in (-1, 1))
    return BIT[face], mask_of(other + suit for other in RANKS), adjacent, max(choices), triples


NEIGHBOURS = {face: _neighbours_of(face) for face in FACES} | {JOKER: (0, 0, 0, 0, frozenset[int]())}


def can_finish(board: Board, hand: Cards) -> bool:
    """Whether the turn can be completed from here."""
    if board.owed is None:
        return bool(hand) or not board.rules.last_discard
    return board.owed in hand and can_pay(board, hand, mask_of(hand), board.owed)


def can_finish_after(board: Board, hand: Cards, move: Move, result: Cards) -> bool:
    """Whether it can after a meld or lay-off of held cards, which makes the meld `result`."""
    rules, owed = board.rules, board.owed
    if owed is None or pays(board, move):
        return len(hand) > len(move.cards) or not rules.last_discard
    if BIT[owed] & board.fits and not move.number and not rules.take_for_new_meld:
        return len(hand) - len(move.cards) > rules.last_discard  # a new meld spoils no lay-off
    rest = without(hand, move.cards)
    if owed not in rest:
        return False
    mask = mask_of(rest)
    if _starts_a_meld(rules, rest, mask, owed):
        return True
    melds = [result]
    for number, meld in enumerate(board.melds, 1):
        if number != move.number:
            melds.append(meld.cards)
    return _reaches_a_meld(rules, melds, rest, mask, owed)


def pays(board: Board, move: Move) -> bool:
    """Whether a meld or lay-off puts the owed card down as the rules ask."""
    if move.number and board.rules.take_for_new_meld:
        return False
    return board.owed in (map(face_of, move.cards) if board.owed == JOKER else move.cards)


def can_pay(board: Board, hand: Cards, mask: int, owed: str) -> bool:
    """Whether some plays put the owed card down. It is in the hand, whose mask is given."""
    rules = board.rules
    if _starts_a_meld(rules, hand, mask, owed):
        return True
    if rules.take_for_new_meld:
        return False
    if board.may_lay_off and BIT[owed] & board.fits:
        return len(hand) > rules.last_discard
    melds = [meld.cards for meld in board.melds]
    if not _reaches_a_meld(rules, melds, hand, mask, owed):
        return False
    if board.may_lay_off:
        return True
    rests = (without(hand, opening) for opening in new_melds(hand, rules.big_sets, SHORTEST))
    return any(_reaches_a_meld(rules, melds, rest, mask_of(rest), owed) for rest in rests)


def _starts_a_meld(rules: Rules, hand: Cards, mask: int, owed: str) -> bool:
    if len(hand) - rules.last_discard < SHORTEST:
        return False
    if owed == JOKER:
        return any(_starts_a_meld(rules, hand, mask, card) for card in hand if card != JOKER)
    _, _, _, near, triples = NEIGHBOURS[owed]
    if rules.jokers and JOKER in hand:
        return (mask & near).bit_count() + hand.count(JOKER) >= 2
    return mask & near in triples


def _reaches_a_meld(rules: Rules, melds: list[Cards], hand: Cards, mask: int, owed: str) -> bool:
    if rules.take_for_new_meld:
        return False
    jokers, spendable = rules.jokers and hand.count(JOKER), len(hand) - rules.last_discard
    for meld in melds:
        for gap in gaps(meld, rules.big_sets).get(owed, ()):
            if (gap & ~mask).bit_count() <= jokers and gap.bit_count() < spendable:
                return True
    return False


@lru_cache(maxsize=8192)
def gaps(meld: Cards, big_sets: bool) -> dict[str, list[int]]:
    """For each card that could ever join the meld, the masks of what must be laid off before it."""
    found = {face_of(reading.added[0]): [0] for reading in extensions(meld, big_sets)}
    if not is_set(meld):
        suit, low, high = span_of(meld)
        for places in (range(low - 1, 0, -1), range(high + 1, HIGH_ACE + 1)):
            faces = [face_at(place, suit) for place in places[: FULL_RUN - len(meld)]]
            for distance in range(1, len(faces)):
                found.setdefault(faces[distance], []).append(mask_of(faces[:distance]))
    return found
