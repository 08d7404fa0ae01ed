"""The game and every command, installed with the lowest versions that pyproject.toml allows.

It downloads them, so pytest runs this file only when it is named, as in `.ci/run`.
"""

import os
import subprocess
import sys
import sysconfig
import tomllib
from itertools import chain
from pathlib import Path

import pytest
import typer
from packaging.requirements import Requirement
from packaging.version import Version

from rummy500.cli import build_app
from tests.support.client import Person
from tests.support.postgres import Postgres, skip_without_postgres
from tests.support.server import Server

ROOT = Path(__file__).parents[2]
RECORD = ROOT / "tests" / "fixtures" / "records" / "1.0-jokers-unfinished.rummy"
COMMANDS = sorted(typer.main.get_command(build_app()).commands)
# For each command: its arguments, what is typed, and something that it must print. A new one needs a row.
# The site's build needs the user's npm settings, and is quicker with what it has cached.
CACHES = {"XDG_CACHE_HOME": str(Path.home() / ".cache"), "npm_config_userconfig": str(Path.home() / ".npmrc")}
RUNS = {
    "analyse": (["-"], "hand: 7H 7D KS\npile: 7S\nothers: 5\n", "Options"),
    "arena": (["hard", "easy", "--hands", "2", "--json"], "", '"points_per_hand"'),
    "play": (["--seed", "1"], "draw\nquit\n", "Your game is saved"),
    "replay": ([RECORD], "", "Hand 1"),
    "review": ([RECORD, "--json"], "", '"decisions"'),
    "site": (["site"], "", "The site is in"),
}


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    environment = tmp_path_factory.mktemp("lowest")
    subprocess.run(["uv", "venv", "-q", "--python", sys.executable, environment], check=True)
    install = [
        "uv",
        "pip",
        "install",
        "-q",
        "--no-compile-bytecode",
        "--resolution",
        "lowest-direct",
        "--all-extras",
    ]
    subprocess.run([*install, "--python", environment, "-r", "pyproject.toml", "."], cwd=ROOT, check=True)
    return Path(sysconfig.get_path("scripts", "venv", {"base": environment}))


@pytest.fixture
def run(scripts, tmp_path):
    def output(program, *arguments, typed=""):
        own_home = CACHES | os.environ | {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
        command = [scripts / program, *arguments]
        return subprocess.check_output(
            command, input=typed, cwd=tmp_path, env=own_home, text=True, timeout=300
        )

    return output


def test_each_lower_bound_is_what_gets_installed(run):
    """If not, another package rules that version out, and the bound says less than it could."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    declared = map(Requirement, chain(project["dependencies"], *project["optional-dependencies"].values()))
    bounds = {
        each.name: next(Version(part.version) for part in each.specifier if part.operator == ">=")
        for each in declared
        if not each.marker or each.marker.evaluate()
    }
    script = "import sys, importlib.metadata as m; print(*map(m.version, sys.argv[1:]))"
    installed = map(Version, run("python", "-c", script, *bounds).split())
    assert dict(zip(bounds, installed, strict=True)) == bounds


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_runs_and_has_help(run, command):
    arguments, typed, expected = RUNS[command]
    assert expected in run("rummy500", command, *arguments, typed=typed)
    assert "Usage" in run("rummy500", command, "--help")


def test_the_main_command_has_help_and_a_version(run):
    assert "--no-browser" in run("rummy500", "--help")
    assert run("rummy500", "--version").startswith("rummy500 ")


def test_both_environments_deal(run):
    script = """from rummy500.env import env, vector
(table := env()).reset(seed=1)
(hands := vector(2, opponent=None)).reset(seed=1)
print(table.last()[0]["action_mask"].any(), hands.step([210, 210])[0][0, :53].sum())"""
    assert run("python", "-c", script).split()[-2:] == ["True", "8.0"]


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def database(request):
    if request.param == "sqlite":
        yield None
        return
    skip_without_postgres()
    with Postgres() as postgres:
        yield postgres.new_database()


def test_the_game_starts_and_plays_a_hand(scripts, tmp_path, database):
    server = Server(
        tmp_path, "--public-url", "https://localhost", database=database
    )  # so it prints a QR code
    server.command = [str(scripts / "rummy500")]
    with server:
        ann = Person(server.url)
        assert ann.http.get("/").is_success
        assert ann.play("medium").finish_hand()["result"]
        assert ann.post("player/link")["qr"]
        ann.close()
    assert "Traceback" not in server.output
