"""The part of a hand's review that statistics add up. A store keeps it beside the review."""

from typing import Any, NamedTuple

from rummy500.coach import HandReview


class Findings(NamedTuple):
    hand: int
    version: int
    method: str
    mistakes: list[list[Any]]  # each its move's number, its habit and the points lost
    stopgap: bool = False


def findings_of(review: HandReview) -> Findings:
    mistakes = [[each["move"], each["habit"], each["points_lost"]] for each in review["mistakes"]]
    return Findings(
        review["hand"], review["version"], review["method"], mistakes, review.get("stopgap", False)
    )
