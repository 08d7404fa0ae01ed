"""Changes to a table's row and seats. Each is a pure function that the store runs under its lock."""

from dataclasses import replace

from rummy500.rules.model.board import Board, replaced
from rummy500.rules.model.rule_set import SEATS, side_of
from rummy500.rules.play.scoring import leaders
from rummy500.table.modes.kinds import MODES
from rummy500.table.moment import Moment
from rummy500.table.refusals import Refusal, not_your_seat
from rummy500.table.state import RESULT_UNSEEN, Seat, Table
from rummy500.text.sentences import say


def no_seat(table: Table, player: str) -> Refusal:
    if player in table.lobby.removed:
        return Refusal("removed", say("The host removed you from this table, so you cannot sit at it again."))
    return not_your_seat()


def check_invitation(table: Table, player: str) -> None:
    if player in table.lobby.removed:
        raise no_seat(table, player)
    if table.status == "over":
        raise Refusal("finished", say("This game has finished. Ask for a new invitation."))
    if table.status == "playing":
        raise Refusal("started", say("This game has already started, so there is no seat left."))
    if not any(seat.open for seat in table.seats):
        raise Refusal("full", say("This table is full. Ask the host to open a seat."))


def with_guest(table: Table, player: str, name: str, moment: Moment, occupant: int | None = None) -> Table:
    if table.seat_of(player) is not None:
        return table
    check_invitation(table, player)
    table = table.with_pace(wait_from=moment.now)  # the host gets time to see who has come
    number = next(number for number, seat in enumerate(table.seats) if seat.open)
    # A new occupant is beyond every seat's number, so a guest never owns the lines of one who left.
    guest = Seat(
        name,
        player,
        seen=moment.now,
        occupant=max(SEATS) + table.lobby.guests if occupant is None else occupant,
    )
    return replace(table, seats=replaced(table.seats, number, guest)).with_lobby(
        guests=table.lobby.guests + 1
    )


def started(table: Table) -> Table:
    check_lobby(table)
    if any(seat.untaken for seat in table.seats):
        raise Refusal("open_seats", say("A seat is still open. Wait for a friend, or give it to a computer."))
    return replace(table, status="playing", hand_start=1)


def after_hand(table: Table, board: Board, moment: Moment) -> Table:
    table = replace(table, totals=board.totals)
    return over(table, _leaders(table), moment) if board.winners or MODES[table.mode].one_hand else table


def resigned(table: Table, number: int, moment: Moment) -> Table:
    """A computer plays on for the seat, if that leaves a person with someone to beat."""
    table = table.with_seat(number, resigned=True, done=not table.shared)  # one screen keeps its game
    people = any(seat.person and not seat.resigned for seat in table.seats)
    contenders = set(range(len(table.seats))).difference(given_up(table))
    if people and len({side_of(table.rules, seat) for seat in contenders}) > 1:
        return table.with_seat(number, stand_in=True)
    return replace(over(table, _leaders(table), moment), resigned=number)


def given_up(table: Table) -> tuple[int, ...]:
    """The seats that can no longer win. A computer gives up with its partner."""

    def gave_up(number: int) -> bool:
        seat, opposite = table.seats[number], table.seats[number - 2]
        return seat.resigned or (table.rules.partners and opposite.resigned and not seat.person)

    return tuple(filter(gave_up, range(len(table.seats))))


def rivals_of(table: Table, number: int) -> list[int]:
    own = side_of(table.rules, number)
    return [seat for seat in range(len(table.seats)) if side_of(table.rules, seat) != own]


def best_rival_total(table: Table, number: int) -> int | None:
    """Of the rivals who are still in, if any is."""
    out = given_up(table)
    return max((table.totals[seat] for seat in rivals_of(table, number) if seat not in out), default=None)


def _leaders(table: Table) -> tuple[int, ...]:
    return leaders(table.totals, given_up(table))


def over(table: Table, winners: tuple[int, ...], moment: Moment) -> Table:
    unseen = table.pace.days and table.status == "playing"
    seats = tuple(
        replace(seat, done=True, ready_hand=RESULT_UNSEEN if unseen and not seat.done else seat.ready_hand)
        for seat in table.seats
    )
    return replace(table, status="over", winners=winners, finished=moment.now, seats=seats)


def check_lobby(table: Table) -> None:
    if table.status != "lobby":
        raise Refusal("started", say("The game has already started."))
