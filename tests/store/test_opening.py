from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from rummy500.store import players
from rummy500.store.connecting import VERSION_TABLE, CannotOpen, open_database, read_url
from rummy500.store.schema import metadata


def test_the_migrations_make_the_schema(database):
    with database.reading() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, metadata) == []


def test_a_database_opens_again_as_it_was(url, database):
    player, cookie = players.create(database)
    with closing(open_database(url)) as again:
        assert (again.installation, players.by_cookie(again, cookie)) == (database.installation, player)


def test_several_starts_at_once_migrate_once(url):
    with ThreadPoolExecutor() as threads:
        opened = list(threads.map(open_database, [url] * 3))
    for database in opened:
        database.close()
    assert len({database.installation for database in opened}) == 1


def test_a_newer_releases_database_is_refused(url, database):
    with database.writing() as connection:
        connection.exec_driver_sql(f"UPDATE {VERSION_TABLE} SET version_num = '9999'")
    with pytest.raises(CannotOpen, match="newer release"):
        open_database(url)


def test_a_write_waits_for_the_disk_unless_it_is_trivial(database):
    query = "SHOW synchronous_commit" if database.shared else "PRAGMA synchronous"
    waits = []
    for trivial in (False, True, False):
        with database.writing(trivial) as connection:
            waits.append(connection.exec_driver_sql(query).scalar() in ("on", 2))
    assert waits == [True, False, True]


@pytest.mark.postgres
def test_a_postgres_made_under_the_c_locale_keeps_any_name(postgres):
    import psycopg

    root = f"postgresql://rummy@127.0.0.1:{postgres.port}"
    with psycopg.connect(f"{root}/postgres", autocommit=True) as connection:
        connection.execute("CREATE DATABASE plain ENCODING SQL_ASCII TEMPLATE template0")
    with closing(open_database(read_url(f"{root}/plain"))) as database:
        player, cookie = players.create(database)
        players.update(database, player.id, name="Zoë 🂡", settings={"back": "é🂡"})
        stored = players.by_cookie(database, cookie)
    assert (stored.name, stored.settings) == ("Zoë 🂡", {"back": "é🂡"})
