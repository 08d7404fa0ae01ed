"""What a player reads: English text that remembers how it was made, so that a page can translate it.

docs/contributing/languages.md says how to write one.
"""

from collections.abc import Iterable, Mapping
from functools import cache, reduce
from typing import Any, NamedTuple

_CONTEXT_ENDS = "\x04"  # as in gettext
_PLAIN = frozenset({str, int, bool, type(None)})  # most of a message, which is spared a call each


class _Wording(NamedTuple):
    one: str
    many: str | None = None
    context: str | None = None


class Sentence(str):
    """It is its English text to everything but `in_parts`. Slicing or adding to it makes plain text."""

    wording: _Wording
    blanks: Mapping[str, object]

    def __str__(self) -> "Sentence":
        return self  # so that `str(error)` can still be translated

    def filled(self, **blanks: object) -> "Sentence":
        """For wording that is kept as data, and gets its blanks later."""
        return _made(self.wording, blanks)


class Grouped(int):
    """A large number for a blank. Only English groups its digits, as other languages misread the comma."""

    def __format__(self, spec: str) -> str:
        return f"{int(self):,}"


class _Blanks(dict[str, object]):
    def __missing__(self, name: str) -> str:
        """`{The_card}` is `{the_card}` with a capital."""
        if name == name.lower():
            raise KeyError(name)
        text = str(self[name.lower()])
        return text[:1].upper() + text[1:]


def _made(wording: _Wording, blanks: Mapping[str, object]) -> Sentence:
    text = wording.many if wording.many and blanks.get("count") != 1 else wording.one
    sentence = Sentence(text.format_map(_Blanks(blanks)) if blanks else text)
    sentence.wording, sentence.blanks = wording, blanks
    return sentence


@cache
def _without_blanks(text: str) -> Sentence:
    """Listing moves asks for such sentences all the time."""
    return _made(_Wording(text), {})


def say(text: str, /, **blanks: object) -> Sentence:
    return _made(_Wording(text), blanks) if blanks else _without_blanks(text)


def say_count(one: str, many: str, /, **blanks: object) -> Sentence:
    """The blank `count` chooses the form."""
    return _made(_Wording(one, many), blanks)


def say_in(context: str, text: str, /, **blanks: object) -> Sentence:
    """For English that means several things, such as "Meld"."""
    return _made(_Wording(text, context=context), blanks)


def spaced(parts: Iterable[str]) -> Sentence:
    """Whole sentences, or cards, one after another."""
    blanks = {f"part{index}": part for index, part in enumerate(parts)}
    return _made(_Wording(" ".join(f"{{{name}}}" for name in blanks)), blanks)


def capitalised(phrase: str) -> Sentence:
    return _made(_Wording("{Part}"), {"part": phrase})


def either(choices: Iterable[str]) -> str:
    return _listed(choices, say("{first} or {second}"))


def all_of(items: Iterable[str]) -> str:
    return _listed(items, say("{first} and {second}"))


def _listed(items: Iterable[str], ending: Sentence) -> str:
    *others, last = items
    if not others:
        return last
    listed = reduce(lambda first, second: say("{first}, {second}", first=first, second=second), others)
    return ending.filled(first=listed, second=last)


def in_parts(value: Any) -> Any:
    """JSON in which each sentence is its wording and its blanks. `language.js` puts them together."""
    if isinstance(value, Sentence):
        one, many, context = value.wording
        return {"$say": [f"{context}{_CONTEXT_ENDS}{one}" if context else one, many, in_parts(value.blanks)]}
    if isinstance(value, dict):
        return {name: part if type(part) in _PLAIN else in_parts(part) for name, part in value.items()}
    if isinstance(value, (list, tuple)):
        return [part if type(part) in _PLAIN else in_parts(part) for part in value]
    return value
