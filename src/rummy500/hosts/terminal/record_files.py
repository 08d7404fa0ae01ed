"""Opens the record that a command was given."""

import sys
from pathlib import Path

from rummy500.hosts.terminal.screen import fail, short_name
from rummy500.rules.records import LARGEST_RECORD, Record, RecordError
from rummy500.text.visible import shows_anything


def bytes_of(file: Path, limit: int) -> bytes:
    """Reads one byte past the limit and no further, whatever the file's size."""
    if str(file) == "-":
        return sys.stdin.buffer.read(limit + 1)
    with file.open("rb") as stream:
        return stream.read(limit + 1)


def read_record(file: Path) -> Record:
    return Record.read(bytes_of(file, LARGEST_RECORD))


def open_record(file: Path) -> Record:
    """The record, checked throughout, or else one line of error and the exit status 1."""
    try:
        record = read_record(file)
        record.replay()
    except OSError as error:
        fail(f"{file}: {error.strerror}.")
    except RecordError as error:
        fail(f"{file}: {error}")
    return record


def names_of(record: Record) -> list[str]:
    """Names to print, with the seat's number where one is missing or doubled."""
    names = [short_name(name) if shows_anything(name) else "Seat" for name in record.players]
    return [
        f"{name} {seat}" if name == "Seat" or names.count(name) > 1 else name
        for seat, name in enumerate(names)
    ]
