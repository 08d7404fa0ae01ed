"""The server of release 1.0.0: its flags, its variable, its public routes and its shared links."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.launching import launch
from tests.support.client import Person
from tests.support.server import Server

DATABASE = Path(__file__).parents[1] / "fixtures" / "database-1.0.0.db"


def serve_until_ready():
    command = [sys.executable, "-m", "rummy500", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        try:
            assert any(b"http://127.0.0.1:" in line for line in process.stdout)
        finally:
            process.kill()


def ask(server, path, method="GET"):
    return httpx.request(method, server.url + path, trust_env=False, verify=False).raise_for_status()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    shutil.copyfile(DATABASE, folder / "rummy500.db")
    with Server(folder, "--host", "127.0.0.1") as running:
        yield running


def test_the_page_and_the_health_check(server):
    assert ask(server, "/").headers["content-type"].startswith("text/html")
    assert [ask(server, path, "HEAD").status_code for path in ("/", "/healthz")] == [200, 200]
    # A server of any release finds another on the same database by these.
    health = ask(server, "/healthz").json()
    assert (type(health["database"]), health["host"]) == (str, "127.0.0.1")


def test_the_database_is_in_the_data_folder(data_folder):
    serve_until_ready()
    assert (data_folder / "rummy500.db").is_file()


def test_a_variable_names_the_database(data_folder, tmp_path, monkeypatch):
    monkeypatch.setenv("RUMMY500_DATABASE", f"sqlite:///{tmp_path / 'named.db'}")
    serve_until_ready()
    assert (tmp_path / "named.db").is_file()
    assert not (data_folder / "rummy500.db").exists()


def test_links_keep_their_shapes_behind_a_proxy(tmp_path):
    with Server(
        tmp_path, "--public-url", "http://cards.example.org", "--trusted-proxy", "10.0.0.0/8"
    ) as server:
        ann = Person(server.url)
        setup = {"preset": "standard", "switches": {}, "seats": [None], "hints": False}
        invitation = ann.play("friends", setup=setup, name="Ann").table["invite"]["url"]
        private = ann.post("player/link")["url"]
        ann.close()
    assert re.fullmatch(r"http://cards\.example\.org/#/join/[\w-]+", invitation)
    assert re.fullmatch(r"http://cards\.example\.org/#/carry/[\w-]+", private)


@pytest.mark.browser
def test_an_invitation_of_that_release_still_opens(server):
    token = json.loads(DATABASE.with_suffix(".json").read_text("utf-8"))["invitation"]
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.goto(f"{server.url}/#/join/{token}")
        expect(page.get_by_role("button", name="Sit down")).to_be_visible(timeout=30_000)
