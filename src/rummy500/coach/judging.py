"""What the coach needs from whoever judges the positions."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from rummy500.coach.choices import Choice
from rummy500.coach.stories import Story
from rummy500.rules.model.cards import Cards
from rummy500.rules.model.moves import Move
from rummy500.rules.model.view import View


class Value(NamedTuple):
    """Of a choice, beside the first of those that were weighed with it."""

    lead: float  # that the seat can expect from the hand
    standing: Literal["better", "equal", "worse", "unsure"]
    loss: float
    noise: float
    for_the_game: bool = False  # the loss is in the chance of winning, not in this hand's score


class Judge(Protocol):
    method: str

    def move(self, view: View) -> Move:
        """What Hard would play."""

    def shortlist(self, view: View, most: int) -> list[Choice]:
        """The best choices at a glance, the best first."""

    def challenger(self, view: View, played: Choice) -> Choice:
        """The choice most likely to beat the one played, which it may be itself."""

    def weigh(self, view: View, choices: Sequence[Choice]) -> list[Value]: ...

    def stories(self, view: View, choices: Sequence[Choice]) -> list[list[Story]]:
        """How each choice goes on in the same worlds. Empty if the judge does not look ahead."""

    def expected_lead(self, view: View) -> float:
        """The lead that the seat can expect from this hand, while it is the next seat's turn to draw."""

    def worth_of_deal(self, view: View) -> float:
        """What the seat's cards promise it, give or take a constant."""

    def worth_of_draws(self, view: View, cards: Cards) -> list[float]:
        """The same, for each card that the seat might now draw."""
