"""The part of a hand's review that statistics add up. A store keeps it beside the review."""

from typing import Any, NamedTuple

from rummy500.coach import VERSION, HandReview


class Findings(NamedTuple):
    hand: int
    version: int
    mistakes: list[list[Any]]  # each its move's number, its habit and the points lost
    decisions: int = 0
    players: int = 0

    @classmethod
    def stored_as(cls, row: list[Any]) -> "Findings":
        """Of a review that must be made again, only the hand and the version are read."""
        return cls(*row) if row[1] == VERSION else cls(row[0], row[1], [])


def findings_of(review: HandReview) -> Findings:
    mistakes = [[each["move"], each["habit"], each["points_lost"]] for each in review["mistakes"]]
    return Findings(review["hand"], review["version"], mistakes, review["decisions"], review["players"])
