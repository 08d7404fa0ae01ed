"""The levels, from the weakest. A new level is one entry here, and every host and form offers it."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from rummy500.bots.easy import Easy
from rummy500.bots.hard import Hard
from rummy500.bots.medium import Medium
from rummy500.rules.moves import Move
from rummy500.rules.view import View


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """A legal move for the seat whose turn it is. It depends on the view and the seed alone."""


class Level(NamedTuple):
    title: str
    line: str
    card: str  # its picture
    make: Callable[[int], Bot]  # from a seed
    searches: bool = False  # with the kernel, which takes long enough for a host to queue it apart


LEVELS = {
    "easy": Level("Easy", "Relaxed", "JC", Easy),
    "medium": Level("Medium", "A club player", "QH", Medium),
    "hard": Level("Hard", "Counts cards", "KS", Hard, searches=True),
}
