"""Refuses cards that make no meld, with a sentence that says why. `shapes` decides."""

from collections.abc import Sequence

from rummy500.rules.card_words import name_of
from rummy500.rules.cards import JOKER, RANK_NAMES, Cards, face_of, meaning_of
from rummy500.rules.errors import illegal
from rummy500.rules.melds import FULL_RUN, FULL_SET, SHORTEST, Placing, is_set
from rummy500.rules.moves import Move
from rummy500.rules.shapes import Shapes


def checked_placings(meld: Cards, move: Move, shapes: Shapes) -> Sequence[Placing]:
    """The ways to add a move's cards to the meld, which is empty for a new one. Raises if there is none."""
    ways: Sequence[Placing] = shapes.placings(meld, move.cards)
    if not ways:
        raise illegal(_why_no_layoff(meld, move.cards, shapes) if meld else _why_no_meld(move.cards, shapes))
    if move.end and not (ways := [way for way in ways if way.ace_end == move.end]):
        raise illegal(f"No ace goes {move.end} there.")
    return ways


def _why_no_meld(labels: Cards, shapes: Shapes) -> str:
    naturals = [label for label in labels if not label.startswith(JOKER)]
    ranks = {card[0] for card in naturals}
    if len(labels) < SHORTEST:
        return "A meld needs at least three cards."
    if not naturals:
        return "A meld needs at least one card that is not a joker."
    if shapes.placings((), tuple(map(face_of, labels))):
        return "A joker cannot stand for that here. Write JK=5H in a run, and JK=5 in a set."
    if len(ranks) == 1:
        twins = len(set(naturals)) < len(naturals)
        return "A set cannot hold the same suit twice." if twins else "A set holds at most four cards."
    if len({card[1] for card in naturals}) > 1:
        return "A meld is one rank in different suits, or cards in a row in one suit."
    if len(labels) > FULL_RUN:
        return "A run holds at most thirteen cards."
    if {"K", "A", "2"} <= ranks and not shapes.round_the_corner:
        return "A run cannot turn the corner: an ace is low or high, never both."
    return "The cards of a run must follow one another, with no gap and none twice."


def _why_no_layoff(meld: Cards, labels: Cards, shapes: Shapes) -> str:
    wanted = list(dict.fromkeys(name_of(path[0]) for path in shapes.paths(meld)))
    subject = f"The {name_of(labels[0])} does" if len(labels) == 1 else "Those cards do"
    if shapes.placings(meld, tuple(map(face_of, labels))):
        return "A joker cannot stand for that in this meld."
    if is_set(meld):
        rank = RANK_NAMES[meaning_of(meld[0])[0]]
        if len(meld) >= FULL_SET and not wanted:
            return f"That set of {rank}s is full."
        return f"{subject} not fit that set of {rank}s. It takes the {' or the '.join(wanted)}."
    if not wanted:
        return "That run is full."
    return f"{subject} not fit that run. It takes the {' or the '.join(wanted)} next."
