"""`--move-time`, through the real command, since a bot that hangs is left running until that ends."""

import subprocess
import sys

import pytest

from rummy500 import Record

BOTS = """
import multiprocessing
import sqlite3
import time


class Prompt:
    def __init__(self):
        self.memory = sqlite3.connect(":memory:")  # usable only in the thread that made it

    def choose(self, view):
        self.memory.execute("select 1")
        if len(view.to_json()["history"]) > 5:
            self.ponder()
        return view.legal_moves()[0]

    def ponder(self):
        pass


class Spinning(Prompt):
    def ponder(self):
        while True:
            try:
                sum(range(1000))
            except BaseException:
                pass


class AsleepInAWorker(Prompt):
    def ponder(self):
        if multiprocessing.parent_process():
            time.sleep(1000)


class Crashing(Prompt):
    def ponder(self):
        raise SystemExit


def never_made():
    time.sleep(1000)
"""


@pytest.fixture
def arena(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)

    def run(bot, *flags):
        command = [sys.executable, "-m", "rummy500", "arena", f"mine:{bot}", "easy", "--hands", "4", *flags]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)

    return run


def test_a_limit_that_is_kept_changes_nothing(arena):
    timed = arena("Prompt", "--move-time", "30")
    assert (timed.returncode, timed.stdout) == (0, arena("Prompt").stdout)


@pytest.mark.parametrize(
    ("bot", "jobs", "deed", "where"),
    [
        ("Spinning", "1", "ran out of time", "in ponder"),
        ("AsleepInAWorker", "2", "ran out of time", "in ponder"),
        ("never_made", "1", "ran out of time", "in never_made"),
        ("Crashing", "1", "crashed", "in ponder"),
    ],
)
def test_a_bot_that_does_not_answer_is_shown_where_it_stuck(arena, tmp_path, bot, jobs, deed, where):
    done = arena(bot, "--move-time", "1", "--jobs", jobs)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith(f"mine:{bot} in seat 0 {deed}.\n")
    assert where in done.stderr
    assert all("mine.py" in line for line in done.stderr.splitlines() if line.startswith("  File"))
    assert Record.read((tmp_path / "fault-00001.rummy").read_bytes()).replay()[-1].turn == 0


@pytest.mark.parametrize("seconds", ["0", "nan", "inf"])
def test_a_limit_that_is_no_time_is_refused(arena, seconds):
    assert "--move-time is a number of seconds above 0" in arena("Prompt", "--move-time", seconds).stderr
