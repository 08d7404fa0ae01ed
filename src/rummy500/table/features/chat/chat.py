"""Each request is safe to repeat."""

from rummy500.table.changes import Change, Kind, Request
from rummy500.table.features.lobby.lobby import check_friends
from rummy500.table.names import clean_chat, shown_names
from rummy500.table.state import ChatLine, Json, Table


def chat(request: Request) -> Change:
    check_friends(request)
    table = request.scene.table
    occupant, name = table.occupant_of(request.seat), shown_names(table.seats)[request.seat]
    return Change(said=ChatLine(0, occupant, name, clean_chat(request.fields.text("text")), request.id))


def read_chat(request: Request) -> Change:
    occupant, line = request.scene.table.occupant_of(request.seat), request.fields.count("line")
    check_friends(request)

    def read(table: Table) -> Table:
        if (seat := table.seat_with(occupant)) is None:
            return table
        return table.with_seat(seat, chat_read=max(line, table.seats[seat].chat_read))

    return Change(edit=read, trivial=True)


def message(lines: list[ChatLine]) -> Json:
    """A line that was deleted has no text. It stays stored, so that its number is not used again."""
    shown = [
        {"number": line.number, "occupant": line.occupant, "name": line.name, "text": line.text}
        for line in lines
        if line.text
    ]
    return {"type": "chat", "lines": shown}


REQUESTS = {"chat": Kind(chat, rate="chat"), "read": Kind(read_chat, rate="edit")}
