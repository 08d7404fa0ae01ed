"""Transactions, and what can go wrong with one."""

import secrets
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext

from sqlalchemy import Connection, Engine, exc, text

from rummy500.store.sqlite_file import FileLost, SqliteFile
from rummy500.table.storage.store import Conflict

CHANNEL = "rummy500"
_NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', notice) FROM unnest(CAST(:notices AS text[])) AS notice")


class Unavailable(Exception):
    """The database is full, lost or too slow. A write that raises this may yet have been committed."""


class Database:
    """An open database. Its methods, and the store's functions, block: call them from a thread."""

    def __init__(self, engine: Engine, installation: str, file: SqliteFile | None = None) -> None:
        self.engine = engine
        self.installation = installation
        self.process = secrets.token_hex(6)
        self.shared = engine.dialect.name == "postgresql"
        # SQLite has one writer, and its own way to wait is to sleep and poll.
        self._writer = nullcontext() if self.shared else threading.Lock()
        self._file = file

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """One consistent snapshot."""
        self._check_file()
        with _translated(), self.engine.connect() as connection:
            connection.exec_driver_sql(
                "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ" if self.shared else "BEGIN"
            )
            yield connection

    @contextmanager
    def writing(self, trivial: bool = False) -> Iterator[Connection]:
        """A `trivial` write does not wait for the disk. It outlives a crash, but maybe not a power cut."""
        with self._write_turn(), self.engine.begin() as connection:
            if not self.shared:
                connection.exec_driver_sql(f"PRAGMA synchronous = {'NORMAL' if trivial else 'FULL'}")
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            elif trivial:
                connection.exec_driver_sql("SET LOCAL synchronous_commit = off")
            yield connection

    def announce(self, connection: Connection, games: Iterable[str]) -> None:
        """Tells the other processes, at the commit, to read these games again."""
        if self.shared:
            connection.execute(_NOTIFY, {"notices": [f"{self.process} {game}" for game in games]})

    def ping(self) -> None:
        with self.reading() as connection:
            connection.exec_driver_sql("SELECT id FROM installation")

    def close(self) -> None:
        if self._file:
            self._file.close(self.engine.dispose)
        else:
            self.engine.dispose()

    @contextmanager
    def _write_turn(self) -> Iterator[None]:
        with _translated(), self._writer:
            self._check_file(writing=True)
            yield

    def _check_file(self, writing: bool = False) -> None:
        try:
            if self._file:
                self._file.check(writing)
        except FileLost as error:
            raise Unavailable(str(error)) from error


def cause_of(error: Exception) -> str:
    """The driver's own first line, which names no statement and no value."""
    lines = str(getattr(error, "orig", None) or error).strip().splitlines()
    return lines[0].rstrip(".") if lines else type(error).__name__


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except exc.IntegrityError as error:
        raise Conflict(cause_of(error)) from None
    except (exc.DBAPIError, exc.TimeoutError) as error:
        raise Unavailable(cause_of(error)) from None
