"""A table's chat. Each table keeps its last lines, and a rematch starts with a copy of them."""

from sqlalchemy import Connection, bindparam, select

from rummy500.store.database import Database
from rummy500.store.schema import chat
from rummy500.store.tables import locked, read_table
from rummy500.table.state import ChatLine

_CHAT = (
    select(*(chat.c[name] for name in ChatLine._fields))
    .where(chat.c.game == bindparam("game"), chat.c.number > bindparam("after"))
    .order_by(chat.c.number)
)


def say(database: Database, game: str, line: ChatLine, kept: int) -> None:
    """Adds a line under the next number, once for each request, and drops all but the last `kept`.

    Those who are gathering for the table's rematch hear it too.
    """
    with database.writing() as connection:
        spoken_at, heard_at = locked(connection, game), [game]
        later = read_table(connection, spoken_at.rematch, lock=True) if spoken_at.rematch else None
        author = spoken_at.seats[spoken_at.seat_with(line.voice) or 0].player
        if later and later.status == "lobby" and author not in later.removed:
            heard_at.append(later.id)
        for each in heard_at:
            _add_line(connection, each, line, kept)
        database.announce(connection, heard_at)


def copy(connection: Connection, game: str, to: str) -> None:
    if lines := lines_of(connection, game):
        connection.execute(chat.insert(), [{"game": to, **line._asdict()} for line in lines])


def lines_of(connection: Connection, game: str, after: int = 0) -> list[ChatLine]:
    return [ChatLine(*row) for row in connection.execute(_CHAT, {"game": game, "after": after})]


def _add_line(connection: Connection, game: str, line: ChatLine, kept: int) -> None:
    recent = lines_of(connection, game)
    if any((each.voice, each.request) == (line.voice, line.request) for each in recent):
        return
    number = recent[-1].number + 1 if recent else 1
    connection.execute(chat.insert(), {"game": game, **line._replace(number=number)._asdict()})
    connection.execute(chat.delete().where(chat.c.game == game, chat.c.number <= number - kept))
