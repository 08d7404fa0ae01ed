"""The command's flags, and what it says when it cannot start. Only ports that the tests hold are tried."""

import errno
import os
import socket
import sqlite3
import threading
import webbrowser
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import pytest
from typer.testing import CliRunner

from rummy500.cli import build_app
from rummy500.hosts.server.starting import ports
from rummy500.hosts.server.starting.database_lock import locked
from rummy500.store.connecting import open_database, read_url


def run(*arguments):
    return CliRunner().invoke(build_app(), [*map(str, arguments)], catch_exceptions=False)


def refusal(*arguments):
    result = run("--no-browser", *arguments)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    return result.stderr


def execute(file, statement):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute(statement)


def spoil_a_page(file):
    data = file.read_bytes()
    file.write_bytes(data[:8192] + b"\xa5" * 4096 + data[12288:])


@pytest.fixture
def file(tmp_path):
    open_database(read_url(str(tmp_path / "games.db"))).close()
    return tmp_path / "games.db"


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        yield holder.getsockname()[1]


def test_a_busy_port_is_named_and_no_database_is_made(tmp_path, busy_port):
    assert f"Port {busy_port} is in use" in refusal("--port", busy_port, "--database", tmp_path / "new.db")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.write_text("Dear diary" * 100), "not a database"),
        (lambda file: file.write_bytes(file.read_bytes()[:10_000]), "malformed"),
        (spoil_a_page, "damaged|malformed"),
        (lambda file: execute(file, "UPDATE rummy500_version SET version_num = '9999'"), "newer release"),
        (lambda file: execute(file, "DROP TABLE rummy500_version"), "another program"),
    ],
    ids=["text", "cut", "spoilt", "newer", "foreign"],
)
def test_a_database_that_cannot_be_used_gets_one_line_and_is_left_untouched(file, spoil, cause):
    spoil(file)
    before = file.read_bytes()
    line = refusal("--port", 0, "--database", f"sqlite:///{file}")
    assert str(file) in line
    assert any(words in line for words in cause.split("|"))
    assert (file.read_bytes(), list(file.parent.iterdir())) == (before, [file])


def test_a_database_that_cannot_be_written_gets_one_line_and_no_side_files(file, monkeypatch):
    before = file.read_bytes()
    assert "Cannot use the database" in refusal("--port", 0, "--database", file / "below.db")
    file.chmod(0o444)
    if os.access(file, os.W_OK):  # permissions do not bind root
        monkeypatch.setattr(os, "access", lambda path, _: path != file)
    assert "no permission to write" in refusal("--port", 0, "--database", file)
    assert (file.read_bytes(), list(file.parent.iterdir())) == (before, [file])


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--database", "mysql://localhost/cards"], "SQLite or PostgreSQL"),
        (["--database", "sqlite://"], "needs a file"),
        (["--database", "sqlite:/games.db"], "not a URL"),
        (["--database", "postgresql:/ann:sesame@localhost/cards"], "not a URL"),
        (["--database", "~nobody9/games.db"], "home directory"),
        (["--database", "://"], "not a URL"),
        (["--public-url", "cards.example"], "such as https://"),
        (["--public-url", "https://cards.example/rummy"], "no path"),
        (["--trusted-proxy", "127.0.0.1"], "needs --public-url"),
        (["--public-url", "https://localhost", "--trusted-proxy", "nginx"], "address or a network"),
    ],
)
def test_a_bad_flag_is_explained(file, flags, cause):
    assert cause in refusal("--port", 0, "--database", file, *flags)


def test_a_postgres_that_does_not_answer_gets_one_line_without_the_password():
    pytest.importorskip("psycopg")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"postgresql://rummy:sesame@127.0.0.1:{closed.getsockname()[1]}/cards"
        line = refusal("--port", 0, "--database", url)
    assert "Cannot use the database postgresql://rummy:" in line
    assert "sesame" not in line


def test_a_second_start_opens_the_game_that_is_running(server, monkeypatch):
    opened = []
    monkeypatch.setenv("BROWSER", "any")
    monkeypatch.setattr(webbrowser, "open", opened.append)
    result = run("--database", server.database)
    assert (result.exit_code, opened) == (0, [server.url])
    assert "already running" in result.stdout


@pytest.mark.parametrize(
    "flags", [["--host", "0.0.0.0"], ["--port", 0], ["--public-url", "https://localhost"]]
)
def test_a_second_server_on_a_file_is_told_where_the_first_is(server, flags, tmp_path):
    (link := tmp_path / "other name.db").symlink_to(read_url(server.database).database)
    line = refusal("--database", link, *flags)
    assert f"at {server.url} (process {server.pid}). Stop it with Ctrl-C" in line


def test_a_killed_servers_lock_is_free_and_its_address_forgotten(own_server):
    file = Path(read_url(own_server.database).database)
    own_server.kill()
    with locked(file) as publish:
        threading.Timer(0.2, publish, ("127.0.0.1", 7)).start()
        assert f"at http://127.0.0.1:7 (process {os.getpid()})" in refusal("--port", 0, "--database", file)
    assert not Path(f"{file}-lock").exists()


def test_a_port_held_by_something_else_is_passed_over(busy_port):
    with ports.first_free("127.0.0.1", [busy_port, 0]) as listener:
        assert listener.getsockname()[1] != busy_port
    with pytest.raises(ports.CannotStart, match="--port"):
        ports.first_free("127.0.0.1", [busy_port])


def test_ports_as_windows_gives_them(monkeypatch):
    """It reserves some, and lets a server on every interface in beside one on loopback."""

    def create_server(address, **_):
        if address[1] == 8500:
            raise OSError(errno.EACCES, "forbidden by its access permissions")
        if address == ("127.0.0.1", 8501):
            raise OSError(errno.EADDRINUSE, "in use")
        return Mock(address=address)

    monkeypatch.setattr(socket, "create_server", create_server)
    assert ports.first_free("0.0.0.0", ports.DEFAULT_PORTS).address == ("0.0.0.0", 8502)
    with pytest.raises(ports.CannotStart, match="Port 8500 is reserved"):
        ports.listen("127.0.0.1", 8500)
