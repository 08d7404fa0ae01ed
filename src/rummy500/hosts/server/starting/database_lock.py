"""One server a SQLite file: two would not hear of each other's moves.

The system holds the lock, so it ends with its process however that ends. A note gives its address.
"""

import json
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

_START_SECONDS = 10  # how long a server that has the lock is given to say where it listens


class Running(NamedTuple):
    host: str
    port: int
    process: int


class AlreadyServed(Exception):
    def __init__(self, running: Running | None) -> None:
        self.running = running  # None while it is still starting


@contextmanager
def locked(database: Path) -> Iterator[Callable[[str, int], None]]:
    """Gives a function to call with the host and the port. Raises `AlreadyServed` or `OSError`."""
    lock, note = FileLock(f"{database}-lock", mode=0o600), Path(f"{database}-address")
    deadline = time.monotonic() + _START_SECONDS
    while not lock.is_locked:
        try:
            lock.acquire(timeout=0.05)  # its holder first wipes what a killed server left
        except Timeout:
            if (running := _read(note)) or time.monotonic() > deadline:
                raise AlreadyServed(running) from None

    def publish(host: str, port: int) -> None:
        with suppress(OSError):  # on a full disk the lock still holds
            note.write_text(json.dumps(Running(host, port, os.getpid())), "utf-8")

    try:
        note.unlink(missing_ok=True)
        yield publish
    finally:
        for leftover in (note, lock.lock_file):  # another user may run the next server
            with suppress(OSError):
                os.unlink(leftover)
        lock.release()


def _read(note: Path) -> Running | None:
    with suppress(OSError, ValueError, TypeError):
        return Running(*json.loads(note.read_bytes()))
    return None
