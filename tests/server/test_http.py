"""The page's files, the guards on every request, and bad input."""

import json
import random

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from rummy500.hosts.server.http.static import WEB, build_of
from rummy500.languages import offering


def test_the_page_is_compressed_and_checked_on_every_load(ann):
    page = ann.http.get("/")
    assert page.content.replace(f"static-{build_of(WEB)}/".encode(), b"static/") == offering(
        (WEB / "index.html").read_bytes()
    )
    assert "immutable" in ann.http.get(f"/static-{build_of(WEB)}/js/main.js").headers["cache-control"]
    assert ann.http.get("/static-0123456789ab/js/main.js").status_code == 404
    script = ann.http.get(address := "/static/js/main.js")
    assert (script.headers["content-encoding"], page.headers["cache-control"]) == ("gzip", "no-cache")
    assert ann.http.get(address, headers={"If-None-Match": script.headers["etag"]}).status_code == 304
    assert "content-encoding" not in ann.http.get(address, headers={"Accept-Encoding": "identity"}).headers
    assert ann.http.get("/static/js/main.js").headers["content-type"].startswith("text/javascript")
    assert ann.http.head("/healthz").status_code == 200


def test_the_build_changes_with_the_page(tmp_path):
    (tmp_path / "main.js").write_text("1")
    before = build_of(tmp_path)
    (tmp_path / "main.js").write_text("2")
    assert build_of(tmp_path) != before


@pytest.mark.parametrize(
    "path", ["/static/%2e%2e/__init__.py", "/static/js", "/static/%00.js", "/docs", "/api"]
)
def test_nothing_but_the_page_is_served(ann, path):
    answer = ann.http.get(path)
    assert (answer.status_code, answer.json()["error"]["code"]) == (404, "not_found")


def test_a_file_outside_the_page_is_not_served(ann, tmp_path):
    (tmp_path / "private.json").write_text("{}")
    assert ann.http.get(f"/static/{tmp_path}/private.json").status_code == 404


@pytest.mark.parametrize("path", ["/", "/api/session", "/missing"])
def test_every_answer_has_a_strict_policy(ann, path):
    headers = ann.http.get(path).headers
    assert headers["content-security-policy"].startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://cards.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Host": "cards.example"},
        {"Host": "cards.example", "Origin": "http://cards.example"},
        {"Host": "127.0.0.1.cards.example"},
        {"Host": "cards.example@127.0.0.1"},
        {"Host": "127.0.0.1:1; script-src *"},
    ],
)
def test_a_foreign_origin_or_host_is_refused(ann, headers):
    for answer in (
        ann.http.get("/api/session", headers=headers),
        ann.http.post("/api/tables", json={"mode": "easy"}, headers=headers),
    ):
        assert (answer.status_code, answer.json()["error"]["code"]) == (403, "foreign")
    assert ann.session()["unfinished"] == []


def test_a_socket_opens_only_from_the_page_itself(server, ann):
    table = ann.create("easy")
    with pytest.raises(InvalidStatus, match="403"):
        ann.open(table, origin="https://cards.example")
    assert ann.open(table, origin=server.url).read()["type"] == "table"


def test_a_link_from_another_site_and_this_machines_names_open_the_page(ann):
    assert ann.http.get("/", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 200
    for host in ("localhost:8500", "LOCALHOST", "[::1]:8500"):
        assert ann.http.get("/", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        (b"", "bad_request", "JSON"),
        (b"\xff\xfe", "bad_request", "JSON"),
        (b'{"mode": "chess"}', "bad_request", "mode"),
        (b'{"mode": "daily", "date": "2026-02-30"}', "bad_request", "date"),
        (b'{"mode": "easy", "name": "\\ud800"}', "bad_request", "JSON"),
        (b'{"mode": "friends", "setup": {"seats": [null]}}', "bad_request", "name"),
        (b'{"mode": "custom", "setup": {"seats": []}}', "bad_setup", "2 to 8"),
        (b'{"mode": "custom", "setup": {"seats": ["easy"], "switches": {"name": 1}}}', "bad_setup", "name"),
        (b'{"mode": "custom", "setup": {"seats": ["easy"], "switches": {"target": 1}}}', "bad_setup", "50"),
        (b"[" * 4000, "too_deep", "5"),
        (b" " * 5000, "too_big", "4096"),
        (iter([b" " * 3000] * 2), "too_big", "4096"),
    ],
    ids=range(12),
)
def test_a_bad_request_is_told_its_cause(ann, body, code, cause):
    error = ann.http.post("/api/tables", content=body).json()["error"]
    assert error["code"] == code
    assert cause in error["message"]


def test_settings_change_one_at_a_time(ann):
    for change in ({"sound": False}, {"sort": "rank"}, {"speed": "warp"}, {"colour": 1}):
        ann.http.patch("/api/player", json={"settings": change})
    stored = ann.session()["settings"]
    assert (stored["sound"], stored["sort"], stored["speed"]) == (False, "rank", "normal")
    assert "colour" not in stored


def test_nonsense_at_a_table_is_answered_and_changes_nothing(ann):
    kinds = ["move", "undo", "next", "preview", "arrange", "chat", "seat", "start", "stand_in", "rematch", ""]
    values = [
        None,
        True,
        -1,
        0,
        1,
        1,
        2**31,
        10**30,
        0.5,
        "",
        "\0",
        "easy",
        "take 0",
        [],
        ["JK"],
        ["7H"] * 99,
        {},
    ]
    keys = ("move", "after", "hand_number", "cards", "text", "seat", "level")
    tab, chooser, codes = ann.play("easy"), random.Random(1), set()
    for _ in range(600):
        reply = tab.ask(chooser.choice(kinds), **{key: chooser.choice(values) for key in keys})
        codes.add(reply.get("error", {}).get("code"))
    assert {"bad_request", "illegal"} <= codes
    assert "fault" not in codes
    for garbage in ("", "[]", b"\xff", json.dumps({"type": "ping"}), "{" * 100):
        tab.socket.send(garbage)
        assert tab.reply(None)["error"]["code"] in ("bad_request", "too_deep")
    assert ann.join(tab.table["id"]).table["number"] == 1


def test_under_an_unknown_name_a_person_reads_what_to_do(server):
    page = httpx.get(server.url, headers={"Host": "cards.example", "Accept": "text/html,*/*"})
    assert (page.status_code, page.headers["content-type"]) == (403, "text/html; charset=utf-8")
    assert page.text.count("--public-url") == 3
    assert "cards.example" not in page.text
