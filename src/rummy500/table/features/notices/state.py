from typing import NamedTuple


class Attention(NamedTuple):
    """Whether a seat's player is looking, and the last event of each kind that needs no more telling."""

    looks_away: bool = False  # their page is connected, but out of sight
    told_start: bool = False
    told_turn: int = 0  # the event that began it
    told_rematch: str | None = None
    told_ask: float = 0.0  # when it was made
