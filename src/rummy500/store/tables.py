"""One table's rows, inside a transaction that the caller holds."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, bindparam, select

from rummy500.store import rows
from rummy500.store.schema import claimants, events, games, seats
from rummy500.table.features.seat_requests.claims import outsiders
from rummy500.table.state import Event, Table
from rummy500.table.storage.store import Conflict

# Building a statement costs more than running it, so the frequent ones are built once.
_GAME = select(games).where(games.c.id == bindparam("game"))
_LOCKED_GAME = _GAME.with_for_update(key_share=True)
_SEATS = select(seats).where(seats.c.game == bindparam("game")).order_by(seats.c.seat)
APPEND = events.insert()
_UPDATE_GAME = games.update().where(games.c.id == bindparam("of_game"))
_UPDATE_SEAT = seats.update().where(
    seats.c.game == bindparam("of_game"), seats.c.seat == bindparam("of_seat")
)


def locked(connection: Connection, game: str) -> Table:
    if (table := read_table(connection, game, lock=True)) is None:
        raise Conflict("The game has been deleted.")
    return table


def read_table(connection: Connection, game: str, lock: bool = False) -> Table | None:
    row = connection.execute(_LOCKED_GAME if lock else _GAME, {"game": game}).mappings().first()
    if row is None:
        return None
    return rows.table_of(row, connection.execute(_SEATS, {"game": game}).mappings())


def insert(connection: Connection, table: Table, log: Sequence[Event]) -> None:
    connection.execute(games.insert(), rows.of_game(table))
    seated = [{"game": table.id, "seat": at, **rows.of_seat(seat)} for at, seat in enumerate(table.seats)]
    connection.execute(seats.insert(), seated)
    _index_claimants(connection, table)
    if log:
        connection.execute(APPEND, [event._asdict() for event in log])


def rewrite(connection: Connection, old: Table, new: Table) -> None:
    """Writes what differs. A table can lose seats before its start."""
    game = old.id
    if changed := _differences(rows.of_game(old), rows.of_game(new)):
        connection.execute(_UPDATE_GAME, {"of_game": game, **changed})
    for number, (before, after) in enumerate(zip(old.seats, new.seats, strict=False)):
        if before != after:
            changed = _differences(rows.of_seat(before), rows.of_seat(after))
            connection.execute(_UPDATE_SEAT, {"of_game": game, "of_seat": number, **changed})
    if len(new.seats) < len(old.seats):
        connection.execute(seats.delete().where(seats.c.game == game, seats.c.seat >= len(new.seats)))
    if outsiders(new) != outsiders(old):
        reindex_claimants(connection, new)


def reindex_claimants(connection: Connection, table: Table) -> None:
    connection.execute(claimants.delete().filter_by(game=table.id))
    _index_claimants(connection, table)


def _index_claimants(connection: Connection, table: Table) -> None:
    for player, told in outsiders(table).items():
        connection.execute(claimants.insert(), {"game": table.id, "player": player, "told": told})


def _differences(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in new.items() if value != old[name]}
