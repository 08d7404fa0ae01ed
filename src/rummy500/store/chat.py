"""A table's chat. Each table keeps its last lines, and a rematch starts with a copy of them."""

from sqlalchemy import Connection, bindparam, select

from rummy500.store.database import Database
from rummy500.store.schema import chat
from rummy500.store.tables import locked, read_table
from rummy500.table.limits import CHAT_LINES_KEPT
from rummy500.table.state import ChatLine

_CHAT = (
    select(*(chat.c[name] for name in ChatLine._fields))
    .where(chat.c.game == bindparam("game"))
    .order_by(chat.c.number)
)


def say(database: Database, game: str, line: ChatLine) -> None:
    """Those who are gathering for the table's rematch hear it too."""
    with database.writing() as connection:
        spoken_at, heard_at = locked(connection, game), [game]
        later = read_table(connection, spoken_at.rematch, lock=True) if spoken_at.rematch else None
        author = spoken_at.seats[spoken_at.seat_with(line.occupant) or 0].player
        if later and later.status == "lobby" and author not in later.lobby.removed:
            heard_at.append(later.id)
        for each in heard_at:
            _add_line(connection, each, line)
        database.announce(connection, heard_at)


def copy(connection: Connection, game: str, to: str) -> None:
    if lines := lines_of(connection, game):
        connection.execute(chat.insert(), [{"game": to, **line._asdict()} for line in lines])


def erase(connection: Connection, game: str, player: str) -> list[str]:
    """Empties the player's lines, also their copies at rematches that the player has no seat at."""
    table, changed = locked(connection, game), [game]
    own = chat.c.occupant == table.occupant_of(table.seat_of(player) or 0)
    requests = connection.scalars(select(chat.c.request).where(chat.c.game == game, own)).all()
    while requests and table.rematch and (later := read_table(connection, table.rematch)):
        table = later
        changed += [table.id] * (table.seat_of(player) is None)
    said = chat.update().where(chat.c.game.in_(changed), own, chat.c.request.in_(requests))
    connection.execute(said.values(name="", text=""))
    return changed


def lines_of(connection: Connection, game: str) -> list[ChatLine]:
    return [ChatLine(*row) for row in connection.execute(_CHAT, {"game": game})]


def _add_line(connection: Connection, game: str, line: ChatLine) -> None:
    if new := line.after(lines_of(connection, game)):
        connection.execute(chat.insert(), {"game": game, **new._asdict()})
        connection.execute(
            chat.delete().where(chat.c.game == game, chat.c.number <= new.number - CHAT_LINES_KEPT)
        )
