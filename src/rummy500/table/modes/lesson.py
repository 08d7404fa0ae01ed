"""The guided first hand. It is the one deal that is arranged, and it says so."""

from typing import NamedTuple

from rummy500.rules.model.board import Board
from rummy500.rules.model.cards import FACES, Cards
from rummy500.rules.model.moves import Move
from rummy500.rules.notation.reading import read_move
from rummy500.text.sentences import Sentence, say, spaced

_LEARNER = ("9C", "4H", "5H", "7H", "QD", "KS", "2C")
_PARTNER = ("QS", "QH", "QC", "9S", "8H", "3D", "6S")
_PILE_AND_STOCK = ("JC", "6H", "TD", "9D", "5C")

_DEALT = (*(card for pair in zip(_LEARNER, _PARTNER, strict=True) for card in pair), *_PILE_AND_STOCK)
DECK: Cards = (*_DEALT, *(face for face in FACES if face not in _DEALT))


class Step(NamedTuple):
    move: Move
    text: Sentence  # empty for the partner's moves


_UNSAID = spaced([])
_SCRIPT = [
    Step(read_move(move), text)
    for move, text in (
        # Translators: the guided hand. Leave cards such as 4♥ as they are: they are drawn as pictures.
        # Meld, Lay off and Discard are the names on the buttons.
        (
            "draw",
            say("This practice hand is arranged. First draw a card: tap the stock, the face-down deck."),
        ),
        ("meld 4H 5H 6H 7H", say("Three or more in a row in one suit score. Tap 4♥ 5♥ 6♥ 7♥, then Meld.")),
        (
            "discard KS",
            say("A discard ends your turn. Cards you keep count against you: tap K♠, then Discard."),
        ),
        ("draw", _UNSAID),
        ("meld QS QH QC", _UNSAID),
        ("discard 9S", _UNSAID),
        ("draw", say("Three of a kind is a meld too, like those queens. Your turn: tap the stock.")),
        ("layoff 2 QD", say("You can add to anyone’s meld, and the points are yours. Tap Q♦, then Lay off.")),
        ("discard 2C", say("Keep your nines: there is a third in the pile. Tap 2♣, then Discard.")),
        ("draw", _UNSAID),
        ("discard 8H", _UNSAID),
        (
            "take 3",
            say("You may dig for a card you can play, and take all above it. Tap 9♠ in the pile twice."),
        ),
        ("meld 9S 9D 9C", say("The card you dug for must be played this turn. Tap 9♠ 9♦ 9♣, then Meld.")),
        ("layoff 1 8H", say("The 8♥ came along, and it fits your run. Tap 8♥, then Lay off.")),
        ("discard 2C", say("Your last card! Tap 2♣, then Discard, to go out and end the hand.")),
    )
]
STEPS = sum(bool(step.text) for step in _SCRIPT)


def next_step(board: Board) -> Step:
    return _SCRIPT[len(board.history)]


def step_number(board: Board) -> int:
    """Which of the learner's steps comes next, from 1."""
    return 1 + sum(bool(step.text) for step in _SCRIPT[: len(board.history)])
