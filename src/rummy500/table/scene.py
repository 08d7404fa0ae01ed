"""How a table stands, and who is at it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from rummy500.table import log
from rummy500.table.modes import MODES, Mode
from rummy500.table.state import Event, Table

Presence = Literal["connected", "away", "absent"]


class Scene(NamedTuple):
    """The whole truth, hidden cards included. `messages.py` picks from it what each seat may see."""

    table: Table
    hand: log.Hand | None
    presence: tuple[Presence | None, ...]  # as the host knows it; None for a computer or an open seat
    event: Event | None = None  # if this scene announces one
    trouble: str | None = None  # why a computer cannot move just now

    @property
    def mode(self) -> Mode:
        return MODES[self.table.mode]

    @property
    def number(self) -> int:
        return self.hand.number if self.hand else 0

    @property
    def present(self) -> list[int]:
        # After a restart everyone is merely away again, but nobody should wait for a seat with a stand-in.
        return [
            number
            for number, (seat, state) in enumerate(zip(self.table.seats, self.presence, strict=True))
            if not seat.resigned and (state == "connected" or (state == "away" and not seat.stand_in))
        ]

    @property
    def host(self) -> int | None:
        """The first seat whose player is present, so the role passes on and comes back by itself."""
        return next(iter(self.present), None) if self.mode.friends else None


def caught_up(
    hand: log.Hand | None, table: Table, events: list[Event]
) -> Iterator[tuple[Table, log.Hand | None, Event | None]]:
    """Each step to show for events that were stored elsewhere. `table` is as it stands after the last."""
    running = replace(table, status="playing", winners=(), resigned=None, rematch=None)
    for event in events:
        hand = log.after_event(table.rules, hand, event)
        yield table if event is events[-1] else running, hand, event
    if not events:
        yield table, hand, None
