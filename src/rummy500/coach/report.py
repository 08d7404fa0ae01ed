"""A review's findings."""

from dataclasses import asdict, dataclass
from typing import Any

from rummy500.text.counting import counted


@dataclass(frozen=True)
class Point:
    hand: int
    move: int  # how many of the hand's moves have been played
    lead: float


@dataclass(frozen=True)
class HandResult:
    hand: int
    lead: float
    luck: float
    points_lost: float


@dataclass(frozen=True)
class Mistake:
    hand: int
    move: int
    position: dict[str, Any]
    played: list[str]
    better: list[str]
    played_text: str
    better_text: str
    reason: str
    points_lost: float
    noise: float
    for_the_game: bool
    habit: str
    habit_text: str
    facts: list[dict[str, Any]]


@dataclass(frozen=True)
class Review:
    seat: int
    lead: float
    decisions: int
    mistake_count: int
    points_lost: float
    lost_per_hand: float
    luck: float
    play: float
    hands: list[HandResult]
    graph: list[Point]
    mistakes: list[Mistake]
    against_mean: bool = False  # there are several rivals, and every lead is over their mean

    @property
    def summary(self) -> str:
        """In English, for the terminal and for programs. The page words its own from the figures."""
        if not self.hands:
            return "There is no finished hand to review."
        lead, luck, lost = round(self.lead), round(self.luck), round(self.points_lost)
        cards = (
            f"{'gave' if luck > 0 else 'cost'} you about {counted(abs(luck), 'point')}"
            if luck
            else "was even"
        )
        decisions = counted(self.decisions, "decision")
        mistakes = f"You lost about {counted(lost, 'point')} on {self.mistake_count} of {decisions}"
        if not self.mistake_count:
            mistakes = f"No clear mistake shows in your {decisions}"
        return f"{self._result(lead)} The luck of the cards {cards}. {mistakes}."

    def _result(self, lead: int) -> str:
        points = counted(abs(lead), "point")
        if self.against_mean:
            if not lead:
                return "You finished level with the mean of your rivals."
            if lead > 0:
                return f"You finished {points} ahead of the mean of your rivals."
            return f"You finished {points} behind the mean of your rivals."
        if not lead:
            return "You finished level."
        return f"You finished {points} ahead." if lead > 0 else f"You finished {points} behind."

    def to_json(self) -> dict[str, Any]:
        return asdict(self, dict_factory=_rounded) | {
            "summary": self.summary,
            "method": "lookahead",
            "note": "",
        }


def _rounded(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    # Adding zero turns -0.0 into 0.0.
    return {name: round(value, 1) + 0.0 if isinstance(value, float) else value for name, value in fields}
