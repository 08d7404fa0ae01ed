"""A table and its events as immutable values. A new field needs a default, and no migration."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from rummy500.rules.model.board import replaced
from rummy500.rules.model.cards import Cards
from rummy500.rules.model.rule_set import Rules
from rummy500.table.modes.kinds import STAND_IN_LEVEL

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


AskState = Literal["waiting", "approved", "refused", "withdrawn", "in_use"]


class Ask(NamedTuple):
    """For a person's seat, by a player who has none at the table."""

    code: int  # both the asker and the approver see it
    player: str
    voice: int  # of the seat
    at: float
    state: AskState = "waiting"
    dismissed: bool = False


class Handover(NamedTuple):
    """A seat went to another player: by an approval, or because one who had it before took it back."""

    number: int
    at: float
    former: str  # the player who lost it
    name: str  # and what they were called
    approver: int | None = None  # a voice
    approver_name: str = ""
    stands: bool = False  # the former player can take the seat back
    dismissed: bool = False  # from the former player's home screen

    @property
    def approved(self) -> bool:
        return self.approver is not None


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
    voice: int | None = None  # see `Table.voice_at`
    # Of a rematch, which `rematches.py` keeps:
    again: bool | None = None  # at the finished table: whether its player wants one
    invited: bool = False  # the seat is kept for a player who has not accepted yet
    declined_by: str = ""  # whose this open seat was
    # Of a seat that has changed browser, which `claims.py` keeps:
    handovers: tuple[Handover, ...] = ()
    noted: int = 0  # the table's last handover that its player has been shown
    ended_by_another: bool = False  # it was taken back only after its game was over
    # The seat's chance to call "Rummy!", which `calling.py` keeps:
    call_of: int = 0  # the event of the discard that the other three are about
    call_until: float | None = None
    call_over: bool = False
    call_spent: bool = False

    @property
    def untaken(self) -> bool:
        return self.open or self.invited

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
    # Of a table of friends:
    maker: int = 0  # the seat of the person who hosts whenever they are present
    guests: int = 0  # how many have ever sat down
    reseated_by: tuple[str, ...] = ()  # the last requests that changed the seats
    is_rematch: bool = False
    asks: tuple[Ask, ...] = ()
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

    def voice_at(self, number: int) -> int:
        """A public name for whoever sits there, in the chat too. It goes with them from seat to seat."""
        voice = self.seats[number].voice
        return number if voice is None else voice

    def seat_with(self, voice: int) -> int | None:
        people = (number for number, seat in enumerate(self.seats) if seat.player)
        return next((number for number in people if self.voice_at(number) == voice), None)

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
    voice: int
    name: str
    text: str
    request: str


Edit = Callable[[Table], Table]


def table_from(row: Mapping[Any, Any], seats: Iterable[Mapping[Any, Any]]) -> Table:
    """A table as it was stored. JSON gives lists back for tuples."""

    def fields(row: Mapping[Any, Any]) -> Json:
        found = {name: tuple(value) if isinstance(value, list) else value for name, value in row.items()}
        for name, kind in (("asks", Ask), ("handovers", Handover)):
            if found.get(name):
                found[name] = tuple(map(kind._make, found[name]))
        return found

    parts: Json = {"rules": Rules(**row["rules"]), "seats": tuple(Seat(**fields(seat)) for seat in seats)}
    return Table(**fields(row) | parts)
