"""`rummy500 play` as a process: colours, Ctrl-C and a narrow encoding."""

import os
import select
import signal
import subprocess
import sys
import time

import pytest

pty = pytest.importorskip("pty")

PLAY = [sys.executable, "-m", "rummy500", "play", "--seed", "1", "--level", "easy"]


@pytest.fixture
def environment(tmp_path):
    plain = {name: value for name, value in os.environ.items() if "COLOR" not in name}
    return plain | {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path), "TERM": "xterm-256color"}


def heed_ctrl_c():
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # a test run in the background ignores it


def read_until(terminal, wanted):
    text = b""
    while wanted not in text:
        assert select.select([terminal], [], [], 60)[0], text
        text += os.read(terminal, 4096)
    return text


@pytest.mark.parametrize("no_color", ["", "1"])
def test_in_a_terminal_cards_are_coloured_unless_told_and_ctrl_c_keeps_the_game(environment, no_color):
    ours, theirs = pty.openpty()
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    game = subprocess.Popen(PLAY, env=environment | {"NO_COLOR": no_color}, preexec_fn=heed_ctrl_c, **streams)
    try:
        first = read_until(ours, b"> ").partition(b"Stock")[2].partition(b"Options")[0]
        os.write(ours, b"draw\n")
        read_until(ours, b"> ")
        time.sleep(0.3)  # readline misses a signal that comes just before it starts to wait
        game.send_signal(signal.SIGINT)
        read_until(ours, b"is saved")
        assert game.wait(60) == 0
    finally:
        game.kill()
        os.close(ours)
        os.close(theirs)
    assert (b"\x1b" in first) == (b"38;5;160" in first) == (not no_color)
    again = subprocess.run(
        PLAY, env=environment | {"PYTHONIOENCODING": "ascii"}, input=b"", capture_output=True
    )
    assert b"Resuming" in again.stdout
    assert b"discard CARD" in again.stdout
    assert b"?" not in again.stdout
