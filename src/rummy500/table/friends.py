"""What only a table of friends can ask for. Each request is safe to repeat."""

from rummy500.bots.levels import LEVELS
from rummy500.rules.sentences import say
from rummy500.table import log, seating, waiting
from rummy500.table.changes import Change, Request
from rummy500.table.names import clean_chat, shown_names
from rummy500.table.refusals import Refusal
from rummy500.table.state import ChatLine


def fill_seat(request: Request) -> Change:
    number, level = request.fields.count("seat"), request.fields.choice("level", (*LEVELS, None))
    _check_host(request)
    if number == request.seat:
        raise Refusal("illegal", say("That seat is your own."))
    return Change(edit=lambda table: seating.set_by_host(table, number, level, request.moment))


def start(request: Request) -> Change:
    if not waiting.anyone_may_start(request.scene):
        _check_host(request)
    if request.scene.hand:
        return Change()
    return Change(log.deal_entry(request.scene.table, None, request.moment), seating.started)


def chat(request: Request) -> Change:
    _check_friends(request)
    name = shown_names(request.scene.table.seats)[request.seat]
    return Change(line=ChatLine(0, request.seat, name, clean_chat(request.fields.text("text")), request.id))


def read_chat(request: Request) -> Change:
    seat, line = request.seat, request.fields.count("line")
    _check_friends(request)
    return Change(
        edit=lambda table: table.with_seat(seat, chat_read=max(line, table.seats[seat].chat_read)),
        trivial=True,
    )


def _check_friends(request: Request) -> None:
    if not request.scene.mode.friends:
        raise Refusal("illegal", say("That is only for a table of friends."))


def _check_host(request: Request) -> None:
    _check_friends(request)
    if request.seat != request.scene.host:
        raise Refusal("not_host", say("Only the host can do that."))
