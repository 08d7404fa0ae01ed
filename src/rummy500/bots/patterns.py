"""Which cards go together, on the masks of `rules.cards`."""

from functools import cache

from rummy500.rules.model.cards import BIT, FACES, mask_of
from rummy500.rules.model.rule_set import Rules
from rummy500.rules.model.shapes import Shapes

_FACE = {BIT[face]: face for face in FACES}


def faces_of(mask: int) -> list[str]:
    faces = []
    while mask:
        lowest = mask & -mask
        faces.append(_FACE[lowest])
        mask ^= lowest
    return faces


class Patterns:
    def __init__(self, shapes: Shapes) -> None:
        self._shapes, self.pairs = shapes, shapes.pairs
        self.mates = {face: mask_of(c for pair in pairs for c in pair) for face, pairs in self.pairs.items()}
        self._thirds: dict[int, list[str]] = {}  # for the mask of two faces
        for third, pairs in self.pairs.items():
            for pair in pairs:
                self._thirds.setdefault(mask_of(pair), []).append(third)

    def pairs_in(self, mask: int) -> list[tuple[str, str, list[str]]]:
        """Each two faces of the mask that are part of a meld, and the cards that would complete it."""
        found, thirds = [], self._thirds
        for first in faces_of(mask):
            mask ^= BIT[first]
            if mates := mask & self.mates[first]:
                found += [(first, second, thirds[BIT[first] | BIT[second]]) for second in faces_of(mates)]
        return found

    def completes(self, card: str, mask: int) -> bool:
        """Whether the card makes a meld with two faces of the mask."""
        *_, near, triples = self._shapes.neighbours[card]
        return mask & near in triples


_patterns_of = cache(Patterns)


def patterns_for(rules: Rules) -> Patterns:
    return _patterns_of(rules.shapes)
