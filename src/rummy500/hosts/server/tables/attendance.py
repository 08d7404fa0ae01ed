"""Who is at a table.

A process knows its own connections. Where several share the database, each also lists itself in the
`visits` of the seats it serves, and its heartbeat vouches for those.
"""

import math
import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from rummy500.hosts.server.limits import limits
from rummy500.table.scene import Presence
from rummy500.table.state import Seat, Table

BEAT_SECONDS = 3
_DEAD_SECONDS = 4 * BEAT_SECONDS


@lru_cache(maxsize=2**15)
def _steady(stored: float) -> float:
    """A stored time by `time.monotonic`. It is fixed when first read, so the clock may be set."""
    return time.monotonic() - max(0.0, time.time() - stored)


@dataclass
class Attendance:
    """What this process knows about all of them."""

    process: str
    absent_seconds: float = limits.ABSENT_SECONDS
    started: float = field(default_factory=time.monotonic)
    beats: Mapping[str, float] = field(default_factory=dict)

    def presence(
        self, table: Table, connected: Collection[int], left: Mapping[str, float]
    ) -> tuple[Presence | None, ...]:
        """`connected` are this process's seats, and `left` says when by `time.monotonic` a player went."""
        return tuple(
            None
            if not seat.player
            else "connected"
            if number in connected
            else self._elsewhere(seat, left.get(seat.player, -math.inf), table.pace.days)
            for number, seat in enumerate(table.seats)
        )

    def misreported(self, table: Table, connected: Collection[int]) -> list[int]:
        """The seats whose `visits` are wrong about this process."""
        return [
            number
            for number, seat in enumerate(table.seats)
            if seat.player and (self.process in seat.visits) != (number in connected)
        ]

    def reported(self, table: Table, connected: Collection[int]) -> Table:
        now = time.monotonic()
        for number in self.misreported(table, connected):
            seat = table.seats[number]
            others = [process for process, seen in self._visits(seat).items() if now - seen < _DEAD_SECONDS]
            mine = [self.process] if number in connected else []
            table = table.with_seat(number, visits=(*others, *mine), seen=time.time())
        return table

    def watchers_elsewhere(self, table: Table) -> list[str]:
        """The process of each, if it is alive."""
        now = time.monotonic()
        others = (name for name in table.watching.audience if name != self.process and name in self.beats)
        return [name for name in others if now - _steady(self.beats[name]) < _DEAD_SECONDS]

    def _visits(self, seat: Seat) -> dict[str, float]:
        # A process that is newer than our last look at the heartbeats was alive when it wrote `seen`.
        return {
            name: _steady(self.beats.get(name, seat.seen)) for name in seat.visits if name != self.process
        }

    def _elsewhere(self, seat: Seat, left: float, over_days: bool) -> Presence:
        now, vouched = time.monotonic(), max(self._visits(seat).values(), default=-math.inf)
        # The time that the server was down is nobody's absence.
        last = max(vouched, left, _steady(seat.seen), self.started)
        return (
            "connected"
            if now - vouched < _DEAD_SECONDS
            else "away"
            if over_days or now - last < self.absent_seconds
            else "absent"
        )
