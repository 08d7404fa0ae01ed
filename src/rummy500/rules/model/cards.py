"""Cards are two-letter strings such as "7H" or "JK".

A *label* is a card as it lies in a meld: a natural card, or a joker with its declaration.
A *mask* is a set of natural faces as bits of an integer, thirteen to a suit.
"""

from collections.abc import Iterable

Cards = tuple[str, ...]

RANKS = "A23456789TJQK"
SUITS = "SHDC"
JOKER = "JK"
FACES: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)
MOST_CARDS = 108  # two decks with two jokers each
BIT = {face: 1 << index for index, face in enumerate(FACES)} | {JOKER: 0}

SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
RANK_NAMES = {rank: rank for rank in RANKS} | {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}


def mask_of(cards: Iterable[str]) -> int:
    mask = 0
    for card in cards:
        mask |= BIT[card]
    return mask


def face_of(label: str) -> str:
    """The card itself, without a joker's declaration."""
    return label[:2]


def meaning_of(label: str) -> str:
    """What the label stands for: a face, a bare rank (a joker in a set), or "" (an undeclared joker)."""
    return label[3:] if label.startswith(JOKER) else label


def without(cards: Cards, labels: Iterable[str]) -> Cards:
    """The cards less one copy of each label's face, where there is one."""
    left = [*cards]
    for label in labels:
        if (face := label[:2]) in left:
            left.remove(face)
    return tuple(left)


def without_one(cards: Cards, face: str) -> Cards:
    left = [*cards]
    left.remove(face)
    return tuple(left)
