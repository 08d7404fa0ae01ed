"""A backup put in the place of a running server's file. tests/store/test_sqlite_file.py has every kind."""

import shutil
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file move")


@pytest.mark.parametrize("swap", [shutil.move, shutil.copyfile])
def test_an_idle_server_notices_then_refuses_moves_and_restarts_on_the_backup(own_server, visitor, swap):
    ann, file = visitor(own_server), Path(own_server.database.removeprefix("sqlite:///"))
    tab, backup = ann.play("easy"), file.with_name("backup.db")
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("VACUUM INTO ?", [str(backup)])
    tab.move("draw")
    swap(backup, file)
    deadline = time.monotonic() + 30
    while "is kept as" not in own_server.output:
        assert time.monotonic() < deadline
        time.sleep(0.05)
    assert tab.refusal("move", move=f"discard {tab.table['view']['hand'][0]}", after=2) == "unavailable"
    assert "Restart the server" in own_server.output

    own_server.restart()
    again = ann.join(tab.table["id"])
    assert again.table["number"] == 1
    again.take_turn()
