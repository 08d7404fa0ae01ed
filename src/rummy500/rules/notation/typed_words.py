"""Turns typed text into plain words, in which each card is one word however it was spelt."""

import re
import unicodedata

from rummy500.rules.model.cards import JOKER, RANK_NAMES, SUIT_NAMES, SUIT_SIGNS

_NUMBERS = "ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN ELEVEN TWELVE"
_SHORT = (
    {word: str(number) for number, word in enumerate(_NUMBERS.split(), 1)}
    | {RANK_NAMES[rank].upper(): rank for rank in "AJQK"}
    | {name.upper(): suit for suit, plural in SUIT_NAMES.items() for name in (plural, plural[:-1])}
    | {"DEUCE": "2", "JOKER": JOKER, "🃏": JOKER}
)
_SIGNS = {sign: suit for suit, sign in SUIT_SIGNS.items()} | dict(zip("♤♡♢♧❤", "SHDCH", strict=True))
_SIGN = f"[{''.join(_SIGNS)}]"
_RANK = "(?:10|[2-9ATJQK])"

_UNSEEN = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]")
_PUNCTUATION = re.compile(r"""[,.:!#*`·/+&()\[\]'"“”„‘’]|(?<=\S)[-–](?=\S)| [-–] """)  # noqa: RUF001
_JOKER_IN_BRACKETS = re.compile(r"\b(JK|JOKER)\s*\(\s*AS\s+(?:(?:AN?|THE)\s+)?(?=\S)")
_SUIT_FIRST = re.compile(rf"((?:{_SIGN}|[SHDC]))({_RANK})")
_RANK_FIRST = re.compile(rf"({_RANK})([SHDC])")
_RANK_THEN_SUIT = re.compile(rf"\b({_RANK})(?: OF)? ([SHDC])\b")
_LABEL = re.compile(r"[A2-9TJQK][SHDC]|JK(=[A2-9TJQK][SHDC]?)?")


def words_of(text: str) -> list[str]:
    """Upper-case words without punctuation: "the Queen of ♦." gives THE and QD."""
    text = _UNSEEN.sub("", unicodedata.normalize("NFKC", text)).upper()
    text = _PUNCTUATION.sub(" ", _JOKER_IN_BRACKETS.sub(r"\1=", text)).replace("=", " = ")
    text = " ".join(map(_unglued, text.split()))
    text = re.sub(_SIGN, lambda sign: f" {_SIGNS[sign[0]]} ", text)
    text = " ".join(_SHORT.get(word, word) for word in text.split())
    return re.sub(" ?= ?", "=", _RANK_THEN_SUIT.sub(r"\1\2", text)).split()


def _unglued(word: str) -> str:
    """A word made only of cards, such as 5H6H7H or ♦Q, as ranks that are each followed by their suit."""
    for pattern, spelling in ((_RANK_FIRST, r"\1\2 "), (_SUIT_FIRST, r"\2\1 ")):
        if not pattern.sub("", word):
            return pattern.sub(spelling, word)
    return word


def read_label(word: str) -> str | None:
    """The label that one of `words_of` spells, if any."""
    label = word.replace("10", "T")
    return label if _LABEL.fullmatch(label) else None


def is_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) < 10
