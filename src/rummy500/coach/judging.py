"""What a review needs from whoever judges the positions."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from rummy500.rules.cards import Cards
from rummy500.rules.moves import Move
from rummy500.rules.view import View


class Decision(NamedTuple):
    """A draw or take, or all the rest of a turn."""

    number: int  # of its first move in the hand, from 0
    view: View
    moves: Sequence[Move]
    ends_the_hand: bool


class Verdict(NamedTuple):
    first: Move  # of the better play
    better: Iterable[Move]  # read once, and only if the mistake is shown: a long turn takes working out
    points_lost: float
    noise: float
    for_the_game: bool = False  # the loss is in the chance of winning, not in this hand's score


class Judge(Protocol):
    method: str
    note: str

    def verdict(self, decision: Decision) -> Verdict | None:
        """A clearly better play, if there is one."""

    def expected_lead(self, view: View) -> float:
        """The lead that the seat can expect from this hand, while it is the next seat's turn to draw."""

    def worth_of_deal(self, view: View) -> float:
        """What the seat's cards promise it, give or take a constant."""

    def worth_of_draws(self, view: View, cards: Cards) -> list[float]:
        """The same, for each card that the seat might now draw."""
