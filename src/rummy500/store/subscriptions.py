"""The devices that want notices. Each hangs on its cookie, so signing a device out ends its notices too."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import select

from rummy500.store.database import Database
from rummy500.store.players import digest_of
from rummy500.store.schema import push_key, subscriptions, tokens
from rummy500.table.storage.store import Conflict


class Subscription(NamedTuple):
    endpoint: str
    p256dh: str
    auth: str
    language: str


def keep(database: Database, cookie: str, subscription: Subscription | None) -> None:
    """In place of any other of that device."""
    with database.writing() as connection:
        connection.execute(subscriptions.delete().filter_by(cookie=digest_of(cookie)))
        if subscription:
            connection.execute(subscriptions.delete().filter_by(endpoint=subscription.endpoint))
            connection.execute(
                subscriptions.insert(), {"cookie": digest_of(cookie), **subscription._asdict()}
            )


def end(database: Database, endpoint: str) -> None:
    with database.writing() as connection:
        connection.execute(subscriptions.delete().filter_by(endpoint=endpoint))


def of_player(database: Database, player: str) -> list[Subscription]:
    query = select(*(subscriptions.c[name] for name in Subscription._fields)).join_from(subscriptions, tokens)
    with database.reading() as connection:
        return list(map(Subscription._make, connection.execute(query.where(tokens.c.player == player))))


def server_key(database: Database, make: Callable[[], str]) -> str:
    """Made when it is first needed. Every subscription is bound to it."""
    with database.reading() as connection:
        if key := connection.scalar(select(push_key.c.pem)):
            return str(key)
    with suppress(Conflict), database.writing() as connection:  # another process was first
        connection.execute(push_key.insert(), {"id": 1, "pem": make()})
    return server_key(database, make)
