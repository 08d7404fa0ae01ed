"""What a host's store does. `memory.py` has one, and `rummy500.store` the one for SQL."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

from rummy500.rules.rule_set import Rules
from rummy500.table.state import ChatLine, Edit, Event, Json, Player, Seat, Table


class Conflict(Exception):
    """Someone else wrote that first, or deleted the game."""


class News(NamedTuple):
    table: Table
    events: list[Event]
    chat: list[ChatLine]


class Unfinished(NamedTuple):
    table: Table
    seat: int
    turn: int | None
    updated: float


class Played(NamedTuple):
    """A game that is over for one player. It holds no card."""

    id: str
    mode: str
    date: str | None
    rules: Rules
    seat: int
    seats: Sequence[Seat]  # only their names and levels are read
    won: bool
    resigned: bool
    hinted: bool
    first_try: bool
    at: float
    totals: Sequence[int]
    scores: list[list[int]]  # of each finished hand, per seat
    declined: bool = False  # resigned among friends before any move, as from an unwanted rematch


class FirstTry(NamedTuple):
    done: bool
    deleted: bool


class Store(Protocol):
    def create(self, table: Table, first: Event | None) -> str:
        """Returns the table's id, or that of the player's unfinished daily of the same date."""

    def create_rematch(self, game: str, table: Table, first: Event) -> str:
        """Gives `game` a rematch, unless it has one that is still going on. Returns the rematch's id."""

    def append(self, batch: Sequence[Event]) -> None:
        """Commits events of any games together. Raises `Conflict` if a number is taken."""

    def change(self, game: str, edit: Edit, event: Event | None = None, trivial: bool = False) -> Table:
        """Edits the table as it is stored now, and appends the event in the same commit."""

    def news(self, game: str, after: int | None = None) -> News | None:
        """The table, with its events after a number. Without one, those of its current hand."""

    def request_at(self, game: str, number: int) -> tuple[int, str | None] | None:
        """The seat and the request that made an event."""

    def outcomes(self, game: str, player: str) -> list[Json] | None:
        """Each finished hand's outcome, or None if the player has no seat there."""

    def unfinished(self, player: str, most: int) -> list[Unfinished]:
        """The games to go back to: those with friends, then the rest, each with the latest first."""

    def update_player(self, player: str, name: str | None, settings: Json) -> tuple[Player, list[str]]:
        """Changes the name, if given, and some settings. Also returns the games that show the new name."""

    def reachable(self, ids: list[str]) -> Collection[str]:
        """Those of the players who can still come to a table."""

    def played(self, player: str, daily_only: bool = False) -> list[Played]:
        """The oldest first, without the guided hand."""

    def first_try(self, player: str, date: str) -> FirstTry | None: ...

    def forget(self, player: str, game: str | None = None) -> list[str]:
        """Deletes one game that is over for the player, or else some of them. Returns their ids."""
