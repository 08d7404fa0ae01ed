"""What a host's store does. `memory.py` has one, and `rummy500.store` the one for SQL."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

from rummy500.coach import HandReview
from rummy500.table.state import ChatLine, Edit, Event, Json, Player, Table
from rummy500.table.storage.findings import Findings
from rummy500.table.storage.results import Day, Result, Tally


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


class WholeGame(NamedTuple):
    """One that was played elsewhere."""

    table: Table
    events: list[Event]
    result: Result | None  # None while it is unfinished


class Store(Protocol):
    def create(self, table: Table, first: Event | None) -> str:
        """Returns the table's id, or that of the player's unfinished daily of the same date."""

    def create_rematch(self, game: str, table: Table, first: Event | None) -> str:
        """Gives `game` a rematch with its chat, unless it has one that is not over. Returns its id."""

    def append(self, batch: Sequence[Event]) -> None:
        """Commits events of any games together. Raises `Conflict` if a number is taken."""

    def change(self, game: str, edit: Edit, event: Event | None = None, trivial: bool = False) -> Table:
        """Edits the table as it is stored now. The event, and any `results_due`, go in the same commit."""

    def say(self, game: str, line: ChatLine) -> None:
        """Adds it to the chat, and drops the oldest lines."""

    def news(self, game: str, after: int | None = None) -> News | None:
        """The table, with its chat and its events after a number. Without one, those of its current hand."""

    def table(self, game: str) -> Table | None: ...

    def invited_to(self, token: str) -> Table | None: ...

    def claimed(self, player: str) -> list[Table]:
        """The tables of which `claims.outsiders` has something to tell the player."""

    def unfinished(self, player: str, most: int) -> list[Unfinished]:
        """The games to go back to: those with friends, then the rest, each with the latest first.

        Before them come any over days whose end the player has yet to see.
        """

    def update_player(self, player: str, name: str | None, settings: Json) -> tuple[Player, list[str]]:
        """Changes the name, if given, and some settings. Also returns the games that show the new name.

        Around one screen the first seat keeps its own, since it may be anybody's.
        """

    def reachable(self, ids: list[str]) -> Collection[str]:
        """Those of the players who can still come to a table."""

    def tallies(self, player: str) -> list[Tally]:
        """Of all the player's results, the oldest first."""

    def has_results(self, player: str) -> bool: ...

    def kinds_won(self, player: str, kinds: Sequence[str]) -> list[str]:
        """Those in which the player has a win that counts. It takes no longer with many games."""

    def results(self, player: str, kind: str | None, skip: int, most: int | None) -> tuple[list[Result], int]:
        """Some results of one kind or of any, the latest first, and how many there are in all."""

    def result(self, player: str, game: str) -> Result | None: ...

    def days(self, player: str) -> list[Day]: ...

    def holds(self, player: str, origin: str, fingerprint: str) -> bool:
        """Whether one of the player's results has that origin, or that fingerprint unless it is empty."""

    def bring_in(
        self, player: str, games: Sequence[WholeGame], days: Sequence[Day], replacing: Sequence[str] = ()
    ) -> None:
        """Adds games in place of others, and sets days. Raises `Conflict` if the player holds one already."""

    def forget(self, player: str, game: str | None = None, kind: str | None = None) -> list[str]:
        """Deletes one game that is over for the player, or else some, of a kind or any. Returns their ids."""

    def drop_practice(self, player: str) -> list[str]:
        """Deletes the player's practice table, and returns its id if there was one."""

    def keep_review(self, player: str, game: str, review: HandReview) -> None:
        """In place of any other of that hand. It does nothing if the player no longer has the game."""

    def reviews(self, player: str, game: str) -> list[HandReview]: ...

    def findings(self, player: str, ids: Sequence[str]) -> dict[str, list[Findings]]:
        """Of each reviewed hand of those games."""
