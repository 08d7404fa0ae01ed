"""Each terminal game is one record in the user's data folder, so starting another loses nothing."""

import os
import secrets
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from platformdirs import user_data_path

from rummy500.cli.terminal.record_files import read_record
from rummy500.cli.terminal.sitting import Setup, Sitting

_UNFINISHED = "unfinished"


def games_folder() -> Path:
    return user_data_path("rummy500", appauthor=False) / "terminal"


def new_file() -> Path:
    return games_folder() / _UNFINISHED / f"{datetime.now():%Y-%m-%d-%H%M}-{secrets.token_hex(2)}.rummy"


def latest(setup: Setup | None, warn: Callable[[str], None]) -> tuple[Sitting, Path] | None:
    """The unfinished game that was played last, of any set-up or of the given one."""
    try:
        files = sorted((games_folder() / _UNFINISHED).glob("*.rummy"), key=os.path.getmtime, reverse=True)
    except OSError as error:
        warn(f"Saved games cannot be read: {error}")
        return None
    for file in files:
        try:
            sitting = Sitting.resume(read_record(file))
        except (OSError, ValueError) as error:
            warn(f"The saved game {file} cannot be resumed, and is left as it is. {error}")
            continue
        if setup in (None, sitting.setup):
            return sitting, file
    return None


def keep(sitting: Sitting, file: Path) -> Path:
    """Writes the game and says where. One that is over moves up a folder, without any hidden cards."""
    if not sitting.is_over:
        _write_whole(file, str(sitting.record()))
        return file
    finished = games_folder() / file.name
    _write_whole(finished, str(sitting.record().finished()))
    file.unlink(missing_ok=True)
    return finished


def _write_whole(file: Path, text: str) -> None:
    """A crash or a full disk leaves the file as it was."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_suffix(f".{os.getpid()}.part")
    try:
        draft.write_text(text, "utf-8")
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
