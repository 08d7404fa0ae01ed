"""The built module against its source."""

import math
import random
import shutil
from pathlib import Path

import pytest

pytest.importorskip("numba")
pytest.importorskip("wasmtime")

import wasmtime

from kernel_source import entries, maths
from kernel_source.records import MEMORY, blank
from kernel_source.stamp import SOURCES, stamp_of
from rummy500.bots import make_bot
from rummy500.bots.kernel.files import HASH_BYTES, MODULE, read_sealed
from rummy500.bots.kernel.search import Search
from rummy500.rules.model.game import Game, board_of, hands_of, stock_of
from tests.hard.positions import any_game, sensible_hand, with_runner


class NativeRunner:
    """The same entries, as numba compiles them for this processor."""

    def __init__(self, _):
        self.record = blank(MEMORY)
        self.memory = memoryview(self.record.view("u1"))
        self.entries = {entry.__name__: entries.compile_entry(entry) for entry in entries.ENTRIES}

    def call(self, name, *numbers):
        return 0 if name == "address" else self.entries[name](self.record[0], *numbers)

    def read(self, address, size):
        return bytes(self.memory[address : address + size])

    def write(self, address, data):
        self.memory[address : address + len(data)] = data


def test_the_module_is_built_from_these_sources():
    stamp = read_sealed(MODULE)[-2 * HASH_BYTES : -HASH_BYTES]
    assert stamp == stamp_of(SOURCES), "The kernel is stale. Run: uv run python -m kernel_source"


def test_an_edit_to_any_source_changes_the_stamp(tmp_path):
    sources = [Path(shutil.copy(source, tmp_path)) for source in SOURCES]
    stamps = [stamp_of(sources)]
    for source in sources:
        source.write_bytes(source.read_bytes() + b"\n")
        stamps.append(stamp_of(sources))
    assert len(set(stamps)) == len(stamps) > 10


def test_the_module_imports_nothing():
    assert wasmtime.Module(wasmtime.Engine(), read_sealed(MODULE)).imports == []


def near_the_end(game):
    board = board_of(game)
    return Game(
        board._replace(totals=(game.rules.target - 45,) * board.players), hands_of(game), stock_of(game)
    )


def thoughts_on(view):
    search = Search(view, 1)
    positions = [option.position for option in search.options()]
    figures = (
        search.glance(positions[0]),
        search.best_worths([search.state]),
        search.sample(positions, 3, 10**9),
    )
    return make_bot("hard", 1).choose(view), figures


@pytest.mark.long  # numba compiles for over a minute
def test_the_module_makes_the_native_kernels_moves_from_the_very_same_figures():
    rng = random.Random(6)
    games = [game for _ in range(20) for game in rng.choices(sensible_hand(any_game(rng))[0][:-1], k=5)]
    views = [game.view(game.turn) for game in (*games[:70], *map(near_the_end, games[70:]))]
    with with_runner(NativeRunner):
        native = list(map(thoughts_on, views))
    assert list(map(thoughts_on, views)) == native


def test_the_kernels_own_exp_and_erfc_are_close_to_the_librarys():
    for x in (step / 20 for step in range(-1000, 1000)):
        assert maths.exp(-abs(x)) == pytest.approx(math.exp(-abs(x)), rel=1e-6, abs=1e-17)
        assert maths.erfc(x) == pytest.approx(math.erfc(x), abs=1.5e-7)
