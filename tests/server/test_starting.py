"""The command's flags, and what it says when it cannot start. Only ports that the tests hold are tried."""

import os
import socket
import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from rummy500.cli import build_app
from rummy500.server import addresses, launch, ports
from rummy500.server.addresses import Site, read_public_url
from rummy500.store.opening import open_database, read_url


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
    monkeypatch.setattr(ports, "DEFAULT_PORTS", [0, server.port])  # an earlier port has come free
    monkeypatch.setattr(launch, "_open_browser", opened.append)
    result = run("--database", server.database)
    assert (result.exit_code, opened) == (0, [server.url])
    assert "already running" in result.stdout
    assert "Stop it with Ctrl-C" in refusal(
        "--database", server.database, "--public-url", "https://localhost"
    )


def test_a_port_held_by_something_else_is_passed_over(server, busy_port):
    with ports.first_free("127.0.0.1", [busy_port, server.port, 0], "another database") as listener:
        assert listener.getsockname()[1] not in (busy_port, server.port)
    with pytest.raises(ports.CannotStart, match="--port"):
        ports.first_free("127.0.0.1", [busy_port], None)


def test_the_home_network_gets_this_machines_own_address(monkeypatch, capsys):
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("eth0", "169.254.3.3"),
        ("wlan0", "10.0.0.7"),
    ]
    monkeypatch.setattr(addresses, "_interfaces", lambda: adapters)
    site = Site("0.0.0.0", 8500)
    link = site.link("join/abc")
    assert (link["url"], link["command"]) == ("http://10.0.0.7:8500/#/join/abc", None)
    assert site.is_own_host("10.0.0.7:8500")
    assert not site.is_own_host("10.0.0.8:8500")
    launch._announce(site, browser=False)
    printed = capsys.readouterr().out
    assert "open http://10.0.0.7:8500" in printed
    assert "█" in printed
    del adapters[1:]
    assert site.link("join/abc")["command"]


def test_a_public_url_is_read_as_a_browser_writes_its_origin():
    assert read_public_url(" HTTPS://Kärten.example:443/ ") == "https://xn--krten-gra.example"
    assert read_public_url("http://[::1]:8080") == "http://[::1]:8080"
