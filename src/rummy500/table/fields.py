"""A request's fields, each checked as it is read."""

import datetime
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from rummy500.rules.model.cards import BIT, MOST_CARDS, Cards
from rummy500.table.refusals import Refusal, unreadable
from rummy500.text.sentences import say

_T = TypeVar("_T")

_LONGEST_WORD = 100
_A_WORD = f"text of 1 to {_LONGEST_WORD} characters"
_LARGEST_COUNT = 2**31 - 2  # the next one must fit a column too


def is_word(value: object) -> bool:
    # PostgreSQL cannot hold or look up a NUL.
    return isinstance(value, str) and 0 < len(value) <= _LONGEST_WORD and "\0" not in value


def is_among(value: object, choices: Iterable[object]) -> bool:
    return any(type(value) is type(choice) and value == choice for choice in choices)


class Fields:
    def __init__(self, given: object) -> None:
        if not isinstance(given, dict):
            raise unreadable("it must be a JSON object")
        self.given: dict[str, Any] = given

    def __contains__(self, name: str) -> bool:
        return self.given.get(name) is not None

    def get(self, name: str, fits: Callable[[Any], bool], wanted: str) -> Any:
        if not fits(value := self.given.get(name)):
            raise unreadable(f"{name:.40} must be {wanted}")
        return value

    def text(self, name: str) -> str:
        return str(self.get(name, lambda value: isinstance(value, str), "text"))

    def word(self, name: str) -> str:
        return str(self.get(name, is_word, _A_WORD))

    def count(self, name: str) -> int:
        return int(
            self.get(name, lambda value: type(value) is int and 0 <= value <= _LARGEST_COUNT, "a number")
        )

    def choice(self, name: str, choices: Iterable[_T]) -> _T:
        chosen: _T = self.get(name, lambda value: is_among(value, choices), "one of its choices")
        return chosen

    def cards(self, name: str, fewest: int = 0) -> Cards:
        def fits(cards: Any) -> bool:
            sized = isinstance(cards, list) and fewest <= len(cards) <= MOST_CARDS
            return sized and all(isinstance(card, str) and card in BIT for card in cards)

        return tuple(self.get(name, fits, "a list of cards"))

    def date(self, name: str) -> datetime.date:
        try:
            return datetime.date.fromisoformat(self.text(name))
        except ValueError:
            raise Refusal("bad_request", say("A date is written as 2026-12-25.")) from None

    def part(self, name: str) -> "Fields":
        return Fields(self.get(name, lambda value: isinstance(value, dict), "an object"))
