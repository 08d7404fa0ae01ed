"""What makes a set or a run, and what can be added to one.

A meld's labels in printed order say everything about it. A *place* in a run counts from 1 (a low
ace) to 14 (a high ace).
"""

from functools import lru_cache
from typing import NamedTuple

from rummy500.rules.cards import JOKER, RANKS, SUITS, Cards, meaning_of

SHORTEST = 3
FULL_SET = 4
FULL_RUN = 13
HIGH_ACE = 14

_LADDERS = {suit: [rank + suit for rank in RANKS + "A"] for suit in SUITS}


class Meld(NamedTuple):
    cards: Cards  # labels in printed order
    by: tuple[int, ...]  # the seat that put down each


class Reading(NamedTuple):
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
def readings(meld: Cards, labels: Cards, big_sets: bool) -> tuple[Reading, ...]:
    """Every way to add the labels to a meld, which is empty for a new one. Jokers may be bare."""
    naturals = [label for label in meld + labels if not label.startswith(JOKER)]
    if not naturals or not labels or not SHORTEST <= len(meld) + len(labels) <= FULL_RUN:
        return ()
    rank, suit = naturals[0][0], naturals[0][1]
    as_set = _as_set(meld, labels, rank, big_sets) if not meld or is_set(meld) else []
    as_runs = _as_runs(meld, labels, suit) if not meld or not is_set(meld) else []
    return (*as_set, *as_runs)


def _as_set(meld: Cards, labels: Cards, rank: str, big_sets: bool) -> list[Reading]:
    joker = f"{JOKER}={rank}"
    order = [rank + suit for suit in SUITS] + [joker]
    added = [joker if label == JOKER else label for label in labels]
    whole = [*meld, *added]
    if any(label not in order or (label != joker and whole.count(label) > 1) for label in added):
        return []
    if len(whole) > FULL_SET and not big_sets:
        return []
    return [Reading(tuple(sorted(added, key=order.index)), tuple(sorted(whole, key=order.index)))]


def _as_runs(meld: Cards, labels: Cards, suit: str) -> list[Reading]:
    fixed = [label for label in meld + labels if label != JOKER]
    by_face = {meaning_of(label): label for label in fixed}
    if len(by_face) < len(fixed):
        return []
    length = len(meld) + len(labels)
    found = []
    lows = range(1, HIGH_ACE - length + 2)
    if meld:
        start = span_of(meld)[1]
        lows = lows[max(0, start - len(labels) - 1) : start]
    for low in lows:
        faces = _LADDERS[suit][low - 1 : low - 1 + length]
        if not by_face.keys() - faces:
            result = tuple([by_face.get(face) or f"{JOKER}={face}" for face in faces])
            found.append(Reading(tuple([label for label in result if label not in meld]), result))
    return found


@lru_cache(maxsize=8192)
def extensions(meld: Cards, big_sets: bool) -> tuple[Reading, ...]:
    """Every single card that fits the meld."""
    if is_set(meld):
        faces = [_rank(meld[0]) + suit for suit in SUITS]
    else:
        suit, low, high = span_of(meld)
        faces = list(dict.fromkeys([face_at(low - 1, suit), face_at(high + 1, suit)]))
    return tuple(reading for face in (*faces, JOKER) for reading in readings(meld, (face,), big_sets))


@lru_cache(maxsize=8192)
def grown(meld: Meld, result: Cards, seat: int) -> Meld:
    """The meld once a seat has added to it. The cards already there keep their order and their owners."""
    by, kept = [], 0
    for label in result:
        was_there = kept < len(meld.cards) and meld.cards[kept] == label
        by.append(meld.by[kept] if was_there else seat)
        kept += was_there
    return Meld(result, tuple(by))
