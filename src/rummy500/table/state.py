"""A table and its events as immutable values. A new field needs a default, and no migration."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from rummy500.rules.board import replaced
from rummy500.rules.cards import Cards
from rummy500.rules.rule_set import Rules
from rummy500.table.modes import STAND_IN_LEVEL

Json = dict[str, Any]
Status = Literal["lobby", "playing", "over"]

NO_WAIT = -1
RESULT_UNSEEN = -1  # the `ready_hand` of a player who has yet to see how a game over days ended
# The `request` of a move that the clock made. A stand-in's is None, and no page can send this one.
BY_CLOCK = ""


class Player(NamedTuple):
    id: str
    name: str
    settings: Json


@dataclass(frozen=True, slots=True)
class Seat:
    name: str = ""
    player: str | None = None
    level: str | None = None
    here: bool = False  # a person at the screen of the player in seat 0
    stand_in: bool = False
    resigned: bool = False
    done: bool = False
    hinted: bool = False
    first_try: bool = False
    ready_hand: int = 0
    arranged_hand: int = 0
    arranged: Cards = ()
    seen: float = 0.0
    visits: tuple[str, ...] = ()
    chat_read: int = 0
    missed: int = 0  # turns in a row that the clock played
    # The seat's chance to call "Rummy!", which `calling.py` keeps:
    call_of: int = 0  # the event of the discard that the other three are about
    call_until: float | None = None
    call_over: bool = False
    call_spent: bool = False

    @property
    def open(self) -> bool:
        return not self.person and self.level is None

    @property
    def person(self) -> bool:
        return self.player is not None or self.here


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    mode: str
    preset: str
    rules: Rules
    seats: tuple[Seat, ...]
    hints: bool
    bot_seed: int
    totals: tuple[int, ...]
    created: float
    status: Status = "lobby"
    date: str | None = None
    invite: str | None = None
    hand_start: int = 0
    winners: tuple[int, ...] = ()
    resigned: int | None = None
    rematch: str | None = None
    finished: float | None = None
    removed: tuple[str, ...] = ()  # players whom the host sent away
    origin: str | None = None  # of an imported game: its id where it was played
    uncovered: str = ""  # around one screen: the line and the turn that `one_screen.py` last showed
    # The pace among friends, which `waiting.py` keeps:
    days: bool = False
    clock: float = 0  # seconds a turn, if there is a limit
    overdue: int = NO_WAIT  # the last wait that ran out, by the event that began it; 0 is the lobby
    wait_from: float = 0.0  # no wait is counted from before this time
    # Of a practice table:
    source: str | None = None  # the game that its hand is from, unless that was a file
    played_then: tuple[str, ...] = ()  # the decision as it was made there
    scores_then: tuple[int, ...] = ()
    played_on: bool = False

    @property
    def shared(self) -> bool:
        """Several people play at one screen."""
        return any(seat.here for seat in self.seats)

    def seat_of(self, player: str) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.player == player), None)

    def level_at(self, number: int) -> str | None:
        """The level that plays the seat just now, if a computer does."""
        return STAND_IN_LEVEL if self.seats[number].stand_in else self.seats[number].level

    def with_seat(self, number: int, **changes: Any) -> "Table":
        return replace(self, seats=replaced(self.seats, number, replace(self.seats[number], **changes)))


class Event(NamedTuple):
    game: str
    number: int
    kind: Literal["deal", "move", "undo", "resign"]
    seat: int
    data: Json
    outcome: Json | None
    turn: int | None
    request: str | None
    at: float


class ChatLine(NamedTuple):
    number: int
    seat: int
    name: str
    text: str
    request: str


Edit = Callable[[Table], Table]


def table_from(row: Mapping[Any, Any], seats: Iterable[Mapping[Any, Any]]) -> Table:
    """A table as it was stored. JSON gives lists back for tuples."""

    def fields(row: Mapping[Any, Any]) -> Json:
        return {name: tuple(value) if isinstance(value, list) else value for name, value in row.items()}

    parts: Json = {"rules": Rules(**row["rules"]), "seats": tuple(Seat(**fields(seat)) for seat in seats)}
    return Table(**fields(row) | parts)
