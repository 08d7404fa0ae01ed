"""One server a SQLite file: two would not hear of each other's moves.

The system holds the lock, on a file beside the database, so it ends with its process however that ends.
The file says where the server listens.
"""

import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

_NOTE_BYTES = 4096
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
    path = Path(f"{database}-lock")
    path.parent.mkdir(parents=True, exist_ok=True)
    deadline = time.monotonic() + _START_SECONDS
    while (file := _take(path)) is None:
        time.sleep(0.05)  # its holder first wipes what a killed server left
        if (running := _read(path)) or time.monotonic() > deadline:
            raise AlreadyServed(running)

    def publish(host: str, port: int) -> None:
        with suppress(OSError):  # on a full disk the lock still holds
            os.write(file, json.dumps(Running(host, port, os.getpid())).encode())

    try:
        os.ftruncate(file, 0)
        yield publish
    finally:
        _release(path, file)


def _take(path: Path) -> int | None:
    file = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
    try:
        # Its last holder may have removed the file that we opened.
        with suppress(BlockingIOError, PermissionError, FileNotFoundError):
            _lock(file)
            if os.path.samestat(os.fstat(file), path.stat()):
                return file
    except OSError:
        os.close(file)
        raise
    os.close(file)
    return None


def _read(path: Path) -> Running | None:
    with suppress(OSError, ValueError, TypeError), path.open("rb", buffering=0) as file:
        return Running(*json.loads(file.read(_NOTE_BYTES)))
    return None


if sys.platform == "win32":
    import msvcrt

    def _lock(file: int) -> None:
        os.lseek(file, _NOTE_BYTES, os.SEEK_SET)  # past the note, as others cannot read a locked byte
        msvcrt.locking(file, msvcrt.LK_NBLCK, 1)
        os.lseek(file, 0, os.SEEK_SET)

    def _release(path: Path, file: int) -> None:
        os.close(file)
        with suppress(OSError):  # the next server has it open
            path.unlink()

else:
    import fcntl

    def _lock(file: int) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _release(path: Path, file: int) -> None:
        with suppress(OSError):
            if os.path.samestat(os.fstat(file), path.stat()):
                path.unlink()
        os.close(file)
