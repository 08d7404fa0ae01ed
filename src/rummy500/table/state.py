"""A table and its events as immutable values. A new field needs a default, and no migration."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from rummy500.rules.model.board import replaced
from rummy500.rules.model.cards import Cards
from rummy500.rules.model.rule_set import Rules
from rummy500.table.features.calls.state import CallChance
from rummy500.table.features.lobby.state import Lobby
from rummy500.table.features.notices.state import Attention
from rummy500.table.features.pace.state import Pace
from rummy500.table.features.practice.state import Practice
from rummy500.table.features.rematches.state import RematchAnswer
from rummy500.table.features.seat_requests.state import Ask, Holders
from rummy500.table.features.watching.state import Watching
from rummy500.table.modes.kinds import STAND_IN_LEVEL

Json = dict[str, Any]
Status = Literal["lobby", "playing", "over"]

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
    occupant: int | None = None  # see `Table.occupant_of`
    rematch: RematchAnswer = RematchAnswer()
    holders: Holders = Holders()
    call: CallChance = CallChance()
    attention: Attention = Attention()

    @property
    def untaken(self) -> bool:
        return self.open or self.rematch.invited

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
    hand_start: int = 0
    winners: tuple[int, ...] = ()
    resigned: int | None = None
    rematch: str | None = None
    finished: float | None = None
    origin: str | None = None  # of an imported game: its id where it was played
    uncovered: str = ""  # around one screen: the connection and the turn that were last shown
    pace: Pace = Pace()
    lobby: Lobby = Lobby()
    asks: tuple[Ask, ...] = ()
    practice: Practice = Practice()
    watching: Watching = Watching()

    @property
    def shared(self) -> bool:
        """Several people play at one screen."""
        return any(seat.here for seat in self.seats)

    def seat_of(self, player: str) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.player == player), None)

    def occupant_of(self, number: int) -> int:
        """A public name for whoever sits there, in the chat too. It goes with them from seat to seat."""
        occupant = self.seats[number].occupant
        return number if occupant is None else occupant

    def seat_with(self, occupant: int) -> int | None:
        people = (number for number, seat in enumerate(self.seats) if seat.player)
        return next((number for number in people if self.occupant_of(number) == occupant), None)

    def level_at(self, number: int) -> str | None:
        """The level that plays the seat just now, if a computer does."""
        seat = self.seats[number]
        return STAND_IN_LEVEL if seat.stand_in or self.is_veiled(number) else seat.level

    def is_veiled(self, number: int) -> bool:
        """Whether the seat changed browser in this hand, so that its player must not see the cards.

        Anyone can approve their own second window. Only the seat's first player is beyond doubt.
        """
        seat = self.seats[number]
        is_new = 0 < seat.holders.changed_in == self.hand_start
        return is_new and seat.player != seat.holders.handovers[0].former

    def with_pace(self, **changes: Any) -> "Table":
        return replace(self, pace=self.pace._replace(**changes))

    def with_lobby(self, **changes: Any) -> "Table":
        return replace(self, lobby=self.lobby._replace(**changes))

    def with_holders(self, number: int, **changes: Any) -> "Table":
        return self.with_seat(number, holders=self.seats[number].holders._replace(**changes))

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
    occupant: int
    name: str
    text: str
    request: str

    def after(self, lines: "list[ChatLine]") -> "ChatLine | None":
        """With the next number, or None if it only repeats a request."""
        if any((each.occupant, each.request) == (self.occupant, self.request) for each in lines):
            return None
        return self._replace(number=lines[-1].number + 1 if lines else 1)


Edit = Callable[[Table], Table]
