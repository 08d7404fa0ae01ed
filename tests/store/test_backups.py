"""The backup and restore commands of docs/hosting/backups.md, run as they are written there."""

import os
import re
import shutil
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

import pytest

from rummy500.store.connecting import VERSION_TABLE, open_database, read_url
from tests.support.machine import need
from tests.support.postgres import programs

HOSTING = Path(__file__).parents[2] / "docs" / "hosting" / "backups.md"


@pytest.fixture(params=["SQLite", pytest.param("PostgreSQL", marks=pytest.mark.postgres)])
def advised(request, tmp_path):
    """The database's URL, and functions that back it up and restore it."""
    section = HOSTING.read_text(encoding="utf-8").partition(f"## {request.param}\n")[2]
    back_up, restore = re.findall(r"```sh\n(.*?)```", section, re.DOTALL)[:2]
    variables, url = dict(os.environ), str(tmp_path / "rummy500.db")

    def run(script):
        subprocess.run(["sh", "-c", script], cwd=tmp_path, env=variables, check=True, timeout=30)

    if request.param == "SQLite":
        need(shutil.which("sqlite3"), "sqlite3")
    else:
        port = request.getfixturevalue("postgres").port
        variables |= {"PGHOST": "127.0.0.1", "PGPORT": str(port), "PGUSER": "rummy"}
        variables["PATH"] = f"{programs()}{os.pathsep}{variables['PATH']}"
        url = f"postgresql://rummy@127.0.0.1:{port}/rummy500"
        run("createdb rummy500")
    return read_url(url), lambda: run(back_up), lambda: run(restore)


def execute(database, statement):
    with database.writing(trivial=True) as connection:
        connection.exec_driver_sql(statement)


def written(database):
    with database.reading() as connection:
        return connection.exec_driver_sql("SELECT seen FROM processes ORDER BY seen").scalars().all()


@contextmanager
def steady_writes(database):
    stop, begun = threading.Event(), threading.Event()

    def write():
        for number in count():
            execute(database, f"INSERT INTO processes VALUES ('{number}', {number})")
            begun.set()
            if stop.wait(0.001):
                return

    with ThreadPoolExecutor() as threads:
        writer = threads.submit(write)
        try:
            assert begun.wait(30)
            yield
        finally:
            stop.set()
            writer.result()


@pytest.mark.parametrize("advised", ["SQLite"], indirect=True)
def test_a_restore_keeps_the_file_and_so_its_owner(advised, tmp_path):
    url, back_up, restore = advised
    open_database(url).close()
    before = (tmp_path / "rummy500.db").stat()
    back_up()
    restore()
    after = (tmp_path / "rummy500.db").stat()
    assert (after.st_ino, after.st_mode) == (before.st_ino, before.st_mode)
    assert (tmp_path / "backup.db").stat().st_mode & 0o077 == 0


def test_a_backup_made_under_writes_is_restored_over_a_later_schema(advised):
    url, back_up, restore = advised
    with closing(open_database(url)) as database:
        with steady_writes(database):
            back_up()
            before = written(database)
            back_up()  # as on the next night
        execute(database, "INSERT INTO processes VALUES ('too late', -1)")
        execute(database, "CREATE TABLE later (game TEXT REFERENCES games (id))")
        execute(database, f"UPDATE {VERSION_TABLE} SET version_num = '9999'")
    restore()
    with closing(open_database(url)) as restored:
        numbers = written(restored)
        assert numbers == list(range(len(numbers)))
        assert (restored.installation, numbers[: len(before)]) == (database.installation, before)
        execute(restored, "CREATE TABLE later (game TEXT)")
