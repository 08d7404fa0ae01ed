from typing import NamedTuple

NO_WAIT = -1


class Pace(NamedTuple):
    days: bool = False
    clock: float = 0  # seconds a turn, if there is a limit
    overdue: int = NO_WAIT  # the last wait that ran out, by the event that began it; 0 is the lobby
    wait_from: float = 0.0  # no wait is counted from before this time
