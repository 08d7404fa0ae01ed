"""The single cards that fit a meld, as moves."""

from functools import lru_cache

from rummy500.rules.model.cards import Cards
from rummy500.rules.model.moves import Move, play_of
from rummy500.rules.model.shapes import Shapes

Option = tuple[Move, Cards]  # a meld or lay-off, and the whole meld after it
# The mask of the natural cards that fit, and each option with the face that it needs, jokers too.
Layoffs = tuple[int, tuple[tuple[str, Option], ...]]


@lru_cache(maxsize=8192)
def layoffs_on(number: int, meld: Cards, shapes: Shapes) -> Layoffs:
    ways = shapes.extensions(meld)
    return shapes.fits(meld), tuple([(way.added[0][:2], (play_of(number, way), way.result)) for way in ways])


def fitting(table: tuple[Layoffs, ...]) -> int:
    """The mask of the natural cards that fit some meld."""
    mask = 0
    for faces, _ in table:
        mask |= faces
    return mask
