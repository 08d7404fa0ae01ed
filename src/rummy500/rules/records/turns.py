"""Whose move each of a record's moves is, as far as its words tell."""

import re

from rummy500.rules.model.rule_set import Rules

_CALL = re.compile(r"([0-9]{1,9}): (rummy.*)")


class Turns:
    def __init__(self, rules: Rules, players: int, hand_number: int) -> None:
        self._floating, self._players = rules.floating, players
        self._turn, self._last = hand_number - 1, ""

    def seat_for(self, kind: str) -> int:
        """The seat whose turn it is at the next move. A floater's turn is seen to end when another begins."""
        floated = self._floating and self._last in ("meld", "layoff") and kind in ("draw", "take")
        self._turn += floated or self._last == "discard"
        self._last = kind
        return self._turn % self._players


def with_caller(seat: int, kind: str, move: str) -> str:
    """A move as a record keeps it: a call, which any seat may make, starts with that seat."""
    return f"{seat}: {move}" if kind == "rummy" else move


def caller_and_move(text: str) -> tuple[int | None, str]:
    call = _CALL.fullmatch(text)
    return (int(call[1]), call[2]) if call else (None, text)
