"""Moves, and their notation as it is printed. `notation` reads it."""

from functools import lru_cache
from typing import Literal, NamedTuple

from rummy500.rules.model.cards import BIT, MOST_CARDS, Cards
from rummy500.rules.model.melds import Placing

Kind = Literal["draw", "take", "meld", "layoff", "discard", "swap", "rummy"]


class Move(NamedTuple):
    """One move; `str(move)` is its notation. Get moves from `legal_moves`: the constructor is private."""

    kind: Kind
    cards: Cards = ()
    number: int = 0  # how many cards to take, or which meld to change
    end: str = ""  # where an ace goes: "low", "high" or unsaid

    def __str__(self) -> str:
        numbered = self.kind in ("layoff", "swap", "rummy") or (self.kind == "take" and not self.cards)
        number = str(self.number) if numbered else ""
        return " ".join(word for word in (self.kind, number, *self.cards, self.end) if word)

    def __repr__(self) -> str:
        return f"<Move {self}>"


DRAW = Move("draw")
TAKES = tuple(Move("take", number=count) for count in range(MOST_CARDS + 1))
DISCARDS = {card: Move("discard", (card,)) for card in BIT}
# Most moves played are one of these very objects, which need no checking for nonsense.
READY_MADE = frozenset(map(id, (DRAW, *TAKES, *DISCARDS.values())))


@lru_cache(maxsize=8192)
def play_of(number: int, way: Placing) -> Move:
    """The move that adds the cards to meld `number`, or starts a meld if that is 0."""
    return Move("layoff" if number else "meld", way.added, number, way.end)
