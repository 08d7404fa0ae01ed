"""Reads and writes tables, their events and their chat. `table/store.py` says what each function does."""

from collections.abc import Sequence
from dataclasses import asdict, fields
from typing import Any

from sqlalchemy import Connection, bindparam, func, select

from rummy500.store.database import Database
from rummy500.store.schema import chat, events, games, players, seats
from rummy500.table.modes import AMONG_FRIENDS, GUIDED
from rummy500.table.state import ChatLine, Edit, Event, Seat, Table, table_from
from rummy500.table.store import Conflict, News, Unfinished

_GAME_COLUMNS = [field.name for field in fields(Table) if field.name != "seats"]
_SEAT_COLUMNS = [field.name for field in fields(Seat)]

# Building a statement costs more than running it, so the frequent ones are built once.
_GAME = select(games).where(games.c.id == bindparam("game"))
_LOCKED_GAME = _GAME.with_for_update(key_share=True)
_SEATS = (
    select(*(seats.c[name] for name in _SEAT_COLUMNS))
    .where(seats.c.game == bindparam("game"))
    .order_by(seats.c.seat)
)
_EVENTS = (
    select(events)
    .where(events.c.game == bindparam("game"), events.c.number > bindparam("after"))
    .order_by(events.c.number)
)
_CHAT = (
    select(*(chat.c[name] for name in ChatLine._fields))
    .where(chat.c.game == bindparam("game"), chat.c.number > bindparam("after"))
    .order_by(chat.c.number)
)
_APPEND = events.insert()
_UPDATE_GAME = games.update().where(games.c.id == bindparam("of_game"))
_UPDATE_SEAT = seats.update().where(
    seats.c.game == bindparam("of_game"), seats.c.seat == bindparam("of_seat")
)


def create(database: Database, table: Table, first: Event | None) -> str:
    with database.writing() as connection:
        if table.date:
            tries = _daily_tries(connection, str(table.seats[0].player), table.date)
            for game, done in tries:
                if not done:
                    return game
            table = table.with_seat(0, first_try=not tries)
        _insert(connection, table, first)
    return table.id


def create_rematch(database: Database, game: str, table: Table, first: Event) -> str:
    with database.writing() as connection:
        old = _locked(connection, game)
        if connection.scalar(select(games.c.status).where(games.c.id == old.rematch)) == "playing":
            return str(old.rematch)
        _insert(connection, table, first)
        connection.execute(_UPDATE_GAME, {"of_game": game, "rematch": table.id})
        database.announce(connection, [game])
    return table.id


def append(database: Database, batch: Sequence[Event]) -> None:
    with database.writing() as connection:
        connection.execute(_APPEND, [event._asdict() for event in batch])
        database.announce(connection, {event.game for event in batch})


def change(
    database: Database, game: str, edit: Edit, event: Event | None = None, trivial: bool = False
) -> Table:
    with database.writing(trivial) as connection:
        old = _locked(connection, game)
        if event:
            connection.execute(_APPEND, event._asdict())
        new = edit(old)
        if changed := _differences(old, new, _GAME_COLUMNS):
            connection.execute(_UPDATE_GAME, {"of_game": game, **changed})
        for number, (before, after) in enumerate(zip(old.seats, new.seats, strict=True)):
            if changed := _differences(before, after, _SEAT_COLUMNS):
                connection.execute(_UPDATE_SEAT, {"of_game": game, "of_seat": number, **changed})
        database.announce(connection, [game])
    return new


def news(database: Database, game: str, after: int | None = None, after_line: int = 0) -> News | None:
    with database.reading() as connection:
        if (table := _table(connection, game)) is None:
            return None
        after = table.hand_start - 1 if after is None else after
        log = connection.execute(_EVENTS, {"game": game, "after": after})
        found = News(table, [Event(*row) for row in log], [])
        if table.mode in AMONG_FRIENDS:
            lines = connection.execute(_CHAT, {"game": game, "after": after_line})
            found.chat.extend(ChatLine(*row) for row in lines)
        return found


def request_at(database: Database, game: str, number: int) -> tuple[int, str | None] | None:
    with database.reading() as connection:
        query = select(events.c.seat, events.c.request).where(
            events.c.game == game, events.c.number == number
        )
        row = connection.execute(query).first()
        return (row.seat, row.request) if row else None


def say(database: Database, game: str, line: ChatLine, kept: int) -> None:
    """Adds a line under the next number, once for each request, and drops all but the last `kept`."""
    with database.writing() as connection:
        _locked(connection, game)
        recent = connection.execute(_CHAT, {"game": game, "after": 0}).all()
        if any((row.seat, row.request) == (line.seat, line.request) for row in recent):
            return
        number = recent[-1].number + 1 if recent else 1
        connection.execute(chat.insert(), {"game": game, **line._replace(number=number)._asdict()})
        connection.execute(chat.delete().where(chat.c.game == game, chat.c.number <= number - kept))
        database.announce(connection, [game])


def invited_to(database: Database, token: str) -> Table | None:
    with database.reading() as connection:
        game = connection.scalar(select(games.c.id).where(games.c.invite == token))
        return _table(connection, game) if game else None


def outcomes(database: Database, game: str, player: str) -> list[dict[str, Any]] | None:
    with database.reading() as connection:
        if not connection.execute(
            select(seats).where(seats.c.game == game, seats.c.player == player)
        ).first():
            return None
        query = select(events.c.outcome).where(events.c.game == game, events.c.outcome.is_not(None))
        return list(connection.scalars(query.order_by(events.c.number)))


def unfinished(database: Database, player: str, most: int) -> list[Unfinished]:
    def last(column: str) -> Any:
        query = select(events.c[column]).where(events.c.game == games.c.id)
        return query.order_by(events.c.number.desc()).limit(1).scalar_subquery()

    updated = func.coalesce(last("at"), games.c.created).label("updated")
    query = (
        select(games.c.id, seats.c.seat, last("turn"), updated)
        .join_from(seats, games)
        .where(seats.c.player == player, seats.c.done == False, games.c.mode.not_in(GUIDED))  # noqa: E712
        .order_by(games.c.mode.in_(AMONG_FRIENDS).desc(), updated.desc())
        .limit(most)
    )
    with database.reading() as connection:
        rows = connection.execute(query).all()
        return [Unfinished(table, *row[1:]) for row in rows if (table := _table(connection, row.id))]


def _daily_tries(connection: Connection, player: str, date: str) -> list[tuple[str, bool]]:
    # The lock keeps two taps from both starting a first try.
    connection.execute(select(players.c.id).where(players.c.id == player).with_for_update(key_share=True))
    query = select(games.c.id, seats.c.done).join_from(seats, games).order_by(games.c.created)
    rows = connection.execute(query.where(seats.c.player == player, games.c.date == date))
    return [(row.id, row.done) for row in rows]


def _insert(connection: Connection, table: Table, first: Event | None) -> None:
    row = {name: getattr(table, name) for name in _GAME_COLUMNS} | {"rules": asdict(table.rules)}
    connection.execute(games.insert(), row)
    rows = [{"game": table.id, "seat": number, **asdict(seat)} for number, seat in enumerate(table.seats)]
    connection.execute(seats.insert(), rows)
    if first:
        connection.execute(_APPEND, first._asdict())


def _locked(connection: Connection, game: str) -> Table:
    if (table := _table(connection, game, lock=True)) is None:
        raise Conflict("The game has been deleted.")
    return table


def _table(connection: Connection, game: str, lock: bool = False) -> Table | None:
    row = connection.execute(_LOCKED_GAME if lock else _GAME, {"game": game}).mappings().first()
    if row is None:
        return None
    return table_from(row, connection.execute(_SEATS, {"game": game}).mappings())


def _differences(old: object, new: object, names: list[str]) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(new, name)) != getattr(old, name)}
