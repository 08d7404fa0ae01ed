"""Reads moves as people type them, and in every wording that the game itself prints."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from rummy500.rules.model.cards import BIT, JOKER, Cards
from rummy500.rules.model.errors import MoveError
from rummy500.rules.model.moves import DISCARDS, DRAW, Kind, Move
from rummy500.rules.notation.typed_words import is_number, read_label, words_of

LONGEST_TEXT = 1000

_VERBS: dict[Kind, str] = {
    "draw": "DRAW|DRAWS|DREW|END THE HAND",
    "take": "TAKE|TAKES|TOOK|PICK UP|PICKED UP|PICKUP",
    "meld": "MELD|MELDS|MELDED|LAY DOWN|LAID DOWN|PUT DOWN|PLAY|PLAYED",
    "layoff": "LAYOFF|LAY OFF|LAYS OFF|LAID OFF|LAY|ADD",
    "discard": "DISCARD|DISCARDS|DISCARDED|THROW AWAY|THROW|THREW",
    "swap": "SWAP|SWAPS|SWAPPED",
    "rummy": "RUMMY|CALL RUMMY|CALLS RUMMY|CALLED RUMMY",
}
_KINDS = {verb: kind for kind, verbs in _VERBS.items() for verb in verbs.split("|")}
_VERB = "|".join(_KINDS)
_SENTENCE = re.compile(rf"(?:(?:AND|THEN|I|YOU) )*({_VERB})(?: (.*))?")
_NEXT_MOVE = re.compile(
    rf";|(?:[,.]|\b(?:AND|THEN)\b)(?=\s*+(?:THEN\s++)?(?:{_VERB.replace(' ', '[ -]')})\b)", re.IGNORECASE
)

_FILLERS = {"THE", "MY", "CARD", "CARDS", "AND", "THEN", "NUMBER", "PLEASE"}
_ARTICLES = {"A", "AN"}  # no fillers where several cards are named, since A may be an ace that lacks its suit
_STOCK, _PILE = {"STOCK", "DECK"}, {"PILE", "DISCARD", "DISCARDS"}
_WHENCE = {"FROM", "OF", "TOP", "EMPTY", "DOWN", "TO"} | _STOCK | _PILE | _ARTICLES
_ONTO = {"ON", "ONTO", "TO"}
_ENDS = {"LOW", "HIGH"}
_VOCABULARY = _FILLERS | _WHENCE | _ONTO | _ENDS | {"FOR", "WITH", *" ".join(_KINDS).split()}

_USAGE = {
    "draw": "To draw from the stock, say just 'draw'.",
    "take": "Say how many cards to take, or the deepest one: 'take 3' or 'take 8H'.",
    "meld": "Name the cards to meld, as in 'meld 5H 6H 7H'.",
    "layoff": "Name the cards and their meld, as in 'layoff 2 8H 9H' or 'lay off 8H on meld 2'.",
    "discard": "Name one card to discard, as in 'discard 9C'.",
    "swap": "Name the meld and the card that replaces its joker, as in 'swap 2 6H'.",
    "rummy": "Name the meld and the card just discarded, as in 'rummy 2 8H'.",
}


class Said(NamedTuple):
    """A move as it was worded. With a clue, `intent` needs the position to settle it or to check it."""

    move: Move
    clue: Literal["", "empty stock", "top card", "cards taken", "cards of the meld"] = ""
    named: Cards = ()

    def __str__(self) -> str:
        """The notation, or the shortest wording that keeps the clue."""
        move, named = self.move, " ".join(self.named)
        match self.clue:
            case "empty stock":
                return "end the hand"
            case "top card":
                return f"take the {move.cards[0]}"
            case "cards taken":
                return f"{move} ({named})"
            case "cards of the meld":
                return " ".join(filter(None, (move.kind, *move.cards, move.end, named and f"on {named}")))
        return str(move)


def moves_in(line: str) -> list[str]:
    """A semicolon parts two moves, as does a comma, a full stop, "and" or "then" before a verb."""
    return [text for part in _NEXT_MOVE.split(line) if (text := part.strip(" \t,"))]


def starts_with_a_verb(text: str) -> bool:
    return bool(_SENTENCE.fullmatch(" ".join(words_of(text[:40].partition(";")[0]))))


def has_only_move_words(text: str) -> bool:
    words = words_of(text)
    return bool(words) and all(word in _VOCABULARY or is_number(word) or read_label(word) for word in words)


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
    """The move without any clue. Bare jokers and `take 8H` stay open until a position settles them."""
    return read_said(text).move


def read_said(text: object) -> Said:
    if not isinstance(text, str):
        raise _unreadable(f"A move is text such as 'draw', not {type(text).__name__}.")
    if len(text) > LONGEST_TEXT:
        raise _unreadable(f"A move is at most {LONGEST_TEXT} characters long.")
    return _said(text)


@lru_cache(maxsize=8192)
def _said(text: str) -> Said:
    if not (sentence := _SENTENCE.fullmatch(" ".join(words_of(text)))):
        raise _unreadable("A move starts with draw, take, meld, layoff or discard.")
    verb, words = sentence[1], (sentence[2] or "").split()
    kind, rest = _KINDS[verb], [word for word in words if word not in _FILLERS]
    if kind in ("draw", "take"):
        said = _drawn_or_taken(verb, set(words), [word for word in rest if word not in _WHENCE])
    elif kind == "discard":
        cards = _labels([word for word in rest if word not in _ARTICLES])
        said = Said(DISCARDS[cards[0]]) if len(cards) == 1 and cards[0] in BIT else None
    elif kind in ("swap", "rummy"):
        said = _swapped_or_called(kind, rest)
    else:
        said = _put_down(kind, _with_jokers_declared(rest))
    if said is None:
        raise _unreadable(_USAGE[kind])
    return said


def _drawn_or_taken(verb: str, words: set[str], rest: list[str]) -> Said | None:
    """The place counts for more than the verb: people draw from the pile, and take from the stock."""
    count = int(rest.pop(0)) if rest and is_number(rest[0]) else None
    cards = tuple(read_label(word) or "" for word in rest)
    if not all(card in BIT for card in cards) or (words & _STOCK and words & _PILE):
        return None
    if words & _STOCK or (_KINDS[verb] == "draw" and not words & _PILE):
        # "Drew 5♥" tells what came. "Draw 5♥" asks for a card, so it may be meant for the pile.
        if count not in (None, 1) or len(cards) > (verb == "DREW"):
            return None
        return Said(DRAW, "empty stock" if verb == "END THE HAND" or "EMPTY" in words else "")
    if not cards:
        if count is None and not words & (_PILE | {"TOP"}):
            return None
        return Said(Move("take", number=1 if count is None else count))
    if count is not None or len(cards) > 1:
        return Said(Move("take", number=len(cards) if count is None else count), "cards taken", cards)
    singled_out = (verb == "TOOK" or "THE" in words) and "TO" not in words
    return Said(Move("take", cards), "top card" if singled_out else "")


def _put_down(kind: Kind, words: list[str]) -> Said | None:
    if len(ends := _ENDS.intersection(words)) > 1:
        return None
    end, words = "".join(ends).lower(), [word for word in words if word not in {*_ENDS, "MELD"}]
    onto = next((place for place, word in enumerate(words) if word in _ONTO), None)
    if onto is None and kind == "meld":
        return Said(Move("meld", _labels(words), 0, end)) if words else None
    if onto:
        cards, meld = words[:onto], words[onto + 1 :]
        if not meld:
            return None
    else:
        words = words[onto == 0 :]
        numbered = bool(words) and is_number(words[0])
        cards, meld = words[numbered:], words[:numbered]
    if not cards:
        return None
    if len(meld) == 1 and is_number(meld[0]):
        return Said(Move("layoff", _labels(cards), int(meld[0]), end))
    return Said(Move("layoff", _labels(cards), 0, end), "cards of the meld", _labels(meld))


def _swapped_or_called(kind: Kind, words: list[str]) -> Said | None:
    """Both are worded as a lay-off of one card. A call may leave the card unsaid."""
    text = re.sub(rf"\bFOR (?:A )?{JOKER}(?: (?:OF|IN|ON)\b)?|\bIN\b", "ON", " ".join(words)).removesuffix(
        " ON"
    )
    words = _with_jokers_declared([word for word in text.split() if word != "WITH"])
    meld = [word for word in words if word not in {*_ONTO, "MELD"}]
    if kind == "rummy" and len(meld) < 2 and all(map(is_number, meld)):
        return Said(Move(kind, (), int(meld[0]))) if meld else Said(Move(kind), "cards of the meld")
    said = _put_down("layoff", words)
    if not said or len(said.move.cards) > 1 or (kind == "swap" and said.move.end):
        return None
    return said._replace(move=said.move._replace(kind=kind))


def _with_jokers_declared(words: list[str]) -> list[str]:
    """Reads "joker as 6♥", unless AS could be the ace of spades: among spades, or among aces."""
    naturals = [label for word in words if (label := read_label(word)) and not label.startswith(JOKER)]
    if any(all(mark in label for label in naturals) for mark in "AS"):
        return words
    return re.sub(rf"\b{JOKER} AS (?:AN? )?", f"{JOKER}=", " ".join(words)).split()


def _labels(words: list[str]) -> Cards:
    return tuple(map(_label, words))


def _label(word: str) -> str:
    if (label := read_label(word)) is None:
        raise _unreadable(f"{word[:20]!r} is not a card. Write rank then suit, as in 7H or 10S, or JK.")
    return label


def _unreadable(sentence: str) -> MoveError:
    return MoveError("unreadable", sentence)
