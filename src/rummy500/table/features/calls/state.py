from typing import NamedTuple


class CallChance(NamedTuple):
    """A seat's chance to call one discard."""

    of: int = 0  # the discard's event
    until: float | None = None
    over: bool = False
    spent: bool = False
