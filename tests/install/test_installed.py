"""The game runs, page included, when it is installed away from the checkout.

The dependencies are borrowed from this environment, so only the build backend is fetched.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from rummy500.languages import offering
from tests.support.client import Person
from tests.support.machine import need
from tests.support.server import Server

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "src" / "rummy500"


def run(*command, folder=None):
    # Git's own variables, set when a hook runs the tests, would point it at the checkout.
    clean = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    return subprocess.check_output(list(map(str, command)), cwd=folder, env=clean, text=True).strip()


def files_in(package):
    found = (path.relative_to(package) for path in package.rglob("*") if path.is_file())
    return {path for path in found if "__pycache__" not in path.parts and not path.name.startswith(".")}


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The checkout as it is now, committed or not, in a repository of its own."""
    need(shutil.which("uv") and shutil.which("git"), "uv or git")
    folder = tmp_path_factory.mktemp("repository")
    shutil.copytree(PACKAGE, folder / "src" / "rummy500", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    settings = ("-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "Copy"]):
        run("git", *settings, *step, folder=folder)
    return folder


def wheel(repository, folder):
    run("uv", "build", "-q", "--wheel", "--python", sys.executable, "--out-dir", folder, repository)
    return next(folder.glob("*.whl"))


def git_url(repository, _):
    return f"git+{repository.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_game_serves_its_page_and_plays(source, repository, tmp_path):
    environment = tmp_path / "environment"
    run("uv", "venv", "-q", "--python", sys.executable, environment, folder=tmp_path)
    places = sysconfig.get_paths("venv", {"base": environment})
    python, command = (Path(places["scripts"], name) for name in ("python", "rummy500"))
    run(
        "uv",
        "pip",
        "install",
        "-q",
        "--no-deps",
        "--python",
        environment,
        source(repository, tmp_path),
        folder=tmp_path,
    )
    # A folder named in a .pth file does not have its own .pth files read, so the checkout stays out.
    Path(places["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    installed = Path(run(python, "-c", "import rummy500; print(rummy500.__path__[0])", folder=tmp_path))
    assert installed.resolve().is_relative_to(environment.resolve())
    assert files_in(installed) == files_in(repository / "src" / "rummy500")

    server = Server(tmp_path)
    server.command = [str(command)]
    with server:
        ann = Person(server.url)
        page = ann.http.get("/").text.replace(f"static-{ann.session()['build']}/", "static/")
        assert page == offering((installed / "web" / "index.html").read_bytes()).decode()
        assert ann.http.get("/static/js/main.js").is_success
        assert ann.play("medium").finish_hand()["result"]
        ann.close()
