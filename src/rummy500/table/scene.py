"""How a table stands, and who is at it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from rummy500.table import log
from rummy500.table.modes.kinds import MODES, STAND_IN_LEVEL, Mode
from rummy500.table.state import Event, Table

Presence = Literal["connected", "away", "absent"]


class Scene(NamedTuple):
    """The whole truth, hidden cards included. `messages.py` picks from it what each seat may see."""

    table: Table
    hand: log.Hand | None
    presence: tuple[Presence | None, ...]  # as the host knows it; None for a computer or an open seat
    event: Event | None = None  # if this scene announces one
    trouble: str | None = None  # why a computer cannot move just now
    watchers: int = 0

    @property
    def mode(self) -> Mode:
        return MODES[self.table.mode]

    @property
    def number(self) -> int:
        return self.hand.number if self.hand else 0

    @property
    def wait_number(self) -> int:
        return self.hand.wait.number if self.hand else 0

    @property
    def is_overdue(self) -> bool:
        return self.table.pace.overdue == self.wait_number

    def is_timed_out(self, seat: int) -> bool:
        """Whether it is the seat's turn, and its clock has run out."""
        return bool(self.table.pace.clock and self.hand and self.hand.game.turn == seat and self.is_overdue)

    def level_at(self, seat: int) -> str | None:
        """As `Table.level_at`, and for the rest of a turn whose clock has run out."""
        return self.table.level_at(seat) or (STAND_IN_LEVEL if self.is_timed_out(seat) else None)

    @property
    def present(self) -> list[int]:
        """The people who play their own seats, and have not gone. Around one screen, one stands for all."""
        if self.table.shared:
            return people_at(self.table)[:1]
        return [
            number
            for number, (seat, state) in enumerate(zip(self.table.seats, self.presence, strict=True))
            if state in ("connected", "away") and not (seat.resigned or seat.stand_in)
        ]

    @property
    def host(self) -> int | None:
        """The maker, or else the first who is present, so the role passes on and comes back by itself."""
        if not self.mode.friends:
            return None
        able = [number for number in self.present if not self.table.seats[number].rematch.invited]
        return self.table.lobby.maker if self.table.lobby.maker in able else next(iter(able), None)


def people_at(table: Table) -> list[int]:
    return [seat for seat, each in enumerate(table.seats) if each.person and not each.resigned]


def everyone_connected(table: Table) -> tuple[Presence | None, ...]:
    return tuple("connected" if seat.player else None for seat in table.seats)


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
