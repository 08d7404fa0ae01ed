"""Melds as they lie on the table. `shapes` says which are allowed.

A meld's labels in printed order say everything about it. A *place* in a run counts from 1 (a low
ace) to 14 (a high ace), and on from there in a run that turns the corner.
"""

from functools import lru_cache
from typing import NamedTuple

from rummy500.rules.model.cards import RANKS, Cards, meaning_of

SHORTEST = 3
FULL_SET = 4
FULL_RUN = 13
HIGH_ACE = 14


class Meld(NamedTuple):
    cards: Cards  # labels in printed order
    by: tuple[int, ...]  # the seat that put down each


NO_MELD = Meld((), ())


class Placing(NamedTuple):
    """One way to put cards down."""

    added: Cards  # the cards, declared and in printed order
    result: Cards  # the whole meld afterwards

    @property
    def ace_end(self) -> str:
        """Whether an ace that is added to a run lies low or high, if one is."""
        aces = [label for label in self.added if _rank(label) == "A"]
        return "" if is_set(self.result) or not aces else "low" if aces[0] == self.result[0] else "high"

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
    """The meld once a seat has added to it. The cards already there keep their owners."""
    if not meld.cards:
        return Meld(result, (seat,) * len(result))
    owners: dict[str, list[int]] = {}
    for label, owner in zip(meld.cards, meld.by, strict=True):
        owners.setdefault(label, []).append(owner)
    return Meld(result, tuple([owners[label].pop(0) if owners.get(label) else seat for label in result]))
