"""How processes that share a PostgreSQL database hear of one another."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import select

from rummy500.store.database import CHANNEL, Database
from rummy500.store.schema import processes

_FORGOTTEN_AFTER_SECONDS = 3600
_PROBE_SECONDS = 5
_RETRY_SECONDS = 0.5


def beat(database: Database) -> dict[str, float]:
    """Says that this process is alive, and returns when each one last did."""
    now = time.time()
    with database.writing() as connection:
        mine = processes.c.id == database.process
        if not connection.execute(processes.update().where(mine).values(seen=now)).rowcount:
            connection.execute(processes.delete().where(processes.c.seen < now - _FORGOTTEN_AFTER_SECONDS))
            connection.execute(processes.insert().values(id=database.process, seen=now))
        return {row.id: row.seen for row in connection.execute(select(processes))}


def listen(database: Database, changed: Callable[[str | None], object], stop: threading.Event) -> None:
    """Calls `changed` with each game that another process writes, until stopped.

    Notices are lost while disconnected, so each new connection reports None: any game may have changed.
    """
    import psycopg

    address = database.engine.url.set(drivername="postgresql")
    _, options = database.engine.dialect.create_connect_args(address)
    while not stop.is_set():
        with suppress(psycopg.Error), psycopg.connect(**options, autocommit=True) as connection:
            connection.execute(f"LISTEN {CHANNEL}")
            changed(None)
            while not stop.is_set():
                # TCP keepalives, set in the URL, end this wait if the server vanishes.
                for notice in connection.notifies(timeout=_PROBE_SECONDS):
                    process, _, game = notice.payload.partition(" ")
                    if process != database.process and not stop.is_set():
                        changed(game)
        stop.wait(_RETRY_SECONDS)
