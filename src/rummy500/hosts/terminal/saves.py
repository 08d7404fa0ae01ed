"""Each terminal game is one record in the user's data folder, so starting another loses nothing."""

import os
import secrets
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from platformdirs import user_data_path

from rummy500.hosts.terminal.record_files import read_record
from rummy500.hosts.terminal.solo import Setup, Solo, setup_of

_UNFINISHED = "unfinished"


def games_folder() -> Path:
    return user_data_path("rummy500", appauthor=False) / "terminal"


def new_file() -> Path:
    return games_folder() / _UNFINISHED / f"{datetime.now():%Y-%m-%d-%H%M}-{secrets.token_hex(2)}.rummy"


def latest(setup: Setup | None, warn: Callable[[str], None]) -> tuple[Solo, Path] | None:
    """The unfinished game that was played last, of any set-up or of the given one."""
    try:
        files = sorted((games_folder() / _UNFINISHED).glob("*.rummy"), key=os.path.getmtime, reverse=True)
    except OSError as error:
        warn(f"Saved games cannot be read: {error}")
        return None
    for file in files:
        try:
            if setup in (None, setup_of(record := read_record(file))):
                return Solo.resume(record), file
        except (OSError, ValueError) as error:
            warn(f"The saved game {file} cannot be resumed, and is left as it is. {error}")
    return None


class Keeper:
    """Keeps one game in its file, or in a new one if another terminal has moved that on."""

    def __init__(self, file: Path) -> None:
        self._file, self._known = file, _text_of(file)

    def keep(self, solo: Solo) -> Path:
        """Says where it is. A game that is over moves up a folder, without any hidden cards."""
        text = str(solo.record())
        if text == self._known and not solo.is_over:
            return self._file
        if _text_of(self._file) != self._known:
            self._file, self._known = new_file(), None
        if not solo.is_over:
            _write_whole(self._file, text)
            self._known = text
            return self._file
        finished = games_folder() / self._file.name
        _write_whole(finished, str(solo.record().finished()))
        self._file.unlink(missing_ok=True)
        self._known = None
        return finished


def _text_of(file: Path) -> str | None:
    try:
        return file.read_text("utf-8", errors="replace")
    except OSError:
        return None


def _write_whole(file: Path, text: str) -> None:
    """A crash or a full disk leaves the file as it was."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_suffix(f".{os.getpid()}.part")
    try:
        draft.write_text(text, "utf-8")
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
