"""Which cards go together, on the masks of `rules.cards`."""

from rummy500.rules.cards import BIT, FACES, Cards, mask_of
from rummy500.rules.shapes import PLAIN_SHAPES

_FACE = {BIT[face]: face for face in FACES}

PAIRS = PLAIN_SHAPES.pairs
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
    *_, near, triples = PLAIN_SHAPES.neighbours[card]
    return mask & near in triples


def links_to_runs(melds: tuple[Cards, ...], mask: int) -> list[tuple[str, str]]:
    """Each face of the mask that could be laid off after one other card, and that card."""
    return [
        (path[1], path[0])
        for meld in melds
        for path in PLAIN_SHAPES.paths(meld)
        if len(path) > 1 and BIT[path[1]] & mask & ~PLAIN_SHAPES.fits(meld)
    ]
