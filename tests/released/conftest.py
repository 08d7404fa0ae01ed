"""What release 1.0.0 made public. A later release may add to it, so nothing here asks for equal sets.

These tests use public names and commands alone, and pass against that release too. Add to them; never
change what one expects.
"""

import os
import subprocess
import sys

import pytest
from platformdirs import user_data_path


@pytest.fixture
def data_folder(tmp_path, monkeypatch):
    """The data folder of a user who has never played."""
    for name in ("HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path))
    for name in ("XDG_DATA_HOME", "RUMMY500_DATABASE", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)
    folder = user_data_path("rummy500", appauthor=False)
    assert tmp_path in folder.parents
    return folder


@pytest.fixture
def run(data_folder, tmp_path):
    """Runs `rummy500` in an empty folder, and checks its exit status."""

    def run(*arguments, stdin="", status=0):
        done = subprocess.run(
            [sys.executable, "-m", "rummy500", *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env=os.environ | {"PYTHONUTF8": "1"},
            timeout=60,
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done

    return run
