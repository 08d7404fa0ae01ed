"""Opens a database: checks it without changing it, then creates or migrates it."""

import os
import re
import sqlite3
import time
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, inspect, make_url, select

from rummy500.store.database import cause_of
from rummy500.store.schema import installation
from rummy500.store.sql_store import SqlStore
from rummy500.store.sqlite_file import SqliteFile, configure, set_aside_foreign_log

VERSION_TABLE = "rummy500_version"
MIGRATIONS = Path(__file__).parent / "migrations"
REVISIONS = sorted(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))

CONNECTIONS = 4
PATIENCE_SECONDS = 5
_MIGRATION_LOCK = 500_500_500
_LIKE_A_URL = re.compile(r"^\s*[\w+]{2,}:|://")  # one letter and a colon is a Windows drive
_POSTGRES_DEFAULTS = {
    "client_encoding": "utf8",  # or a SQL_ASCII database would answer in bytes
    "connect_timeout": "3",
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    "keepalives_count": "3",
    "tcp_user_timeout": "15000",
}


class CannotOpen(Exception):
    """`str(error)` is one line for the person who started the server."""


def read_url(text: str | None) -> URL:
    """The URL as typed, or the default. A bare path means a SQLite file."""
    if text is None or not _LIKE_A_URL.search(text):
        path = user_data_path("rummy500", appauthor=False) / "rummy500.db" if text is None else text
        url = URL.create("sqlite", database=str(path))
    else:
        try:
            url = make_url(text.strip())
        except (exc.ArgumentError, ValueError):
            raise CannotOpen("--database is not a URL such as sqlite:///games.db.") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg", query=_POSTGRES_DEFAULTS | dict(url.query))
    if url.get_backend_name() != "sqlite":
        raise CannotOpen(f"The database must be SQLite or PostgreSQL, not {url.get_backend_name()}.")
    if not url.database or url.database == ":memory:":
        raise CannotOpen("A SQLite database needs a file, as in sqlite:///games.db.")
    try:
        return url.set(drivername="sqlite", database=str(Path(url.database).expanduser().resolve()))
    except (RuntimeError, OSError) as error:
        raise CannotOpen(f"Cannot find the database {url.database}: {cause_of(error)}.") from None


def open_database(url: URL) -> SqlStore:
    sqlite = url.drivername == "sqlite"
    try:
        engine = _sqlite_engine(url) if sqlite else _postgres_engine(url)
        try:
            name = _prepare(engine)
            file = SqliteFile(Path(str(url.database)), PATIENCE_SECONDS) if sqlite else None
            return SqlStore(engine, name, file)
        except BaseException:
            engine.dispose()
            raise
    except (exc.SQLAlchemyError, sqlite3.Error, OSError, CannotOpen) as error:
        raise cannot_use(url, error) from None


def cannot_use(url: URL, error: Exception) -> CannotOpen:
    sqlite = url.drivername == "sqlite"
    where = url.database if sqlite else url.set(drivername="postgresql", query={}).render_as_string()
    cause = getattr(error, "strerror", None) or cause_of(error)
    return CannotOpen(f"Cannot use the database {where}: {cause}.")


def _sqlite_engine(url: URL) -> Engine:
    path = Path(str(url.database))
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(0o600)  # it holds everyone's cards
    # SQLite would find this out too, but leave read-only side files that outlast the remedy.
    if not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)):
        raise CannotOpen("you have no permission to write to it or to its folder")
    set_aside_foreign_log(path)
    engine = create_engine(
        url, pool_size=CONNECTIONS, hide_parameters=True, connect_args={"timeout": PATIENCE_SECONDS}
    )
    event.listen(engine, "connect", lambda connection, _: configure(connection))
    return engine


def _postgres_engine(url: URL) -> Engine:
    try:
        return create_engine(
            url, pool_size=CONNECTIONS, max_overflow=0, pool_pre_ping=True, hide_parameters=True
        )
    except ImportError:
        raise CannotOpen("PostgreSQL needs the extra rummy500[postgres]") from None


def _prepare(engine: Engine) -> str:
    sqlite = engine.dialect.name == "sqlite"
    with engine.connect() as connection:
        if sqlite:
            _check_file(connection)
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        if _revision(connection) != REVISIONS[-1]:
            _migrate(connection)
        name = str(connection.scalar(select(installation.c.id)))
        connection.commit()
        if sqlite:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        connection.execute(installation.update().values(id=name))  # fails if it is read-only
        connection.rollback()
        if sqlite:
            _switch_to_wal(connection)
    return name


def _check_file(connection: Connection) -> None:
    if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
        raise CannotOpen("it is damaged. Restore a backup, or choose another with --database")


def _revision(connection: Connection) -> str | None:
    names = inspect(connection).get_table_names()
    if VERSION_TABLE not in names:
        if names and connection.dialect.name == "sqlite":
            raise CannotOpen("it belongs to another program")
        return None
    revision = connection.exec_driver_sql(f"SELECT version_num FROM {VERSION_TABLE}").scalar()
    if revision not in REVISIONS:
        raise CannotOpen("it comes from a newer release. Upgrade rummy500")
    return str(revision)


def _migrate(connection: Connection) -> None:
    # Most starts have nothing to migrate, and Alembic is slow to import.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection, "version_table": VERSION_TABLE})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")


def _switch_to_wal(connection: Connection) -> None:
    # This statement does not wait for a lock as others do, and another process may be starting too.
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL").close()
            return
        except exc.OperationalError as error:
            if "locked" not in cause_of(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.05)
