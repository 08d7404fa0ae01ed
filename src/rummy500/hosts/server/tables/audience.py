"""This process's connections to one table, and the seats that they belong to."""

import time
from typing import Protocol

from rummy500.hosts.server.limits import limits
from rummy500.hosts.server.limits.throttle import Client
from rummy500.hosts.server.tables.attendance import Attendance
from rummy500.table import seating
from rummy500.table.scene import Presence, Scene
from rummy500.table.state import ChatLine, Json, Table
from rummy500.table.views.messages import common_part


class Watcher(Protocol):
    """One connection. Its methods must not block or raise."""

    player: str
    client: Client
    line: str

    def show(self, scene: Scene, seat: int, common: Json) -> None: ...

    def hear(self, lines: list[ChatLine]) -> None: ...

    def dismiss(self, code: str) -> None:
        """Ends the connection: with the code of a refusal for good, or "again" to connect anew."""


class Audience:
    def __init__(self, attendance: Attendance) -> None:
        self.seats: dict[Watcher, int] = {}
        self._attendance = attendance
        self._left: dict[int, float] = {}

    def presence(self, table: Table) -> tuple[Presence | None, ...]:
        return self._attendance.presence(table, self.seats.values(), self._left)

    def admit(self, watcher: Watcher, seat: int) -> None:
        tabs = [other for other, theirs in self.seats.items() if theirs == seat]
        if len(tabs) >= limits.SEAT_CONNECTIONS:
            self._dismiss(tabs[0], "again")
        self.seats[watcher] = seat

    def leave(self, watcher: Watcher) -> bool:
        """Whether it was still here."""
        if (seat := self.seats.pop(watcher, None)) is not None:
            self._left[seat] = time.monotonic()
        return seat is not None

    def follow_the_seats(self, old: Table, new: Table) -> None:
        """A connection belongs to its player, wherever they sit now."""
        moved = ((new.seat_with(old.voice_at(seat)), at) for seat, at in self._left.items())
        self._left = {seat: at for seat, at in moved if seat is not None}
        for watcher, seat in list(self.seats.items()):
            if (now := new.seat_of(watcher.player)) is not None:
                self.seats[watcher] = now
            elif new.seat_with(old.voice_at(seat)) is None:
                self._dismiss(watcher, seating.no_seat(new, watcher.player).code)
            else:  # the seat was claimed, or its player has become another: connecting tells which
                self._dismiss(watcher, "again")

    def show(self, scene: Scene) -> None:
        common = common_part(scene) if self.seats else {}
        for watcher, seat in self.seats.items():
            watcher.show(scene, seat, common)

    def hear(self, lines: list[ChatLine]) -> None:
        for watcher in self.seats:
            watcher.hear(lines)

    def dismiss_all(self, code: str) -> None:
        for watcher in list(self.seats):
            self._dismiss(watcher, code)

    def _dismiss(self, watcher: Watcher, code: str) -> None:
        del self.seats[watcher]
        watcher.dismiss(code)
