"""Numbers every move that a rule set allows. Trained models rely on the numbers, so they never change."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from rummy500.rules.model.cards import FACES, JOKER, RANKS, Cards
from rummy500.rules.model.melds import SHORTEST, Placing
from rummy500.rules.model.moves import DISCARDS, DRAW, TAKES, Move, play_of
from rummy500.rules.model.rule_set import Rules
from rummy500.rules.model.shapes import Shapes, shapes_for
from rummy500.rules.model.shuffling import fresh_deck
from rummy500.rules.play.new_melds import new_melds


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


def actions_for(rules: Rules, players: int) -> Actions:
    return _actions(
        fresh_deck(rules, players), rules.big_sets, rules.round_the_corner, rules.joker_swap, rules.rummy_call
    )


@lru_cache(maxsize=8)
def _actions(deck: Cards, big_sets: bool, round_the_corner: bool, swaps: bool, calls: bool) -> Actions:
    """The draw, the takes, the discards, the lay-offs meld by meld, the melds; then what switches add."""
    faces, labels, numbers = FACES, FACES, range(1, most_melds(deck) + 1)
    if JOKER in deck:
        faces += (JOKER,)
        labels += tuple(f"{JOKER}={meaning}" for meaning in (*FACES, *RANKS))
    aces = [label for label in labels if label[-2] == "A"]
    ways = [(label, "") for label in labels] + [(ace, "low") for ace in aces]
    layoffs = [Move("layoff", (label,), number, end) for number in numbers for label, end in ways]
    moves = [DRAW, *TAKES[1 : len(deck) + 1], *(DISCARDS[face] for face in faces), *layoffs]
    moves += _melds(deck, shapes_for(big_sets, False))
    if round_the_corner:
        moves = list(dict.fromkeys(moves + _melds(deck, shapes_for(big_sets, True))))
    if swaps and JOKER in deck:
        moves += [Move("swap", (face,), number) for number in numbers for face in FACES]
    if calls:
        moves += [layoff._replace(kind="rummy") for layoff in layoffs]
    return Actions(moves)


def _melds(deck: Cards, shapes: Shapes) -> list[Move]:
    melds = [play_of(0, Placing(meld, meld)) for meld in new_melds(deck, shapes)]
    return sorted(melds, key=lambda move: (len(move.cards), str(move)))
