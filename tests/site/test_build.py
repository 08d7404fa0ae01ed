import gzip
import io
import shutil
import zipfile

import pytest
from typer.testing import CliRunner

from rummy500.cli import build_app
from rummy500.hosts.site.build import build
from tests.support.site import PATH, built_once, copy_of_package


def refusal(*arguments):
    result = CliRunner().invoke(build_app(), ["site", *map(str, arguments)])
    assert result.exit_code == 1
    return result.output


def shipped(files):
    def part(name):
        return gzip.decompress(next(data for path, data in files.items() if path.endswith(name)))

    zips = (zipfile.ZipFile(io.BytesIO(part(name))) for name in ("library.bin", "game.bin"))
    return {path for each in zips for path in each.namelist()}


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    for name in ("HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))


def test_a_missing_tool_is_named(tmp_path, monkeypatch, empty_cache):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "needs npm" in refusal(tmp_path / "site")
    assert not (tmp_path / "site").exists()


@pytest.mark.skipif(not shutil.which("sh"), reason="its npm is a shell script")
def test_a_download_with_another_hash_is_not_used(tmp_path, monkeypatch, empty_cache):
    (npm := tmp_path / "npm").write_text('#!/bin/sh\necho other > "pyodide-${3#*@}.tgz"\n')
    npm.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "wrong hash" in refusal(tmp_path / "site")


def test_it_writes_over_nothing_but_a_site(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "holds other files" in refusal(tmp_path)
    assert "is a file" in refusal(tmp_path / "index.html")
    assert (tmp_path / "index.html").read_text() == "mine"


@pytest.mark.parametrize("server", ["cards.example.org", "javascript:alert(1)", "https://", "http://[", ""])
def test_a_server_needs_an_address(tmp_path, server):
    assert "not a server's address" in refusal(tmp_path, "--server", server)


def test_a_new_version_replaces_the_old_and_ships_what_is_imported_late(tmp_path, tmp_path_factory):
    folder = shutil.copytree(built_once(tmp_path_factory) / PATH, tmp_path / "site")
    (folder / "CNAME").write_text("cards.example.org")
    package = copy_of_package(tmp_path)
    (package / "words" / "es").mkdir(parents=True)
    (package / "words" / "es" / "game.po").write_text("")
    (package / "late.py").write_text("def later():\n    import tomllib\n")
    with (package / "table" / "core.py").open("a") as core:
        core.write("def later():\n    from .. import late\n")
    files = build(folder, package=package)
    assert {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()} == {
        *files,
        "CNAME",
    }
    python = shipped(files)
    assert {"rummy500/late.pyc", "tomllib/_parser.pyc", "rummy500/words/es/game.po"} <= python
    assert {
        f"encodings/{name}.pyc" for name in ("utf_16", "utf_32", "utf_8_sig", "cp1252", "cp437")
    } <= python
    assert not [
        path for path in python if path.startswith(("rummy500/hosts/server", "rummy500/store", "sqlite3"))
    ]
    assert sum(min(len(data), len(gzip.compress(data, 6))) for data in files.values()) < 7_000_000
