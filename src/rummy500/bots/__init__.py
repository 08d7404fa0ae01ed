"""Computer players. The public names are `make_bot` and `Bot`; the submodules are private."""

from numbers import Integral
from typing import Protocol

from rummy500.bots.chance import roll
from rummy500.bots.easy import Easy
from rummy500.bots.medium import Medium
from rummy500.rules.moves import Move
from rummy500.rules.view import View

__all__ = ["Bot", "make_bot"]

LEVELS = ("easy", "medium", "hard")


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """A legal move for the seat whose turn it is. It depends on the view and the seed alone."""


def make_bot(level: str, seed: int | str = 0) -> Bot:
    """The computer player "easy", "medium" or "hard"."""
    if level not in LEVELS:
        raise ValueError(f"There is no level {level!r:.40}. Choose from {', '.join(LEVELS)}.")
    if not isinstance(seed, Integral | str):
        raise ValueError(f"A seed is a whole number or text, not {type(seed).__name__}.")
    number = roll(seed) if isinstance(seed, str) else int(seed)
    if level == "hard":
        from rummy500.bots.hard import Hard

        return Hard(number)
    return Easy(number) if level == "easy" else Medium(number)
