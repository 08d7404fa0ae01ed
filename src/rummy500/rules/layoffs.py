"""The single cards that fit a meld, as moves."""

from functools import lru_cache

from rummy500.rules.cards import BIT, Cards, face_of
from rummy500.rules.melds import extensions
from rummy500.rules.moves import Move, play_of

Option = tuple[Move, Cards]  # a meld or lay-off, and the whole meld after it
# The mask of the natural cards that fit, and each option with the face that it needs, jokers too.
Layoffs = tuple[int, tuple[tuple[str, Option], ...]]


@lru_cache(maxsize=8192)
def layoffs_on(number: int, meld: Cards, big_sets: bool) -> Layoffs:
    mask, options = 0, []
    for way in extensions(meld, big_sets):
        face = face_of(way.added[0])
        mask |= BIT[face]
        options.append((face, (play_of(number, way), way.result)))
    return mask, tuple(options)


def fitting(table: tuple[Layoffs, ...]) -> int:
    """The mask of the natural cards that fit some meld."""
    mask = 0
    for faces, _ in table:
        mask |= faces
    return mask
