"""Keeps a SQLite file and its write-ahead log a pair.

SQLite applies the log that it finds to whatever file has the name, which wrecks a backup that was moved or
copied there. So each log is stamped with the state of the file that it continues. The stamp takes two spare
fields of the database's header: `user_version` is a tag that counts up from a random start, and
`application_id` a checksum of the file's own header.
"""

import logging
import os
import secrets
import shutil
import sqlite3
import struct
import threading
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

# From https://www.sqlite.org/fileformat2.html
_LOG_HEADER = struct.Struct(">8xI4x8s8x")  # page size, salt
_FRAME_HEADER = struct.Struct(">I4x8s8x")  # page number, salt
_FIRST_PAGE = struct.Struct(">40xi16xi4xi")  # schema_version, user_version, application_id

_WAL_MODE = b"\2\2"

_TAGS = 2**31  # they wrap around
_RESTAMP_SECONDS = 1  # so that a copy of both file and log soon shows its age

_logger = logging.getLogger("rummy500")


class FileLost(Exception):
    """The file at the path is not, or not now, the one that was opened."""


class FileReplaced(FileLost):
    """For good: only a restart mends it."""


class _State(NamedTuple):
    """A backup differs from the file in one or the other."""

    schema: int
    tag: int

    @property
    def checksum(self) -> int:
        return zlib.crc32(struct.pack(">ii", *self)) >> 1 or 1

    def is_since(self, other: "_State") -> bool:
        return (self.tag - other.tag) % _TAGS < 2**24


class _Look(NamedTuple):
    inode: int
    size: int
    changed: int
    log: int | None  # its inode


def configure(connection: sqlite3.Connection) -> None:
    connection.isolation_level = None  # we begin our own transactions
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA fullfsync = ON")  # on macOS a plain fsync stops at the disk's cache


def set_aside_foreign_log(path: Path) -> None:
    """Call it before SQLite opens the file."""
    with suppress(FileNotFoundError):  # there is no log, or another start has just moved it
        is_stamped = any(continued for _, continued in _stamps_in_log(path))
        if not (_log_fits(path) if is_stamped else _unstamped_log_may_fit(path)):
            _set_aside_log(path)


def _unstamped_log_may_fit(path: Path) -> bool:
    """The first release stamped nothing, so its log is tried on a copy, and the file is kept as found."""
    if os.path.getsize(f"{path}-wal") <= _LOG_HEADER.size:
        return True
    state, logged = _state_of(path), [written for written, _ in _stamps_in_log(path)]
    if state.tag:  # a later release wrote the file, and its log has not reached a stamp yet
        return not logged
    if logged and state not in logged and logged[0] != state._replace(schema=state.schema + 1):
        return False
    with TemporaryDirectory(dir=path.parent) as folder:
        trial = shutil.copy(path, folder)
        shutil.copy(f"{path}-wal", folder)
        with open(trial, "rb") as file:
            if file.read(20)[18:] != _WAL_MODE:
                return False
        with closing(sqlite3.connect(trial)) as both:
            try:
                faults = both.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]
                if faults or both.execute("PRAGMA foreign_key_check").fetchone():
                    return False
            except sqlite3.DatabaseError:
                return False
    kept = shutil.copy(path, _spare_name(path))
    _logger.warning("The log beside %s is applied. If that file was a backup, it is kept as %s.", path, kept)
    return True


class SqliteFile:
    """Watches a database that is open in WAL mode."""

    def __init__(self, path: Path, patience: float) -> None:
        self._path, self._names = path, (str(path), f"{path}-wal")
        self._lock = threading.RLock()
        self._lost: str | None = None
        # These two stay on the file that was opened, wherever it goes.
        self._writer = sqlite3.connect(path, patience, check_same_thread=False)
        self._reader = sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, check_same_thread=False)
        configure(self._writer)
        self._writer.executescript("PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0")
        self._reader.execute("PRAGMA user_version").fetchall()
        self._seen = self._look()
        self._written = _State(0, 0)
        self._stamp(opening=True)
        self._writer.execute("PRAGMA wal_checkpoint").fetchall()  # now it differs from every earlier copy
        self._stamp()

    def check(self, writing: bool = False) -> None:
        """Raises `FileLost`. It costs two `stat` calls, and more after a checkpoint or for a new stamp."""
        if self._lost:
            raise FileReplaced(self._lost)
        try:
            if (now := self._look()) != self._seen:
                self._examine(now)
            if writing and (now != self._stamped or time.monotonic() > self._restamp_at):
                self._stamp()
        except FileNotFoundError as error:
            if not self._path.exists():
                self._empty_log()  # so that the file is whole wherever it went
            raise FileLost(f"its file is out of reach ({error.strerror})") from None
        except (OSError, sqlite3.Error) as error:
            raise FileLost(getattr(error, "strerror", None) or str(error)) from None

    def close(self, close_others: Callable[[], None]) -> None:
        """The last connection to close copies the log into the file, unless it is read-only."""
        try:
            self.check()
        except FileLost:
            order = (close_others, self._writer.close, self._reader.close)
        else:
            order = (close_others, self._reader.close, self._writer.close)
        with self._lock:
            self._lost = self._lost or "it is closed"
            for close in order:
                close()

    def _look(self) -> _Look:
        file = os.stat(self._names[0])
        try:
            log = os.stat(self._names[1]).st_ino
        except FileNotFoundError:
            log = None
        return _Look(file.st_ino, file.st_size, file.st_mtime_ns, log)

    def _examine(self, now: _Look) -> None:
        moved, has_log = now.inode != self._seen.inode, now.log == self._seen.log
        ours = not moved and self._holds_our_data(has_log)
        if ours and has_log:
            self._seen = now
            return
        with self._lock:
            if not self._lost:
                what = "its -wal file was removed" if ours else "its file was replaced"
                self._lost = f"{what} while the server ran. Restart the server to use the file as it is now"
                if ours or moved:
                    self._empty_log()
                if moved:
                    self._keep_a_copy()
                elif has_log and not _log_fits(self._path):  # they may have come as a pair
                    with suppress(OSError):  # Windows cannot move an open file, but the next start will
                        _set_aside_log(self._path)
            raise FileReplaced(self._lost)

    def _holds_our_data(self, has_log: bool) -> bool:
        written = self._written
        if not (has_log and os.path.getsize(self._names[1])):
            return _state_of(self._path) in (self._continued, written)
        logged = any(state.is_since(written) for state, _ in _stamps_in_log(self._path))
        return (logged or _state_of(self._path).is_since(written)) and _log_fits(self._path)

    def _stamp(self, opening: bool = False) -> None:
        with self._lock:
            with self._writer as writer:
                writer.execute("BEGIN IMMEDIATE")  # no other process starts a new log meanwhile
                now, continued = self._look(), _state_of(self._path)
                if not opening and now != self._seen:
                    writer.rollback()
                    self._examine(now)
                    return self._stamp()
                schema, tag = _header(writer)
                # Two runs from one backup must not make the same tags.
                step = 1 + secrets.randbelow(2**12 if tag else _TAGS) if opening else 1
                written = _State(schema, (tag + step) % _TAGS)
                writer.execute(f"PRAGMA application_id = {continued.checksum}")
                writer.execute(f"PRAGMA user_version = {written.tag}")
            self._stamped, self._continued, self._written = now, continued, written
            self._restamp_at = time.monotonic() + _RESTAMP_SECONDS
            return None

    def _empty_log(self) -> None:
        with self._lock, suppress(sqlite3.Error):
            self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

    def _keep_a_copy(self) -> None:
        """`mv` may have taken the only name of the games so far."""
        copy = _spare_name(self._path)
        try:
            copy.touch(0o600)
            with closing(sqlite3.connect(copy)) as target:
                self._writer.backup(target)
        except (OSError, sqlite3.Error) as error:
            _logger.warning("The database that was replaced could not be kept as %s: %s.", copy, error)
        else:
            _logger.warning("The database that was replaced is kept as %s.", copy)


def _log_fits(path: Path) -> bool:
    """Whether the file is the one that the log continues, or holds part of the log already."""
    for _ in range(2):  # a checkpoint may come between reading the one and the other
        state, stamped = _state_of(path), False
        for written, continued in _stamps_in_log(path):
            if written == state or continued == state.checksum:
                return True
            stamped = stamped or bool(continued)
        if not stamped:
            return True
    return False


def _state_of(path: Path) -> _State:
    """Of the file alone. Only SQLite may open it: closing it ourselves would drop SQLite's locks."""
    if not path.exists():
        return _State(0, 0)
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as file:
        try:
            file.execute("PRAGMA writable_schema = ON")  # amid a checkpoint it would count as damaged
            return _header(file)
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError:  # it is no database
            return _State(0, 0)


def _header(connection: sqlite3.Connection) -> _State:
    return _State(
        *(connection.execute(f"PRAGMA {name}_version").fetchone()[0] for name in ("schema", "user"))
    )


def _stamps_in_log(path: Path) -> Iterator[tuple[_State, int]]:
    with open(f"{path}-wal", "rb") as log, suppress(struct.error):  # which is its end
        page_size, salt = _LOG_HEADER.unpack(log.read(_LOG_HEADER.size))
        while True:
            page, frame_salt = _FRAME_HEADER.unpack(log.read(_FRAME_HEADER.size))
            if frame_salt != salt:  # the rest is left over from an earlier log
                return
            if page == 1:
                schema, tag, continued = _FIRST_PAGE.unpack_from(log.read(min(page_size, 2**16)))
                yield _State(schema, tag), continued
            else:
                log.seek(page_size, os.SEEK_CUR)


def _set_aside_log(path: Path) -> None:
    kept = f"{_spare_name(path)}-wal"
    os.rename(f"{path}-wal", kept)
    Path(f"{path}-shm").unlink(missing_ok=True)
    _logger.warning("%s was replaced. The log of the file that was there before is kept as %s.", path, kept)


def _spare_name(path: Path) -> Path:
    return path.with_name(f"{path.name}.replaced-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}")
