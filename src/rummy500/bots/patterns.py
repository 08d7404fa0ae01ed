"""Which cards go together, on the masks of `rules.cards`."""

from functools import cache, lru_cache
from itertools import combinations

from rummy500.rules.cards import BIT, FACES, JOKER, RANKS, SUITS, Cards, face_of, mask_of
from rummy500.rules.melds import HIGH_ACE, SHORTEST, extensions, face_at
from rummy500.rules.scoring import card_points
from rummy500.rules.switches import Rules

_FACE = {BIT[face]: face for face in FACES}
_TRIPLES = [
    *(triple for rank in RANKS for triple in combinations([rank + suit for suit in SUITS], SHORTEST)),
    *(
        tuple(face_at(low + step, suit) for step in range(SHORTEST))
        for suit in SUITS
        for low in range(1, HIGH_ACE - 1)
    ),
]

# For each face, the pairs that make a meld with it.
PAIRS: dict[str, list[Cards]] = {
    face: [tuple(card for card in triple if card != face) for triple in _TRIPLES if face in triple]
    for face in FACES
} | {JOKER: []}
MATES = {face: mask_of(card for pair in pairs for card in pair) for face, pairs in PAIRS.items()}
# For the mask of two faces, the cards that make a meld with them.
THIRDS: dict[int, list[str]] = {}
for _third, _pairs in PAIRS.items():
    for _pair in _pairs:
        THIRDS.setdefault(mask_of(_pair), []).append(_third)


def faces_of(mask: int) -> list[str]:
    faces = []
    while mask:
        lowest = mask & -mask
        faces.append(_FACE[lowest])
        mask ^= lowest
    return faces


def pairs_in(mask: int) -> list[tuple[str, str, list[str]]]:
    """Each two faces of the mask that are part of a meld, and the cards that would complete it."""
    found = []
    for first in faces_of(mask):
        mask ^= BIT[first]
        if mates := mask & MATES[first]:
            found += [(first, second, THIRDS[BIT[first] | BIT[second]]) for second in faces_of(mates)]
    return found


def completes(card: str, mask: int) -> bool:
    """Whether the card makes a meld with two faces of the mask."""
    return (mask & MATES[card]).bit_count() > 1 and any(
        mask & BIT[a] and mask & BIT[b] for a, b in PAIRS[card]
    )


@lru_cache(maxsize=8192)
def fits(meld: Cards, big_sets: bool) -> int:
    """The natural cards that could be laid off on the meld."""
    return mask_of(face_of(way.added[0]) for way in extensions(meld, big_sets))


def fits_any(melds: tuple[Cards, ...], big_sets: bool) -> int:
    mask = 0
    for meld in melds:
        mask |= fits(meld, big_sets)
    return mask


def links_to_runs(melds: tuple[Cards, ...], mask: int) -> list[tuple[str, str]]:
    """Each face of the mask that could be laid off after one other card, and that card."""
    return [(card, link) for meld in melds for card, link in _links(meld) if BIT[card] & mask]


@lru_cache(maxsize=8192)
def _links(meld: Cards) -> list[tuple[str, str]]:
    return [
        (card, way.added[0])
        for way in extensions(meld, False)
        if face_of(way.added[0]) != JOKER
        for card in faces_of(fits(way.result, False) & ~fits(meld, False))
    ]


def points_table(rules: Rules) -> dict[str, int]:
    """What each card counts in a hand."""
    return _points_table(rules.fives)


@cache
def _points_table(fives: bool) -> dict[str, int]:
    rules = Rules(fives=fives)
    return {card: card_points(rules, card) for card in BIT}
