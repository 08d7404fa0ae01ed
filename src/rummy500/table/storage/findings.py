"""The part of a hand's review that statistics add up. A store keeps it beside the review."""

from typing import Any, NamedTuple

from rummy500.coach import HandReview


class Findings(NamedTuple):
    hand: int
    version: int
    mistakes: list[list[Any]]  # each its move's number, its habit and the points lost

    @classmethod
    def stored_as(cls, row: list[Any]) -> "Findings":
        """A row of version 1 has one more field."""
        return cls(row[0], row[1], row[-1])


def findings_of(review: HandReview) -> Findings:
    mistakes = [[each["move"], each["habit"], each["points_lost"]] for each in review["mistakes"]]
    return Findings(review["hand"], review["version"], mistakes)
