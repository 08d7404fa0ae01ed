"""Gets the kernel compiled without holding up this process: the compiler would keep the GIL for a while."""

import os
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing, suppress
from functools import cache
from importlib import import_module
from importlib.util import find_spec

from rummy500.bots.kernel import cache as kernel_cache

_ENTRIES = "rummy500.bots.kernel.entries"
_LONGEST_COMPILE = 900  # seconds
_loading = threading.Lock()
_loaded = threading.Event()
_broken = threading.Event()


@cache
def _installed() -> bool:
    return find_spec("numba") is not None and os.environ.get("NUMBA_DISABLE_JIT", "0") == "0"


def available() -> bool:
    """Whether numba is there, and has not failed to load."""
    return _installed() and not _broken.is_set()


def ready() -> bool:
    """Whether the kernel can be had without compiling it."""
    return _loaded.is_set() or (available() and (kernel_cache.folder() / "ready").exists())


def wait() -> bool:
    """Loads the kernel, once a child process has compiled it if need be. False if it cannot be used."""
    if not _loaded.is_set() and available():
        with _loading:
            if not ready():
                _compile_in_child()
            try:
                import_module(_ENTRIES)
            except ImportError:  # as when numba is older than the installed NumPy
                _broken.set()
            else:
                _loaded.set()
    return _loaded.is_set() and available()


def _compile_in_child() -> None:
    """If this fails, loading the kernel compiles it here instead, or shows the error."""
    paths = os.pathsep.join(map(os.path.abspath, sys.path))
    settings = {kernel_cache.HOME_VARIABLE: str(kernel_cache.home()), "PYTHONPATH": paths}
    with suppress(OSError, subprocess.TimeoutExpired):
        subprocess.run(
            [sys.executable, "-P", "-m", "rummy500.bots.warmup"],
            env=os.environ | settings,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_LONGEST_COMPILE,
            check=False,
        )


def _compile() -> None:
    folder = kernel_cache.folder()
    folder.mkdir(exist_ok=True)
    # One compiler at a time. SQLite's lock works on every platform and goes when its process does.
    with closing(sqlite3.connect(folder / "lock", timeout=_LONGEST_COMPILE)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if not ready():
            import_module(_ENTRIES)
            (folder / "ready").touch()


if __name__ == "__main__":
    _compile()
