"""What only a table of friends can ask for. Each request is safe to repeat."""

from rummy500.table.changes import Change, Request
from rummy500.table.names import clean_chat, shown_names
from rummy500.table.refusals import Refusal
from rummy500.table.state import ChatLine, Table
from rummy500.text.sentences import say


def chat(request: Request) -> Change:
    _check_friends(request)
    table = request.scene.table
    voice, name = table.voice_at(request.seat), shown_names(table.seats)[request.seat]
    return Change(line=ChatLine(0, voice, name, clean_chat(request.fields.text("text")), request.id))


def read_chat(request: Request) -> Change:
    voice, line = request.scene.table.voice_at(request.seat), request.fields.count("line")
    _check_friends(request)

    def read(table: Table) -> Table:
        if (seat := table.seat_with(voice)) is None:
            return table
        return table.with_seat(seat, chat_read=max(line, table.seats[seat].chat_read))

    return Change(edit=read, trivial=True)


def _check_friends(request: Request) -> None:
    if not request.scene.mode.friends:
        raise Refusal("illegal", say("That is only for a table of friends."))


def check_host(request: Request) -> None:
    _check_friends(request)
    if request.seat != request.scene.host:
        raise Refusal("not_host", say("Only the host can do that."))
