"""What Hard and the coach do when the kernel traps or cannot be loaded."""

import math
import subprocess
import sys
import threading

import pytest

from rummy500 import Game
from rummy500.bots import evaluate, make_bot
from rummy500.bots.kernel import files, running
from rummy500.bots.medium import Medium
from rummy500.coach import hint
from tests.hard.positions import needs_kernel, sensible_hand, with_runner

pytestmark = needs_kernel


@pytest.fixture(scope="module")
def view():
    """One where the kernel's move is not Medium's."""
    views = (game.view(game.turn) for game in sensible_hand(Game.new(seed=1))[0][:-1])
    return next(view for view in views if make_bot("hard").choose(view) != Medium().choose(view))


@pytest.fixture
def runners():
    """The runners that have been made. The first one's first shortlist reads far outside the memory."""
    made = []

    def make(module):
        runner = running.DEFAULT_RUNNER(module)
        if not made:
            call = runner.call
            runner.call = lambda name, *numbers: call(name, *((9999, 1) if name == "shortlist" else numbers))
        made.append(runner)
        return runner

    with with_runner(make):
        yield made


def test_a_trap_costs_one_move_and_one_line_in_the_log(view, runners, caplog):
    assert make_bot("hard").choose(view) == Medium().choose(view)
    assert make_bot("hard").choose(view) != Medium().choose(view)
    assert len(runners) == 2
    (line,) = caplog.text.splitlines()
    assert "out of bounds memory access" in line


def test_a_hint_survives_a_trap(view, runners):
    first, second = hint(view), hint(view)
    assert (first.move, first.options) == (Medium().choose(view), ())
    assert "Medium" in first.reason
    assert second.options


def test_evaluate_survives_a_trap(view, runners):
    assert [math.isnan(evaluate(view)[0].lead) for _ in range(2)] == [True, False]


def test_each_thread_keeps_one_instance():
    seen = []
    thread = threading.Thread(target=lambda: seen.extend([running.instance(), running.instance()]))
    thread.start()
    thread.join()
    assert seen[0] is seen[1] is not running.instance()


def flip_a_bit(data):
    return data[:5000] + bytes([data[5000] ^ 1]) + data[5001:]


@pytest.mark.parametrize("file", ["MODULE", "WEIGHTS"])
@pytest.mark.parametrize("damage", [None, lambda data: b"", lambda data: data[:-99], flip_a_bit])
def test_a_missing_or_damaged_file_gives_medium(view, file, damage, tmp_path, monkeypatch, caplog):
    copy = tmp_path / "copy"
    if damage:
        copy.write_bytes(damage(getattr(files, file).read_bytes()))
    monkeypatch.setattr(files, file, copy)
    with with_runner(running.DEFAULT_RUNNER):
        assert not running.available()
        assert make_bot("hard").choose(view) == Medium().choose(view)
    (line,) = caplog.text.splitlines()
    assert str(copy) in line


def printed(code, folder):
    start = "import sys\nfrom rummy500 import *\nfrom rummy500.bots.hard import *\n"
    start += "from rummy500.bots.kernel import running\ngame = Game.new(seed=1)\n"
    return subprocess.check_output([sys.executable, "-c", start + code], cwd=folder, text=True).split()


def test_so_does_a_wasmtime_that_cannot_be_loaded(tmp_path):
    (tmp_path / "wasmtime.py").write_text("raise RuntimeError('unsupported architecture')")
    code = "print(Hard().choose(game.view(0)) in game.legal_moves(), running.available())"
    assert printed(code, tmp_path) == ["True", "False"]


def test_only_hards_first_move_loads_a_library_and_that_is_wasmtime(tmp_path):
    code = """
import rummy500.coach
def libraries():
    files = {name: str(getattr(module, "__file__", "")) for name, module in sys.modules.items()}
    installed = {name.partition(".")[0] for name, file in files.items() if "site-packages" in file}
    return {name for name in installed if name[0] != "_"} - {"rummy500"}
print(running.available(), *libraries())
Hard().choose(game.view(0))
print("then", *libraries())
"""
    assert printed(code, tmp_path) == ["True", "then", "wasmtime"]
    assert not list(tmp_path.iterdir())
