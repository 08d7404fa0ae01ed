"""Players, and the tokens that name them. Only a token's SHA-256 is stored."""

import hashlib
import secrets
import time
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, bindparam, exists, select

from rummy500.store.database import Database
from rummy500.store.games import set_day
from rummy500.store.schema import claimants, days, events, games, players, results, seats, tokens
from rummy500.store.tables import read_table, reindex_claimants, rewrite
from rummy500.table.features.seat_requests.claims import with_player_renamed
from rummy500.table.modes.kinds import AMONG_FRIENDS
from rummy500.table.state import Player
from rummy500.table.storage.results import Day

Purpose = Literal["cookie", "link"]

_HOLDER = (
    select(players.c.id, players.c.name, players.c.settings)
    .join_from(tokens, players)
    .where(
        tokens.c.digest == bindparam("digest"),
        tokens.c.purpose == bindparam("purpose"),
        tokens.c.created >= bindparam("since"),
    )
)
_others = seats.alias()
# `Table.shared`, of a seat's game: once the cards are dealt, only such a person has no player and no level.
_AROUND_ONE_SCREEN = exists().where(
    _others.c.game == seats.c.game,
    _others.c.player.is_(None),
    _others.c.level.is_(None),
    games.c.id == _others.c.game,
    games.c.status == "playing",
)


class SharedTable(Exception):
    """A player cannot become another while still playing at a table where that one has a seat."""


class Carried(NamedTuple):
    player: Player
    cookie: str
    games: list[str]  # the unfinished ones whose seats changed hands


def create(database: Database) -> tuple[Player, str]:
    """A new player and their cookie."""
    player = Player(secrets.token_hex(8), "", {})
    with database.writing() as connection:
        connection.execute(players.insert(), player._asdict() | {"created": time.time()})
        return player, _issue(connection, player.id, "cookie")


def by_cookie(database: Database, cookie: str) -> Player | None:
    with database.reading() as connection:
        return _holder(connection, cookie, "cookie")


def by_link(database: Database, token: str, lifetime: float) -> Player | None:
    with database.reading() as connection:
        return _holder(connection, token, "link", time.time() - lifetime)


def update(
    database: Database, player: str, name: str | None, settings: dict[str, Any]
) -> tuple[Player, list[str]]:
    with database.writing() as connection:
        query = select(players).where(players.c.id == player).with_for_update(key_share=True)
        row = connection.execute(query).one()
        new = Player(player, row.name if name is None else name, row.settings | settings)
        connection.execute(players.update().where(players.c.id == player), new._asdict())
        if not name or name == row.name:
            return new, []
        own = (*_unfinished(player), ~_AROUND_ONE_SCREEN)
        renamed = list(connection.scalars(select(seats.c.game).where(*own)))
        connection.execute(seats.update().where(*own).values(name=name))
        database.announce(connection, renamed)
        return new, renamed


def new_link(database: Database, player: str, kept: int) -> str:
    """A token for a private link. All but the player's newest `kept` stop working."""
    with database.writing() as connection:
        token = _issue(connection, player, "link")
        links = (tokens.c.player == player, tokens.c.purpose == "link")
        newest = select(tokens.c.digest).where(*links).order_by(tokens.c.created.desc()).limit(kept)
        connection.execute(tokens.delete().where(*links, tokens.c.digest.not_in(newest)))
        return token


def carry(database: Database, token: str, lifetime: float, cookie: str | None) -> Carried | None:
    """Makes the device with this cookie the link's player.

    The player it was until now keeps their games if they have another device, and else brings them along.
    """
    with database.writing() as connection:
        player = _holder(connection, token, "link", time.time() - lifetime)
        if player is None:
            return None
        moved = []
        if cookie and (old := _holder(connection, cookie, "cookie")):
            connection.execute(tokens.delete().where(tokens.c.digest == digest_of(cookie)))
            if old.id != player.id and not _with_a_device(connection, [old.id]):
                moved = _merge(connection, old.id, player.id)
        database.announce(connection, moved)
        return Carried(player, _issue(connection, player.id, "cookie"), moved)


def keep_only(database: Database, cookie: str) -> list[str]:
    """Ends the player's other cookies and their private links. Returns the games that must be read again.

    The player takes a new id, since every process drops a connection whose seat has changed hands.
    """
    with database.writing() as connection:
        if (old := _holder(connection, cookie, "cookie")) is None:
            return []
        row = connection.execute(select(players).where(players.c.id == old.id)).mappings().one()
        connection.execute(players.insert(), {**row, "id": (new := secrets.token_hex(8))})
        connection.execute(tokens.update().where(tokens.c.digest == digest_of(cookie)).values(player=new))
        # A finished table of friends still has its chat.
        shared = (
            select(games.c.id)
            .join_from(seats, games)
            .where(seats.c.player == old.id, games.c.mode.in_(AMONG_FRIENDS))
        )
        moved = list({*connection.scalars(shared), *_merge(connection, old.id, new)})
        database.announce(connection, moved)
        return moved


def reachable(database: Database, ids: list[str]) -> set[str]:
    with database.reading() as connection:
        return _with_a_device(connection, ids)


def _with_a_device(connection: Connection, ids: list[str]) -> set[str]:
    query = select(tokens.c.player).where(tokens.c.player.in_(ids), tokens.c.purpose == "cookie")
    return set(connection.scalars(query))


def _merge(connection: Connection, old: str, new: str) -> list[str]:
    theirs = seats.alias()
    together = seats.c.game.in_(select(theirs.c.game).where(theirs.c.player == new))
    if connection.execute(select(seats.c.game).where(*_unfinished(old), together)).first():
        raise SharedTable
    moved = list(connection.scalars(select(seats.c.game).where(*_unfinished(old))))
    # A game that both have, by playing or by importing it, stays behind.
    held = results.alias()
    origins, marks = (select(held.c[name]).filter_by(player=new) for name in ("origin", "fingerprint"))
    twice = results.c.origin.in_(origins) | (results.c.fingerprint.in_(marks) & (results.c.fingerprint != ""))
    doubled = seats.c.game.in_(select(results.c.game).where(results.c.player == old, twice))
    connection.execute(seats.update().where(seats.c.player == old, ~together, ~doubled).values(player=new))
    left_behind = results.c.game.in_(select(seats.c.game).filter_by(player=old))
    connection.execute(results.update().where(results.c.player == old, ~left_behind).values(player=new))
    connection.execute(tokens.delete().where(tokens.c.player == old))
    _merge_days(connection, old, new)
    concerning = select(claimants.c.game).where(claimants.c.player.in_((old, new))).distinct()
    for game in connection.scalars(concerning.order_by("game")).all():
        if table := read_table(connection, game, lock=True):
            rewrite(connection, table, renamed := with_player_renamed(table, old, new))
            reindex_claimants(connection, renamed)  # its seats changed above, unseen by `rewrite`
            moved.append(game)
    return moved


def _merge_days(connection: Connection, old: str, new: str) -> None:
    """Of two first tries of one date, the earlier with a move stays the first. Either keeps the streak."""
    moved = exists().where(
        events.c.game == days.c.game, events.c.kind == "move", events.c.request.is_not(None)
    )
    query = select(days, games.c.created, moved.label("moved")).outerjoin_from(
        days, games, games.c.id == days.c.game
    )
    staying = set(connection.scalars(select(seats.c.game).filter_by(player=old)))
    kept = {day.date: day for day in connection.execute(query.where(days.c.player == new))}
    for day in connection.execute(query.where(days.c.player == old)).all():
        tries = [kept[day.date], day] if day.date in kept else [day]
        first, *later = sorted(
            tries,
            key=lambda each: (each.game in staying, bool(each.created and not each.moved), each.created or 0),
        )
        for each in later:
            connection.execute(seats.update().filter_by(game=each.game).values(first_try=False))
            connection.execute(results.update().filter_by(game=each.game).values(counts=False))
        set_day(connection, new, Day(day.date, first.game, any(each.in_streak for each in tries)))
    connection.execute(days.delete().filter_by(player=old))


def _unfinished(player: str) -> tuple[Any, ...]:
    return seats.c.player == player, seats.c.done == False  # noqa: E712


def _issue(connection: Connection, player: str, purpose: Purpose) -> str:
    token = secrets.token_urlsafe(24)
    row = {"digest": digest_of(token), "purpose": purpose, "player": player, "created": time.time()}
    connection.execute(tokens.insert(), row)
    return token


def _holder(connection: Connection, token: str, purpose: Purpose, since: float = 0) -> Player | None:
    row = connection.execute(
        _HOLDER, {"digest": digest_of(token), "purpose": purpose, "since": since}
    ).first()
    return Player(*row) if row else None


def digest_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
