"""Refuses cards that make no meld, with a sentence that says why. `shapes` decides."""

from collections.abc import Sequence
from functools import lru_cache

from rummy500.rules.model.cards import JOKER, Cards, face_of, meaning_of
from rummy500.rules.model.errors import illegal
from rummy500.rules.model.melds import FULL_RUN, SHORTEST, Placing, is_set
from rummy500.rules.model.moves import Move
from rummy500.rules.model.shapes import Shapes
from rummy500.text.card_words import rank_sign, the_name
from rummy500.text.sentences import Sentence, either, say, say_in

_PLURALS = {
    # Translators: these fill {ranks} in "that set of {ranks}". They may carry the "of" if it changes form.
    "A": say_in("set of", "aces"),
    "J": say_in("set of", "jacks"),
    "Q": say_in("set of", "queens"),
    "K": say_in("set of", "kings"),
}
_MISFITS = {  # for one card or not, and a set or not
    # Translators: {wanted} is as in "the 4 of hearts or the 8 of hearts".
    (True, True): say("{The_card} does not fit that set of {ranks}. It takes {wanted}."),
    (True, False): say("{The_card} does not fit that run. It takes {wanted} next."),
    (False, True): say("Those cards do not fit that set of {ranks}. It takes {wanted}."),
    (False, False): say("Those cards do not fit that run. It takes {wanted} next."),
}


def checked_placings(meld: Cards, move: Move, shapes: Shapes) -> Sequence[Placing]:
    """The ways to add a move's cards to the meld, which is empty for a new one. Raises if there is none."""
    ways: Sequence[Placing] = shapes.placings(meld, move.cards)
    if not ways:
        raise illegal(_why_no_layoff(meld, move.cards, shapes) if meld else _why_no_meld(move.cards, shapes))
    if move.end and not (ways := [way for way in ways if way.ace_end == move.end]):
        raise illegal(say("No ace goes low there.") if move.end == "low" else say("No ace goes high there."))
    return ways


def _why_no_meld(labels: Cards, shapes: Shapes) -> str:
    naturals = [label for label in labels if not label.startswith(JOKER)]
    ranks = {card[0] for card in naturals}
    if len(labels) < SHORTEST:
        return say("A meld needs at least three cards.")
    if not naturals:
        return say("A meld needs at least one card that is not a joker.")
    if shapes.placings((), tuple(map(face_of, labels))):
        return say("A joker cannot stand for that here. Write JK=5H in a run, and JK=5 in a set.")
    if len(ranks) == 1:
        twins = len(set(naturals)) < len(naturals)
        return (
            say("A set cannot hold the same suit twice.") if twins else say("A set holds at most four cards.")
        )
    if len({card[1] for card in naturals}) > 1:
        return say("A meld is one rank in different suits, or cards in a row in one suit.")
    if len(labels) > FULL_RUN:
        return say("A run holds at most thirteen cards.")
    if {"K", "A", "2"} <= ranks and not shapes.round_the_corner:
        return say("A run cannot turn the corner: an ace is low or high, never both.")
    return say("The cards of a run must follow one another, with no gap and none twice.")


def _why_no_layoff(meld: Cards, labels: Cards, shapes: Shapes) -> str:
    if shapes.placings(meld, tuple(map(face_of, labels))):
        return say("A joker cannot stand for that in this meld.")
    wanted = tuple(dict.fromkeys(face_of(path[0]) for path in shapes.paths(meld)))
    rank = meaning_of(meld[0])[0] if is_set(meld) else ""
    return _does_not_fit(face_of(labels[0]) if len(labels) == 1 else "", rank, wanted)


@lru_cache(maxsize=16384)  # a preview asks this of every meld on the table
def _does_not_fit(card: str, rank: str, wanted: Cards) -> Sentence:
    """No `card` means several, and no `rank` a run."""
    if not wanted:
        return say("That set of {ranks} is full.", ranks=_plural(rank)) if rank else say("That run is full.")
    blanks = {"wanted": either(map(the_name, wanted))}
    blanks |= {"the_card": the_name(card)} if card else {}
    blanks |= {"ranks": _plural(rank)} if rank else {}
    return _MISFITS[bool(card), bool(rank)].filled(**blanks)


def _plural(rank: str) -> Sentence:
    return _PLURALS.get(rank) or say_in("set of", "{number}s", number=rank_sign(rank))
