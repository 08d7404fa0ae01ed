"""A player's past games: reading them, and deleting them."""

import secrets
import time
from collections import defaultdict
from typing import Any

from sqlalchemy import Connection, RowMapping, Select, exists, func, select

from rummy500.rules.rule_set import Rules
from rummy500.store.database import Database
from rummy500.store.schema import events, games, players, seats, tokens
from rummy500.table.modes import AMONG_FRIENDS, GUIDED
from rummy500.table.state import Seat
from rummy500.table.store import FirstTry, Played

_DEALT = games.c.hand_start > 0
# All that is left of a deleted daily is a game that was never dealt, so that no later try counts as first.
_DELETED_DAILY = games.c.date.is_not(None) & ~_DEALT
_DELETED_AT_ONCE = 20  # moves at other tables wait for each commit


def played(database: Database, player: str, daily_only: bool = False) -> list[Played]:
    ids = _past_games(player, daily_only)
    at = func.coalesce(games.c.finished, games.c.created).label("at")
    own = (seats.c.seat, seats.c.resigned.label("gave_up"), seats.c.hinted, seats.c.first_try)
    moved = exists().where(
        events.c.game == games.c.id, events.c.seat == seats.c.seat, events.c.kind == "move"
    )
    declined = (seats.c.resigned & games.c.mode.in_(AMONG_FRIENDS) & ~moved).label("declined")
    rows = ids.with_only_columns(games, at, declined, *own).order_by(at, games.c.id)
    everyone = select(seats.c.game, seats.c.name, seats.c.level).order_by(seats.c.game, seats.c.seat)
    ends = select(events.c.game, events.c.outcome).where(events.c.outcome.is_not(None))
    company: defaultdict[str, list[Seat]] = defaultdict(list)
    scores: defaultdict[str, list[list[int]]] = defaultdict(list)
    with database.reading() as connection:
        for game, name, level in connection.execute(everyone.where(seats.c.game.in_(ids))):
            company[game].append(Seat(name, level=level))
        ends = ends.where(events.c.game.in_(ids)).order_by(events.c.game, events.c.number)
        for game, outcome in connection.execute(ends):
            scores[game].append(outcome["scores"])
        found = connection.execute(rows).mappings()
        return [_played(row, company[row["id"]], scores[row["id"]]) for row in found]


def first_try(database: Database, player: str, date: str) -> FirstTry | None:
    query = select(seats.c.done, _DELETED_DAILY).join_from(seats, games)
    with database.reading() as connection:
        row = connection.execute(
            query.where(seats.c.player == player, seats.c.first_try, games.c.date == date)
        ).first()
        return FirstTry(bool(row[0]), bool(row[1])) if row else None


def forget(database: Database, player: str, game: str | None = None) -> list[str]:
    """A game that another player still has stays for them, with nobody in this player's seat."""
    query = (
        select(games.c.id, seats.c.first_try)
        .join_from(seats, games)
        .where(seats.c.player == player, seats.c.done, ~_DELETED_DAILY)
        .order_by(games.c.id)
        .limit(_DELETED_AT_ONCE)
        .with_for_update(of=games)
    )
    with database.writing() as connection:
        rows = connection.execute(query if game is None else query.where(games.c.id == game)).all()
        for found, was_first_try in rows:
            if was_first_try:
                _mark_as_tried(connection, found)
            _leave(connection, found, player)
        ids = [row.id for row in rows]
        database.announce(connection, ids)
        return ids


def _past_games(player: str, daily_only: bool = False) -> Select[tuple[str]]:
    kind = seats.c.first_try if daily_only else games.c.mode.not_in(GUIDED)
    query = select(games.c.id).join_from(seats, games).correlate(None)
    return query.where(seats.c.player == player, seats.c.done, _DEALT, kind)


def _played(row: RowMapping, company: list[Seat], scores: list[list[int]]) -> Played:
    return Played(
        **{name: row[name] for name in ("id", "mode", "date", "seat", "hinted", "first_try", "at", "totals")},
        rules=Rules(**row["rules"]),
        seats=company,
        won=row["seat"] in row["winners"],
        resigned=row["gave_up"],
        scores=scores,
        declined=bool(row["declined"]),
    )


def _mark_as_tried(connection: Connection, game: str) -> None:
    mark = secrets.token_hex(8)
    row = connection.execute(select(games).where(games.c.id == game)).mappings().one()
    seat = connection.execute(select(seats).where(seats.c.game == game, seats.c.first_try)).mappings().one()
    blank: dict[str, Any] = {"hand_start": 0, "totals": [], "winners": [], "resigned": None, "rematch": None}
    connection.execute(games.insert(), {**row, **blank, "id": mark, "finished": None})
    blank = {"name": "", "resigned": False, "hinted": False, "arranged": []}
    connection.execute(seats.insert(), {**seat, **blank, "game": mark})


def _leave(connection: Connection, game: str, player: str) -> None:
    # A player without a token is nobody: no request can name them.
    is_somebody = exists().where(tokens.c.player == seats.c.player)
    others = connection.execute(
        select(seats.c.player, is_somebody).where(seats.c.game == game, seats.c.player != player)
    ).all()
    if any(somebody for _, somebody in others):
        nobody = secrets.token_hex(8)
        connection.execute(
            players.insert(), {"id": nobody, "name": "", "settings": {}, "created": time.time()}
        )
        connection.execute(
            seats.update().where(seats.c.game == game, seats.c.player == player).values(player=nobody)
        )
        return
    connection.execute(games.delete().where(games.c.id == game))
    unseated = ~exists().where(seats.c.player == players.c.id)
    connection.execute(players.delete().where(players.c.id.in_([row[0] for row in others]), unseated))
