"""Compiling the kernel, and keeping it."""

import os
import shutil
import subprocess
import sys

import pytest

from rummy500.bots import warmup
from rummy500.bots.kernel import cache

needs_kernel = pytest.mark.skipif(not warmup.available(), reason="needs numba")


def printed(code, **environment):
    run = subprocess.run(
        [sys.executable, "-c", code],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stderr
    return run.stdout.strip()


def test_nothing_heavy_is_imported_until_hard_has_to_move():
    code = """
import sys
from rummy500 import Game
from rummy500 import coach
from rummy500.bots import make_bot, warmup
for level in ("easy", "medium"):
    make_bot(level).choose(Game.new().view(0))
make_bot("hard").choose(Game.new(players=6).view(0))
warmup.available(), warmup.ready()
print({"numba", "numpy"} & sys.modules.keys())
"""
    assert printed(code) == "set()"


@needs_kernel
def test_another_process_loads_the_kernel_from_a_cache_outside_the_package():
    assert warmup.wait()
    code = """
from rummy500.bots import warmup
print(warmup.ready(), warmup.wait())
from rummy500.bots.kernel import entries
for entry in (entries.shortlist, entries.glance, entries.deal_worlds, entries.look_ahead):
    print(len(entry.stats.cache_hits), len(entry.stats.cache_misses), entry.targetoptions["nogil"])
"""
    assert printed(code).splitlines() == ["True True"] + ["1 0 True"] * 4
    assert list(cache.folder().rglob("*.nbc"))
    assert not list(cache.SOURCES.rglob("*.nbc"))


@needs_kernel
def test_an_empty_cache_is_not_ready(tmp_path):
    code = "from rummy500.bots import warmup; print(warmup.available(), warmup.ready())"
    assert printed(code, RUMMY500_CACHE=str(tmp_path)) == "True False"


@needs_kernel
def test_an_edit_to_any_source_changes_the_cache_key(tmp_path):
    sources = shutil.copytree(cache.SOURCES, tmp_path / "kernel")
    keys = [cache.key_of(sources)]
    assert cache.key_of(sources) == keys[0]
    for source in sources.glob("*.py"):
        source.write_bytes(source.read_bytes() + b"\n")
        keys.append(cache.key_of(sources))
    assert len(set(keys)) == len(keys) > 10


def test_a_cache_folder_that_cannot_be_written_gives_way_to_a_temporary_one(tmp_path):
    (tmp_path / "file").touch()
    code = "from rummy500.bots.kernel import cache; print(cache.home().is_dir(), cache.home())"
    usable, folder = printed(code, RUMMY500_CACHE=str(tmp_path / "file" / "cache")).split(maxsplit=1)
    assert usable == "True"
    assert not os.path.exists(folder)


@needs_kernel
def test_a_numba_that_cannot_be_imported_leaves_hard_playing_in_plain_python(tmp_path):
    (tmp_path / "numba.py").write_text("raise ImportError('Numba needs an older NumPy')")
    code = """
from rummy500 import Game
from rummy500.bots import make_bot, warmup
game = Game.new(seed=1)
print(make_bot("hard").choose(game.view(0)) in game.legal_moves(), warmup.available())
"""
    assert printed(code, PYTHONPATH=str(tmp_path), RUMMY500_CACHE=str(tmp_path)) == "True False"
