"""A SQLite file that is swapped or overwritten, under a running process or after a killed one."""

import shutil
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from rummy500.store.connecting import CannotOpen, open_database, read_url
from rummy500.store.database import Unavailable

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file move")

FILLS_THE_LOG = 5 * 2**20  # a write of this size ends in a checkpoint


def opened(file):
    return closing(open_database(read_url(str(file))))


def write(database, name, size=0):
    with database.writing(trivial=True) as connection:
        connection.exec_driver_sql("INSERT INTO processes VALUES (?, 0)", (name + " " * size,))


def ask(file, *statements):
    """As the sqlite3 program would, in a process of its own."""
    script = "import sqlite3, sys; c = sqlite3.connect(sys.argv[1]); [*map(c.executescript, sys.argv[2:])]"
    subprocess.run([sys.executable, "-S", "-c", script, file, *statements], check=True)


def held(file):
    with closing(sqlite3.connect(file)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return [name for (name,) in connection.execute("SELECT trim(id) FROM processes ORDER BY rowid")]


def held_after_a_restart(file):
    with opened(file):
        pass
    return held(file)


def cp(source, target):
    subprocess.run(["cp", source, target], check=True)


def mv(source, target):
    source.rename(target)


def as_if_killed(file):
    """The files as they are now, in a folder where no process has them open."""
    folder = file.parent / "killed"
    folder.mkdir()
    subprocess.run(["cp", *file.parent.glob(f"{file.name}*"), folder], check=True)
    return folder / file.name


@pytest.fixture
def file(tmp_path):
    (tmp_path / "100% cards #1?").mkdir()
    return tmp_path / "100% cards #1?" / "games.db"


@pytest.fixture(params=["vacuum", "backup", "stopped", "running", "another database"])
def played(request, file):
    """A backup that holds "early", and the open database, which has "late" in its log."""
    backup = file.with_name("backup.db")
    with opened(backup if request.param == "another database" else file) as database:
        write(database, "early")
    if request.param == "stopped":
        shutil.copy(file, backup)
    with opened(file) as database:
        if request.param == "another database":
            write(database, "early")
        elif request.param == "vacuum":
            ask(file, f"VACUUM INTO '{backup}'")
        elif request.param == "backup":
            with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(backup)) as target:
                source.backup(target)
        elif request.param == "running":
            cp(file, backup)
        write(database, "middle", FILLS_THE_LOG if request.param == "running" else 0)
        write(database, "late")
        yield backup, database


@pytest.mark.parametrize("swap", [mv, cp])
def test_a_swap_refuses_all_use_and_leaves_the_backup_as_it_was(file, played, swap):
    backup, database = played
    before = backup.read_bytes()
    swap(backup, file)
    for use in (lambda: write(database, "lost"), database.ping):
        with pytest.raises(Unavailable, match="was replaced"):
            use()
    assert held(as_if_killed(file)) == ["early"]  # no program finds a log to apply
    database.close()
    assert file.read_bytes() == before
    assert held_after_a_restart(file) == ["early"]
    if swap is mv:
        (kept,) = file.parent.glob("games.db.replaced-*")
        assert held(kept) == ["early", "middle", "late"]


@pytest.mark.parametrize("swap", [mv, cp])
def test_a_swap_just_before_a_stop_leaves_the_backup_as_it_was(file, played, swap):
    backup, database = played
    swap(backup, file)
    database.close()
    assert held(file) == ["early"]


def test_the_log_of_a_killed_server_is_not_applied_to_a_backup_but_kept(file, played, caplog):
    file = as_if_killed(file)
    old = file.rename(file.with_name("old.db"))
    cp(played[0], file)
    assert held_after_a_restart(file) == ["early"]
    (log,) = file.parent.glob("games.db.replaced-*-wal")
    assert str(log) in caplog.text
    log.rename(f"{old}-wal")
    assert held_after_a_restart(old) == ["early", "middle", "late"]


def test_an_older_copy_of_both_file_and_log_is_noticed(file):
    with opened(file) as database:
        write(database, "early")
        copy = as_if_killed(file)
        time.sleep(1.05)
        write(database, "late")
        for suffix in ("", "-wal"):
            cp(f"{copy}{suffix}", f"{file}{suffix}")
        with pytest.raises(Unavailable, match="was replaced"):
            write(database, "lost")
    assert held_after_a_restart(file) == ["early"]


def test_a_file_that_is_moved_away_takes_its_last_writes_along(file):
    with opened(file) as database:
        write(database, "last")
        moved = file.rename(file.with_name("moved.db"))
    assert (held(moved), held_after_a_restart(file)) == (["last"], [])


def test_a_log_that_is_removed_loses_nothing(file):
    with opened(file) as database:
        write(database, "last")
        for side in ("wal", "shm"):
            file.with_name(f"games.db-{side}").unlink()
        with pytest.raises(Unavailable, match="-wal file was removed"):
            write(database, "lost")
        assert held_after_a_restart(as_if_killed(file)) == ["last"]


@pytest.mark.parametrize("content", ["", "Dear diary" * 1000])
def test_what_is_no_database_is_not_written_to(file, content):
    other = file.with_name("other")
    other.write_text(content)
    with opened(file) as database:
        cp(other, file)
        with pytest.raises(Unavailable, match="was replaced"):
            write(database, "lost")
    assert file.read_text() == content


@pytest.mark.parametrize(
    "upkeep",
    [
        "SELECT 1",
        "PRAGMA wal_checkpoint",
        "PRAGMA wal_checkpoint(TRUNCATE)",
        "VACUUM",
        "CREATE INDEX mine ON processes (seen); PRAGMA wal_checkpoint(RESTART)",
    ],
)
@pytest.mark.parametrize("size", [0, FILLS_THE_LOG])
def test_upkeep_is_no_swap_and_a_killed_servers_own_log_is_applied(file, upkeep, size):
    with opened(file) as database:
        write(database, "before", size)
        ask(file, upkeep)
        subprocess.run(["touch", file], check=True)
        write(database, "after")
        assert held_after_a_restart(as_if_killed(file)) == ["before", "after"]


def test_the_first_releases_log_which_has_no_stamp_is_applied(file):
    with opened(file):
        pass
    ask(file, "PRAGMA user_version = 0", "PRAGMA application_id = 0")
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript("INSERT INTO processes VALUES ('last', 0); VACUUM")
        assert held_after_a_restart(as_if_killed(file)) == ["last"]


def test_writers_and_readers_do_not_take_one_anothers_checkpoints_for_a_swap(file):
    def work(who):
        for turn in range(4):
            with opened(file) as database:
                for step in range(5):
                    write(database, f"{who} {turn} {step}", FILLS_THE_LOG // 16)
                    first.ping()

    with opened(file) as first, ThreadPoolExecutor() as threads:
        list(threads.map(work, "abc"))
    assert (len(held(file)), list(file.parent.iterdir())) == (60, [file])


def test_every_connection_flushes_the_disks_own_cache(file):
    with opened(file) as database, database.reading() as first, database.writing() as second:
        assert [each.exec_driver_sql("PRAGMA fullfsync").scalar() for each in (first, second)] == [1, 1]


def killed_under_the_first_release(file, backing_up):
    """It backs up, plays on past a checkpoint, and dies with more in its log, which has no stamp."""
    script = """import os, shutil, sqlite3, sys
c = sqlite3.connect(sys.argv[1], isolation_level=None)
c.execute("PRAGMA journal_mode = WAL")
c.execute("INSERT INTO processes VALUES ('early', 0)")
c.execute("PRAGMA wal_checkpoint(TRUNCATE)")
backup = sys.argv[1] + ".bak"
exec(sys.argv[2])
for name in [f"{n:0300}" for n in range(400)]:
    c.execute("INSERT INTO processes VALUES (?, 0)", (name,))
    name.endswith("350") and c.execute("PRAGMA wal_checkpoint(TRUNCATE)")
os._exit(0)"""
    shutil.copyfile(Path(__file__).parents[1] / "fixtures" / "database-1.0.0.db", file)
    subprocess.run([sys.executable, "-S", "-c", script, file, backing_up], check=True)
    return Path(f"{file}.bak")


@pytest.mark.parametrize(
    "backing_up",
    [
        "c.backup(sqlite3.connect(backup))",
        "c.execute('VACUUM INTO ?', (backup,))",
        "shutil.copy(sys.argv[1], backup)",
    ],
)
def test_the_first_releases_log_is_not_applied_to_a_backup(file, backing_up):
    cp(killed_under_the_first_release(file, backing_up), file)
    assert held_after_a_restart(file) == ["early"]
    assert list(file.parent.glob("*.replaced-*-wal"))


def test_a_large_file_that_is_damaged_is_refused(file):
    with opened(file) as database:
        write(database, "large", 34 * 2**20)
    with file.open("r+b") as stored:
        stored.seek(20 * 2**20)
        stored.write(b"\xff" * 8192)
    with pytest.raises(CannotOpen, match="damaged"), opened(file):
        pass
