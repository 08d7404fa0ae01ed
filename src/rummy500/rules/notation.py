"""Reads moves and cards as people type them. Printing them is strict, and is in `moves`."""

import re
import unicodedata
from functools import lru_cache

from rummy500.rules.cards import BIT, JOKER, SUITS, Cards
from rummy500.rules.errors import MoveError
from rummy500.rules.moves import DISCARDS, DRAW, Kind, Move

LONGEST_TEXT = 1000

_SIGN_LETTERS = dict(zip("♠♥♦♣♤♡♢♧", SUITS * 2, strict=True))
_SIGN = re.compile(r" ?([♠♥♦♣♤♡♢♧])[\ufe0e\ufe0f]?")
_LABEL = re.compile(r"[A2-9TJQK][SHDC]|JK(=[A2-9TJQK][SHDC]?)?")

_USAGE = {
    "DRAW": "To draw from the stock, say just 'draw'.",
    "TAKE": "Say how many cards to take, or the deepest one: 'take 3' or 'take 8H'.",
    "MELD": "Name the cards to meld, as in 'meld 5H 6H 7H'.",
    "LAYOFF": "Give the meld's number and then the cards, as in 'layoff 2 8H 9H'.",
    "DISCARD": "Name one card to discard, as in 'discard 9C'.",
}


def words_of(text: str) -> list[str]:
    """Typed text as upper-case words, with suit signs as letters and commas as spaces."""
    text = " ".join(unicodedata.normalize("NFKC", text).upper().replace(",", " ").split())
    text = _SIGN.sub(lambda sign: _SIGN_LETTERS[sign[1]] + " ", text)
    return re.sub(r" ?= ?", "=", text).split()


def read_label(word: str) -> str | None:
    """The label that one of `words_of` spells, if any."""
    label = word.replace("10", "T").replace("JOKER", JOKER)
    return label if _LABEL.fullmatch(label) else None


def as_move(move: object) -> Move:
    """A move from its text. A `Move` goes by its text too, since anyone can put nonsense in one."""
    if not isinstance(move, Move):
        return read_move(move)
    try:
        return _reread(move)
    except TypeError:
        raise _unreadable("That is no move. Take one from legal_moves(), or give its text.") from None


@lru_cache(maxsize=8192)
def _reread(move: Move) -> Move:
    return read_move(str(move))


def read_move(text: object) -> Move:
    """What the text asks for. Bare jokers and `take 8H` stay open until a position settles them."""
    if not isinstance(text, str):
        raise _unreadable(f"A move is text such as 'draw', not {type(text).__name__}.")
    if len(text) > LONGEST_TEXT:
        raise _unreadable(f"A move is at most {LONGEST_TEXT} characters long.")
    match words_of(text):
        case ["DRAW"]:
            return DRAW
        case ["TAKE", count] if _is_number(count):
            return Move("take", number=int(count))
        case ["TAKE", card] if read_label(card) in BIT:
            return Move("take", _labels([card]))
        case ["MELD", *cards] if cards:
            return _with_cards("meld", 0, cards)
        case ["LAYOFF" | "LAY-OFF", number, *cards] | ["LAY", "OFF", number, *cards] if (
            _is_number(number) and cards
        ):
            return _with_cards("layoff", int(number), cards)
        case ["DISCARD", card] if (label := _labels([card])[0]) in BIT:
            return DISCARDS[label]
        case ["LAY" | "LAY-OFF", *_]:
            raise _unreadable(_USAGE["LAYOFF"])
        case [verb, *_] if verb in _USAGE:
            raise _unreadable(_USAGE[verb])
    raise _unreadable("A move starts with draw, take, meld, layoff or discard.")


def _with_cards(kind: Kind, number: int, words: list[str]) -> Move:
    if len(words) > 1 and words[-1] in ("LOW", "HIGH"):
        return Move(kind, _labels(words[:-1]), number, words[-1].lower())
    return Move(kind, _labels(words), number)


def _labels(words: list[str]) -> Cards:
    labels = []
    for word in words:
        if (label := read_label(word)) is None:
            raise _unreadable(f"{word[:20]!r} is not a card. Write rank then suit, as in 7H or 10S, or JK.")
        labels.append(label)
    return tuple(labels)


def _is_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) < 10


def _unreadable(sentence: str) -> MoveError:
    return MoveError("unreadable", sentence)
