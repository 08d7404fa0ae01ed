"""Melds as they lie on the table. `shapes` says which are allowed.

A meld's labels in printed order say everything about it. A *place* in a run counts from 1 (a low
ace) to 14 (a high ace).
"""

from functools import lru_cache
from typing import NamedTuple

from rummy500.rules.cards import RANKS, Cards, meaning_of

SHORTEST = 3
FULL_SET = 4
FULL_RUN = 13
HIGH_ACE = 14


class Meld(NamedTuple):
    cards: Cards  # labels in printed order
    by: tuple[int, ...]  # the seat that put down each


class Placing(NamedTuple):
    """One way to put cards down."""

    added: Cards  # the cards, declared and in printed order
    result: Cards  # the whole meld afterwards

    @property
    def ace_end(self) -> str:
        """Where an added ace lies in a run, if there is one."""
        if is_set(self.result):
            return ""
        ends = {"low": self.result[0], "high": self.result[-1]}
        return next((end for end, card in ends.items() if card in self.added and _rank(card) == "A"), "")

    @property
    def end(self) -> str:
        """The notation's last word. Only in a full run could an ace stand at either end."""
        return "low" if len(self.result) == FULL_RUN and self.ace_end == "low" else ""


def _rank(label: str) -> str:
    return meaning_of(label)[0]


def face_at(place: int, suit: str) -> str:
    return RANKS[(place - 1) % len(RANKS)] + suit


def is_set(meld: Cards) -> bool:
    return _rank(meld[0]) == _rank(meld[1])


def span_of(run: Cards) -> tuple[str, int, int]:
    """A run's suit, and its lowest and highest places."""
    rank, suit = meaning_of(run[0])[0], meaning_of(run[0])[1]
    low = RANKS.index(rank) + 1
    return suit, low, low + len(run) - 1


@lru_cache(maxsize=8192)
def grown(meld: Meld, result: Cards, seat: int) -> Meld:
    """The meld once a seat has added to it. The cards already there keep their order and their owners."""
    by, kept = [], 0
    for label in result:
        was_there = kept < len(meld.cards) and meld.cards[kept] == label
        by.append(meld.by[kept] if was_there else seat)
        kept += was_there
    return Meld(result, tuple(by))
