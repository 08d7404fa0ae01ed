"""A player's past games: reading their results, bringing them in, and deleting them."""

import secrets
import time
from collections.abc import Sequence
from functools import cache
from itertools import compress

from sqlalchemy import Connection, Executable, bindparam, exists, func, select, true

from rummy500.store import chat, rows, schema
from rummy500.store.database import Database
from rummy500.store.games import lock_player, set_day
from rummy500.store.schema import games, players, seats, tokens
from rummy500.store.tables import insert, read_table
from rummy500.table.features.seat_requests.claims import rightful
from rummy500.table.storage.results import Day, Result, Tally
from rummy500.table.storage.store import Conflict, WholeGame

_DELETED_AT_ONCE = 20  # moves at other tables wait for each commit

_kept = schema.results.c
_OWN = _kept.player == bindparam("player")
_TALLIES = select(*(_kept[name] for name in Tally._fields)).where(_OWN).order_by(_kept.at, _kept.game)
_RESULT = select(schema.results).where(_OWN, _kept.game == bindparam("game"))
_HELD = select(
    exists().where(_OWN, _kept.origin == bindparam("origin"))
    | exists().where(_OWN, _kept.fingerprint == bindparam("fingerprint"))
)


def tallies(database: Database, player: str) -> list[Tally]:
    with database.reading() as connection:
        return list(map(Tally._make, connection.execute(_TALLIES, {"player": player}).all()))


def has_results(database: Database, player: str) -> bool:
    with database.reading() as connection:
        return bool(connection.scalar(select(exists().where(_OWN)), {"player": player}))


def kinds_won(database: Database, player: str, kinds: Sequence[str]) -> list[str]:
    with database.reading() as connection:
        found = connection.execute(_wins_among(tuple(kinds)), {"player": player}).one()
    return list(compress(kinds, found))


@cache
def _wins_among(kinds: tuple[str, ...]) -> Executable:
    won = [_OWN, _kept.won == true(), _kept.counts == true()]
    return select(*(exists().where(*won, _kept.kind == kind) for kind in kinds))


def results(
    database: Database, player: str, kind: str | None, skip: int, most: int | None
) -> tuple[list[Result], int]:
    chosen = [_kept.player == player, *([_kept.kind == kind] if kind else [])]
    latest = select(schema.results).where(*chosen).order_by(_kept.at.desc(), _kept.game.desc())
    with database.reading() as connection:
        count = connection.execute(select(func.count()).where(*chosen)).scalar_one()
        return list(
            map(rows.result_from, connection.execute(latest.offset(skip).limit(most)).mappings())
        ), count


def result(database: Database, player: str, game: str) -> Result | None:
    with database.reading() as connection:
        row = connection.execute(_RESULT, {"player": player, "game": game}).mappings().first()
        return rows.result_from(row) if row else None


def days(database: Database, player: str) -> list[Day]:
    query = select(*(schema.days.c[name] for name in Day._fields)).filter_by(player=player)
    with database.reading() as connection:
        return list(map(Day._make, connection.execute(query)))


def holds(database: Database, player: str, origin: str, fingerprint: str) -> bool:
    with database.reading() as connection:
        return _holds(connection, player, origin, fingerprint)


def bring_in(
    database: Database,
    player: str,
    games: Sequence[WholeGame],
    days: Sequence[Day],
    replacing: Sequence[str] = (),
) -> None:
    with database.writing() as connection:
        lock_player(connection, player)
        if replacing:
            connection.execute(schema.games.delete().where(schema.games.c.id.in_(replacing)))
            database.announce(connection, replacing)
        for table, events, result in games:
            if result and _holds(connection, player, result.origin, result.fingerprint):
                raise Conflict("That game is here already.")
            for seat in table.seats:
                if seat.player and seat.player != player:
                    _add_nobody(connection, seat.player)
            insert(connection, table, events)
            if result:
                connection.execute(schema.results.insert(), rows.of_result(result))
        for day in days:
            set_day(connection, player, day)


def forget(database: Database, player: str, game: str | None = None, kind: str | None = None) -> list[str]:
    """A game that another player still has stays for them, without this player's chat."""
    query = select(games.c.id).join_from(seats, games).where(seats.c.player == player, seats.c.done)
    if game:
        query = query.where(games.c.id == game)
    if kind:
        query = query.where(games.c.id.in_(select(_kept.game).filter_by(player=player, kind=kind)))
    query = query.order_by(games.c.id).limit(_DELETED_AT_ONCE).with_for_update(of=games)
    with database.writing() as connection:
        ids = list(connection.scalars(query))
        for found in ids:
            database.announce(connection, chat.erase(connection, found, player))
            _leave(connection, found, player)
        return ids


def _holds(connection: Connection, player: str, origin: str, fingerprint: str) -> bool:
    marks = {"player": player, "origin": origin, "fingerprint": fingerprint or None}
    return bool(connection.scalar(_HELD, marks))


def _add_nobody(connection: Connection, name: str) -> None:
    """A player without a token is nobody: no request can name them."""
    connection.execute(players.insert(), {"id": name, "name": "", "settings": {}, "created": time.time()})


def _can_be_taken_back(connection: Connection, game: str) -> bool:
    """Deleting such a game would hide from a player what became of their seat."""
    if not connection.scalar(select(exists().where(schema.claimants.c.game == game))):
        return False
    table = read_table(connection, game)
    return bool(table and connection.scalar(select(exists().where(tokens.c.player.in_(rightful(table))))))


def _leave(connection: Connection, game: str, player: str) -> None:
    is_somebody = exists().where(tokens.c.player == seats.c.player)
    others = connection.execute(
        select(seats.c.player, is_somebody).where(seats.c.game == game, seats.c.player != player)
    ).all()
    if any(somebody for _, somebody in others) or _can_be_taken_back(connection, game):
        _add_nobody(connection, nobody := secrets.token_hex(8))
        connection.execute(schema.results.delete().filter_by(game=game, player=player))
        own = select(seats.c.seat).filter_by(game=game, player=player)
        connection.execute(schema.reviews.delete().filter_by(game=game).where(schema.reviews.c.seat.in_(own)))
        connection.execute(
            seats.update().where(seats.c.game == game, seats.c.player == player).values(player=nobody)
        )
        return
    connection.execute(games.delete().where(games.c.id == game))
    unseated = ~exists().where(seats.c.player == players.c.id)
    connection.execute(players.delete().where(players.c.id.in_([row[0] for row in others]), unseated))
