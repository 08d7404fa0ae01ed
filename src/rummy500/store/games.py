"""Reads and writes games and their events. `table/storage/store.py` says what each function does."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, bindparam, func, null, select

from rummy500.store import chat, rows
from rummy500.store.database import Database
from rummy500.store.schema import claimants, days, events, games, players, results, seats
from rummy500.store.tables import APPEND, insert, locked, read_table, rewrite
from rummy500.table.limits import UNFINISHED_LISTED
from rummy500.table.modes.kinds import AMONG_FRIENDS, RESUMED, UNLISTED
from rummy500.table.state import RESULT_UNSEEN, Edit, Event, Table
from rummy500.table.storage.results import Day, results_due, results_void
from rummy500.table.storage.store import News, Unfinished

_EVENTS = (
    select(events)
    .where(events.c.game == bindparam("game"), events.c.number > bindparam("after"))
    .order_by(events.c.number)
)
_ENDED_UNSEEN = (
    select(results.c.game.label("id"), seats.c.seat, null(), results.c.at)
    .join_from(results, seats, seats.c.game == results.c.game)
    .where(results.c.player == bindparam("player"), results.c.kind.in_(AMONG_FRIENDS))
    .where(seats.c.player == results.c.player, seats.c.ready_hand == RESULT_UNSEEN)
    .order_by(results.c.at.desc())
    .limit(UNFINISHED_LISTED)
)
_CLAIMED = select(claimants.c.game).filter_by(player=bindparam("player"), told=True).order_by("game")


def create(database: Database, table: Table, first: Event | None) -> str:
    with database.writing() as connection:
        if table.date:
            player = str(table.seats[0].player)
            lock_player(connection, player)  # or two taps could both start a first try
            begun = select(games.c.id).join_from(seats, games).where(games.c.date == table.date)
            if game := connection.scalar(begun.where(seats.c.player == player, seats.c.done == False)):  # noqa: E712
                return str(game)
            if not connection.scalar(select(days.c.date).filter_by(player=player, date=table.date)):
                set_day(connection, player, Day(table.date, table.id))
                table = table.with_seat(0, first_try=True)
        insert(connection, table, [first] if first else [])
    return table.id


def create_rematch(database: Database, game: str, table: Table, first: Event | None) -> str:
    with database.writing() as connection:
        old = locked(connection, game)
        if _status(connection, old.rematch) in ("lobby", "playing"):
            return str(old.rematch)
        insert(connection, table, [first] if first else [])
        chat.copy(connection, game, to=table.id)
        rewrite(connection, old, replace(old, rematch=table.id))
        database.announce(connection, [game])
    return table.id


def drop_practice(database: Database, player: str) -> list[str]:
    query = (
        select(games.c.id).join_from(seats, games).where(seats.c.player == player, games.c.mode.in_(RESUMED))
    )
    with database.reading() as connection:
        ids = list(connection.scalars(query))
    if ids:
        with database.writing() as connection:
            connection.execute(games.delete().where(games.c.id.in_(ids)))
            database.announce(connection, ids)
    return ids


def append(database: Database, batch: Sequence[Event]) -> None:
    with database.writing() as connection:
        connection.execute(APPEND, [event._asdict() for event in batch])
        database.announce(connection, {event.game for event in batch})


def change(
    database: Database, game: str, edit: Edit, event: Event | None = None, trivial: bool = False
) -> Table:
    with database.writing(trivial) as connection:
        old = locked(connection, game)
        if event:
            connection.execute(APPEND, event._asdict())
        rewrite(connection, old, new := edit(old))
        for player in results_void(old, new):
            connection.execute(results.delete().filter_by(game=game, player=player))
        for result in results_due(old, new, lambda: _log(connection, game, 0)):
            connection.execute(results.insert(), rows.of_result(result))
            if result.keeps_streak:
                set_day(connection, result.player, Day(str(result.date), game, True))
        database.announce(connection, [game])
    return new


def news(database: Database, game: str, after: int | None = None) -> News | None:
    with database.reading() as connection:
        if (table := read_table(connection, game)) is None:
            return None
        after = table.hand_start - 1 if after is None else after
        said = chat.lines_of(connection, game) if table.mode in AMONG_FRIENDS else []
        return News(table, _log(connection, game, after), said)


def stored_table(database: Database, game: str) -> Table | None:
    with database.reading() as connection:
        return read_table(connection, game)


def claimed(database: Database, player: str) -> list[Table]:
    with database.reading() as connection:
        ids = connection.scalars(_CLAIMED, {"player": player}).all()
        return [found for game in ids if (found := read_table(connection, game))]


def invited_to(database: Database, token: str) -> Table | None:
    with database.reading() as connection:
        game = connection.scalar(select(games.c.id).where(games.c.invite == token))
        return read_table(connection, game) if game else None


def watched_by(database: Database, token: str) -> str | None:
    """The latest game with that watch link, unless its rematch has revoked the link."""
    query = select(games.c.id, games.c.rematch).filter_by(watch=token).order_by(games.c.created.desc())
    with database.reading() as connection:
        found = connection.execute(query.limit(1)).first()
        return found.id if found and not _status(connection, found.rematch) else None


def unfinished(database: Database, player: str, most: int) -> list[Unfinished]:
    def last(column: str) -> Any:
        query = select(events.c[column]).where(events.c.game == games.c.id)
        return query.order_by(events.c.number.desc()).limit(1).scalar_subquery()

    updated = func.coalesce(last("at"), games.c.created).label("updated")
    query = (
        select(games.c.id, seats.c.seat, last("turn"), updated)
        .join_from(seats, games)
        .where(seats.c.player == player, seats.c.done == False, games.c.mode.not_in(UNLISTED))  # noqa: E712
        .order_by(games.c.mode.in_(AMONG_FRIENDS).desc(), updated.desc())
        .limit(most)
    )
    with database.reading() as connection:
        found = [*connection.execute(_ENDED_UNSEEN, {"player": player}), *connection.execute(query)]
        return [Unfinished(table, *row[1:]) for row in found if (table := read_table(connection, row.id))]


def lock_player(connection: Connection, player: str) -> None:
    connection.execute(select(players.c.id).where(players.c.id == player).with_for_update(key_share=True))


def set_day(connection: Connection, player: str, day: Day) -> None:
    if not connection.execute(days.update().filter_by(player=player, date=day.date), day._asdict()).rowcount:
        connection.execute(days.insert(), {"player": player, **day._asdict()})


def _status(connection: Connection, game: str | None) -> str | None:
    return connection.scalar(select(games.c.status).where(games.c.id == game)) if game else None


def _log(connection: Connection, game: str, after: int) -> list[Event]:
    return [Event(*row) for row in connection.execute(_EVENTS, {"game": game, "after": after})]
