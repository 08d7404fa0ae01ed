"""No dead ends: whether an owed card can still be played, found without listing every meld.

Any meld that holds the owed card has three cards in it that do too, so only triples and chains of
lay-offs need trying.
"""

from functools import lru_cache
from itertools import combinations

from rummy500.rules.board import Board
from rummy500.rules.cards import BIT, FACES, JOKER, SUITS, Cards, face_of, mask_of, without
from rummy500.rules.melds import FULL_RUN, HIGH_ACE, SHORTEST, extensions, face_at, is_set, span_of
from rummy500.rules.new_melds import new_melds


def _pairs_for(face: str) -> tuple[int, ...]:
    same_rank = [face[0] + suit for suit in SUITS if suit != face[1]]
    runs = [{face_at(low + step, face[1]) for step in range(SHORTEST)} for low in range(1, HIGH_ACE - 1)]
    pairs = [*combinations(same_rank, 2), *(run - {face} for run in runs if face in run)]
    return tuple(mask_of(pair) for pair in pairs)


_PAIRS = {face: _pairs_for(face) for face in FACES}
_NEIGHBOURS = {face: sum(bit for bit in BIT.values() if any(bit & p for p in _PAIRS[face])) for face in FACES}


def can_finish(board: Board, hand: Cards) -> bool:
    """Whether the turn can be completed from here."""
    if board.owed is None:
        return bool(hand) or not board.rules.last_discard
    return board.owed in hand and can_pay(board, hand, mask_of(hand), board.owed)


def can_pay(board: Board, hand: Cards, mask: int, owed: str) -> bool:
    """Whether some plays put the owed card down. It is in the hand, whose mask is given."""
    rules = board.rules
    spendable = len(hand) - rules.last_discard
    jokers = hand.count(JOKER) if rules.jokers else 0
    if spendable >= SHORTEST and _makes_a_triple(hand, mask, jokers, owed):
        return True
    if rules.take_for_new_meld:
        return False
    if board.may_lay_off:
        return _reaches_a_meld(board, mask, jokers, owed, spendable)
    for opening in new_melds(hand, rules.big_sets, SHORTEST):
        rest = without(hand, opening)
        if _reaches_a_meld(board, mask_of(rest), rest.count(JOKER), owed, spendable - SHORTEST):
            return True
    return False


def _makes_a_triple(hand: Cards, mask: int, jokers: int, owed: str) -> bool:
    if owed == JOKER:
        return any(_makes_a_triple(hand, mask, jokers, card) for card in hand if card != JOKER)
    if (mask & _NEIGHBOURS[owed]).bit_count() + jokers < 2:
        return False
    return jokers > 0 or any(mask & pair == pair for pair in _PAIRS[owed])


def _reaches_a_meld(board: Board, mask: int, jokers: int, owed: str, spendable: int) -> bool:
    for meld in board.melds:
        for gap in gaps(meld.cards, board.rules.big_sets).get(owed, ()):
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
