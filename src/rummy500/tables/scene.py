"""What a table tells those who sit at it."""

from typing import NamedTuple, Protocol

from rummy500.store.rows import ChatLine, Event, Table
from rummy500.tables.log import Hand
from rummy500.tables.presence import Presence


class Scene(NamedTuple):
    """The whole truth, hidden cards included. The server picks from it what each seat may see."""

    table: Table
    hand: Hand | None
    event: Event | None  # if this scene announces one
    presence: tuple[Presence | None, ...]
    warming: bool
    trouble: str | None


class Watcher(Protocol):
    """One connection. Its methods must not block or raise."""

    player: str

    def show(self, scene: Scene, seat: int) -> None: ...

    def hear(self, lines: list[ChatLine]) -> None: ...

    def dismiss(self, code: str) -> None:
        """Ends the connection: "no_table" and "not_your_seat" for good, or "again" to connect anew."""
