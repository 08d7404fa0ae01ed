"""Where the compiled kernel is kept. Imports neither numba nor NumPy."""

import atexit
import hashlib
import os
import platform
import shutil
import sys
import tempfile
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

from rummy500.rules.board import IDLE_ROUNDS
from rummy500.rules.melds import FULL_RUN, FULL_SET, SHORTEST

HOME_VARIABLE = "RUMMY500_CACHE"
SOURCES = Path(__file__).parent


def key_of(sources: Path) -> str:
    """Changes with anything that the machine code depends on. numba itself watches only one file."""
    setting = (sources, sys.version, platform.machine(), version("numba"))
    digest = hashlib.sha256(repr((setting, IDLE_ROUNDS, FULL_RUN, FULL_SET, SHORTEST)).encode())
    for source in sorted(sources.glob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


@cache
def home() -> Path:
    """The user's cache folder, or one that lasts as long as this process if that cannot be written."""
    wanted = Path(os.environ.get(HOME_VARIABLE) or user_cache_path("rummy500", appauthor=False))
    try:
        wanted.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=wanted).close()
    except OSError:
        wanted = Path(tempfile.mkdtemp(prefix="rummy500-"))
        atexit.register(shutil.rmtree, wanted, ignore_errors=True)
    return wanted


@cache
def folder() -> Path:
    return home() / f"kernel-{key_of(SOURCES)}"
