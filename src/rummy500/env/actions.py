"""Numbers every move that a rule set allows. Trained models rely on the numbers, so they never change."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from rummy500.rules.cards import FACES, JOKER, RANKS, Cards
from rummy500.rules.melds import SHORTEST, Placing
from rummy500.rules.moves import DISCARDS, DRAW, TAKES, Move, play_of
from rummy500.rules.new_melds import new_melds
from rummy500.rules.shapes import Shapes


class Actions:
    def __init__(self, moves: Iterable[Move]) -> None:
        self.moves = tuple(moves)
        self.numbers = {move: number for number, move in enumerate(self.moves)}

    def mask(self, legal: Iterable[Move]) -> NDArray[np.int8]:
        mask = np.zeros(len(self.moves), np.int8)
        mask[[self.numbers[move] for move in legal]] = 1
        return mask


def most_melds(deck: Cards) -> int:
    return len(deck) // SHORTEST


@lru_cache(maxsize=8)
def actions_for(deck: Cards, shapes: Shapes) -> Actions:
    """The draw, the takes, the discards, the lay-offs meld by meld, and the melds."""
    faces, labels = FACES, FACES
    if JOKER in deck:
        faces += (JOKER,)
        labels += tuple(f"{JOKER}={meaning}" for meaning in (*FACES, *RANKS))
    aces = [label for label in labels if label[-2] == "A"]
    ways = [(label, "") for label in labels] + [(ace, "low") for ace in aces]
    layoffs = [
        Move("layoff", (label,), number, end)
        for number in range(1, most_melds(deck) + 1)
        for label, end in ways
    ]
    melds = [play_of(0, Placing(meld, meld)) for meld in new_melds(deck, shapes)]
    melds.sort(key=lambda move: (len(move.cards), str(move)))
    return Actions([DRAW, *TAKES[1 : len(deck) + 1], *(DISCARDS[face] for face in faces), *layoffs, *melds])
