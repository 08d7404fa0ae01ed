"""Seating a computer for someone who is idle, and their return. Each request is safe to repeat."""

from rummy500.table.changes import Change, Kind, Request, also
from rummy500.table.features.pace import waiting
from rummy500.table.features.pace.state import NO_WAIT
from rummy500.table.refusals import Refusal
from rummy500.table.state import RESULT_UNSEEN, Table
from rummy500.text.sentences import say


def stand_in(request: Request) -> Change:
    scene, number = request.scene, request.fields.count("seat")
    if not scene.mode.friends or scene.table.status != "playing":
        raise Refusal("illegal", say("A computer can stand in only during a game."))
    if scene.table.seats[request.seat].resigned:
        raise Refusal("illegal", say("You have resigned, so a computer plays this seat."))
    if number < len(scene.table.seats) and scene.table.seats[number].stand_in:
        return Change()
    if number == request.seat or number not in waiting.idle(scene):
        raise Refusal("illegal", say("A computer can stand in only for another player who is idle."))
    return Change(edit=lambda table: table.with_seat(number, stand_in=True, missed=0))


def back(request: Request) -> Change:
    """The player has opened the table, or touched it. A host who does so in the lobby is not idle."""
    scene, seat, _, moment, *_ = request
    if scene.table.seats[seat].ready_hand == RESULT_UNSEEN:
        return Change(edit=lambda table: table.with_seat(seat, ready_hand=0), trivial=True)
    if scene.table.status != "lobby" or seat != scene.host:
        return Change()

    def wait_afresh(table: Table) -> Table:
        return table.with_pace(overdue=NO_WAIT, wait_from=moment.now) if table.status == "lobby" else table

    return Change(edit=wait_afresh, trivial=True)


def with_return(request: Request, change: Change) -> Change:
    """The change that a sign of life makes, and with it the end of the player's idleness."""
    scene, seat, _, moment, *_ = request
    own = scene.table.seats[seat]
    if own.resigned or not (own.stand_in or own.missed):
        return change
    restarts_clock = waiting.is_stopped(scene)

    def returned(table: Table) -> Table:
        table = table.with_seat(seat, stand_in=table.seats[seat].resigned, missed=0)
        return waiting.with_grace(table, moment) if restarts_clock else table

    return also(change, returned)


def tell_time(request: Request) -> Change:
    """For a countdown that does not depend on the device's own clock."""
    return Change(reply={"now": request.moment.now})


REQUESTS = {
    "stand_in": Kind(stand_in, shows_life=True, needs_latest=True),
    "back": Kind(back, shows_life=True, needs_latest=True, rate="edit"),
    "time": Kind(tell_time),
}
