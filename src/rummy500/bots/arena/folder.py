"""A folder of numbered records, in which nothing is ever overwritten."""

from itertools import count
from pathlib import Path

from rummy500.bots.arena.entrants import ArenaError


class RecordFolder:
    def __init__(self, path: Path, stem: str) -> None:
        self._path = path
        self._files = (path / f"{stem}-{number:05}.rummy" for number in count(1))

    def add(self, record: str) -> Path:
        try:
            self._path.mkdir(parents=True, exist_ok=True)
            file = next(file for file in self._files if not file.exists())
            with file.open("x", encoding="utf-8") as stream:
                stream.write(record)
        except OSError as error:
            cause = "It is not a folder" if self._path.is_file() else error.strerror
            raise ArenaError(f"Cannot write a record in {self._path}: {cause}.") from error
        return file
