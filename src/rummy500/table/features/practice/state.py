from typing import NamedTuple


class Practice(NamedTuple):
    source: str | None = None  # the game that the hand is from, unless that was a file
    played_then: tuple[str, ...] = ()  # the decision as it was made there
    scores_then: tuple[int, ...] = ()
    played_on: bool = False
    puzzle: int | None = None  # its seed. The tempting choice then stands for the one that was made
