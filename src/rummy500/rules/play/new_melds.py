"""Lists the new melds that a hand holds."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from rummy500.rules.model.cards import BIT, JOKER, RANKS, SUITS, Cards, face_of, mask_of
from rummy500.rules.model.melds import FULL_RUN, SHORTEST, face_at
from rummy500.rules.model.shapes import Shapes

_ROW = (1 << len(RANKS)) - 1
_SUITS = [mask_of(rank + suit for rank in RANKS) for suit in SUITS]
_ACES = mask_of("A" + suit for suit in SUITS)
_UP_TO_JACKS = mask_of(rank + suit for rank in RANKS[:11] for suit in SUITS)


def meld_groups(mask: int) -> list[int]:
    """The cards of a mask that lie in plain melds with no joker: each suit's runs, then each rank's sets."""
    starts = mask & mask >> 1 & mask >> 2 & _UP_TO_JACKS
    high_aces = mask & mask >> 11 & mask >> 12 & _ACES
    # Lay spades over diamonds and hearts over clubs. A set has both cards of one pair, and one of the other.
    both, either = mask & mask >> 26, mask | mask >> 26
    ranks = (both & either >> 13 | both >> 13 & either) & _ROW
    groups = []
    if starts or high_aces:
        runs = starts | starts << 1 | starts << 2 | high_aces | high_aces << 11 | high_aces << 12
        for suit in _SUITS:  # a comprehension would slow every call, not only these
            if runs & suit:
                groups.append(runs & suit)
    while ranks:
        lowest = ranks & -ranks
        groups.append(mask & lowest * _ACES)
        ranks ^= lowest
    return groups


def new_melds(hand: Cards, shapes: Shapes, longest: int = FULL_RUN) -> list[Cards]:
    """Each meld once, as labels in printed order. Jokers make thousands, unless `longest` is small."""
    mask, jokers = mask_of(hand), hand.count(JOKER)
    rows = spades, hearts, diamonds, clubs = mask & _ROW, mask >> 13 & _ROW, mask >> 26 & _ROW, mask >> 39
    melds: list[Cards] = []
    for suit, row in zip(SUITS, rows, strict=True):
        few = not jokers or longest == SHORTEST
        melds += (_few_runs if few else _runs)(suit, row, jokers, longest, shapes)
    in_three_suits = spades & hearts & (diamonds | clubs) | diamonds & clubs & (spades | hearts)
    if ranks := spades | hearts | diamonds | clubs if jokers else in_three_suits:
        for index, rank in enumerate(RANKS):
            if ranks >> index & 1:
                naturals = [rank + suit for suit in SUITS if mask & BIT[rank + suit]]
                melds += _sets(naturals, jokers, min(longest, shapes.longest_set))
    return melds


def makes_a_triple(card: str, mask: int, jokers: int, shapes: Shapes) -> bool:
    """Whether a natural card makes a meld with two others, from the mask or among the jokers."""
    _, _, _, near, triples = shapes.neighbours[card]
    return (mask & near).bit_count() + jokers >= 2 if jokers else mask & near in triples


def triples_with(card: str, hand: Cards, shapes: Shapes) -> tuple[Cards, ...]:
    """The hand's melds of three that hold the card, which may be a joker. The fewest jokers come first."""
    bit, _, _, near, _ = shapes.neighbours[card]
    partners = mask_of(hand) & (near | bit or ~0)
    return _triples_with(card, partners, min(hand.count(JOKER), SHORTEST - 1), shapes)


@lru_cache(maxsize=1024)
def _triples_with(card: str, mask: int, jokers: int, shapes: Shapes) -> tuple[Cards, ...]:
    hand = (*[face for face, bit in BIT.items() if bit & mask], *[JOKER] * jokers)
    triples = [meld for meld in new_melds(hand, shapes, SHORTEST) if card in map(face_of, meld)]
    return tuple(sorted(triples, key=lambda meld: "".join(meld).count(JOKER)))


@lru_cache(maxsize=8192)
def _few_runs(suit: str, row: int, jokers: int, longest: int, shapes: Shapes) -> tuple[Cards, ...]:
    return tuple(_runs(suit, row, jokers, longest, shapes))


def _runs(suit: str, row: int, jokers: int, longest: int, shapes: Shapes) -> Iterator[Cards]:
    def extend(run: Cards, place: int, spare: int) -> Iterator[Cards]:
        if len(run) >= SHORTEST and len(run) > jokers - spare:
            yield run
        if place in shapes.places and len(run) < most:
            face = face_at(place, suit)
            if row >> RANKS.index(face[0]) & 1:
                yield from extend((*run, face), place + 1, spare)
            if spare:
                yield from extend((*run, f"{JOKER}={face}"), place + 1, spare - 1)

    places, reach = row | row << len(RANKS), (1 << min(jokers + 1, longest)) - 1
    for low in shapes.starts(SHORTEST):
        if places >> low - 1 & reach:  # jokers alone lead nowhere
            most = longest if low in shapes.starts(longest) else min(longest, FULL_RUN - 1)
            yield from extend((), low, jokers)


def _sets(naturals: list[str], jokers: int, longest: int) -> Iterator[Cards]:
    for count in range(1, len(naturals) + 1):
        for chosen in combinations(naturals, count):
            for wild in range(max(0, SHORTEST - count), min(jokers, longest - count) + 1):
                yield chosen + (f"{JOKER}={chosen[0][0]}",) * wild
