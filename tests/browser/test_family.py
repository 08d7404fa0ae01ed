"""The score pad, the watch link, notices and a shared address, as people use them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.crowds import CROWDS, GONE_OUT
from tests.browser.test_layout import resize
from tests.support.client import Person
from tests.support.machine import free_port
from tests.support.push_service import PushService
from tests.support.server import Server
from tests.support.stage import deck_with, stage
from tests.support.tunnels import StandIn

# A browser's own push service is out of reach, and one with no window has no notices and never sleeps.
_DEVICE = """(subscription) => {
  Object.defineProperty(Notification, "permission", { get: () => localStorage.allowed ?? "default" });
  Notification.requestPermission = async () => (localStorage.allowed = "granted");
  PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription });
  ServiceWorkerRegistration.prototype.getNotifications = async () => [];
  navigator.wakeLock.request = async () => {
    window.isAwake = true;
    return { release: () => (window.isAwake = false) };
  };
}"""
_LOOK_AWAY = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.mark.both_hosts
def test_the_score_pad_counts_typed_points_and_tapped_cards(visit):
    ann = visit((360, 640))
    box = ann.page.get_by_label
    ann.press(ann.link("Score pad"))
    box("Player 1").fill("Ann")
    box("Player 2").fill("<b>Bob")
    ann.press(ann.button("Start"), ann.button("Score hand 1"))
    box("Ann: on the table").fill("4 95")
    box("Ann: held").fill("x")
    ann.press(ann.button("Tap <b>Bob’s cards"), *map(ann.button, ("Low ace", "2,", "3,", "3,")))
    ann.press(ann.button("Take back 3").last, ann.button("Held"), ann.button("Ace"))
    ann.check_accessibility()
    ann.press(ann.button("Done"), ann.button("Save"))
    expect(ann.dialog).to_contain_text("Ann’s points are not a whole number.")
    box("Ann: held").fill("−5")
    ann.press(ann.button("Save"))
    expect(ann.page.get_by_role("heading", name="Ann deals.")).to_be_visible()
    ann.page.reload()
    expect(box("Totals")).to_have_text("Ann490<b>Bob−9")
    ann.press(ann.button("Correct hand 1"))
    box("Ann: on the table").fill("505")
    ann.press(ann.button("Save"))
    expect(ann.page.get_by_role("heading", name="Ann wins")).to_be_visible()
    ann.check_accessibility()


def test_the_home_screen_is_short_and_calm_with_a_game_to_go_back_to(visit):
    ann = visit((360, 640)).stage()
    ann.go("")
    expect(ann.link("Continue")).to_be_visible()
    assert ann.page.locator(".screen").evaluate("(screen) => screen.scrollHeight <= screen.clientHeight")
    assert ann.page.locator(".home :is(a, button):not(.continue *)").count() <= 11


@pytest.mark.parametrize("seats", [6, 8])
def test_a_result_shows_everyone_on_a_small_phone(visit, seats):
    deck = deck_with("2S 3S 4S 5S 6S 7S 8S", *[""] * (seats - 1), stock="9S")
    ann = visit((360, 640)).stage(**GONE_OUT | {"deck": deck}, levels=["easy"] * (seats - 1))
    lines = ann.dialog.locator("summary")
    expect(lines).to_have_count(seats)
    expect(lines.last).to_be_in_viewport(ratio=1)
    ann.press(lines.first)
    expect(ann.dialog.get_by_role("img", name=re.compile("^2 of spades")).first).to_be_visible()


@pytest.mark.server_only
def test_a_watcher_follows_the_game_on_a_television_until_the_link_is_revoked(visit, server):
    ann, bob, sofa = visit(), Person(server.url), visit((1920, 1080))
    crowd = CROWDS["fifteen melds"] | {"levels": ["medium"] * 4}
    ann.sit_at(stage(server, ann.cookie, bob.cookie, **crowd))
    ann.press(ann.button("Menu"), ann.button("Watch link"))
    sofa.page.goto(ann.page.get_by_role("textbox", name="Watch link").input_value())
    expect(ann.dialog).to_contain_text("1 is watching")
    ann.press(ann.button("Close"), ann.button("Stock"))
    expect(sofa.page.locator(".headline")).to_contain_text("drew from the stock")
    expect(sofa.page.locator(".seat")).to_have_count(6)
    sizes = sofa.page.locator(".plate :is(bdi, b), .headline").evaluate_all(
        "(all) => all.map((each) => Number.parseFloat(getComputedStyle(each).fontSize))"
    )
    assert min(sizes) >= 30
    for size in ((1920, 1080), (360, 640)):
        resize(sofa, size)
        for part in (".seat", ".meld", ".pile .slot"):
            expect(sofa.page.locator(part).last).to_be_in_viewport(ratio=0.99)
    sofa.check_accessibility()
    ann.press(ann.button("1 is watching"), ann.button("Revoke this link"), ann.button("Revoke").last)
    expect(sofa.page.get_by_role("heading", name="This link does not work")).to_be_visible()
    bob.close()


@pytest.mark.server_only
@pytest.mark.chromium_only
@pytest.mark.own_profiles
def test_after_a_move_come_the_next_game_and_then_notices_and_a_live_game_keeps_the_screen_awake(
    visit, server
):
    ann, bob = visit(), Person(server.url)
    with PushService() as service:
        phone = service.device()
        ann.page.add_init_script(f"({_DEVICE})({phone.subscription})")
        ann.page.reload()
        deal = {"levels": (), "deck": deck_with("KS", ""), "moves": ["draw"]}
        first, second = (stage(server, ann.cookie, bob.cookie, days=True, **deal) for _ in range(2))
        ann.sit_at(first).press(ann.held("KS"), ann.button("Discard"), ann.link("Next game"))
        ann.until(lambda: ann.table["id"] == second)
        ann.wait_for_turn()
        ann.press(ann.held("KS"), ann.button("Discard"), ann.button("Notify me"))
        expect(ann.bubble).to_have_text("Notices are on for this device.")
        expect(ann.button("Notify me")).to_be_hidden()
        assert not ann.page.evaluate("window.isAwake")
        ann.page.evaluate(_LOOK_AWAY)
        ann.until(lambda: ann.table["looks_away"])
        bob.join(second).take_turn()
        assert {
            "table": second,
            "text": "It is your turn in the game with Bob.",
        }.items() <= phone.next().items()
    ann.page.reload()
    ann.sit_at(stage(server, ann.cookie, bob.cookie, **deal))
    assert ann.page.evaluate("window.isAwake")
    ann.press(ann.link("Home"))
    ann.page.wait_for_function("() => !window.isAwake")
    bob.close()


@pytest.mark.server_only
@pytest.mark.own_profiles
def test_the_host_is_one_player_under_both_addresses_and_nobody_else_skips_the_question(
    visit, tmp_path, monkeypatch
):
    port, ann, bob = free_port(), visit(), visit()
    # Another name for this machine stands for the tunnel: a browser trusts no test's certificate.
    StandIn(tmp_path, "tailscale", "https://127.0.0.1:1")
    monkeypatch.setenv("PATH", str(tmp_path))
    shared = Server(tmp_path, "--share")
    shared.port = port
    with shared:

        def by_another_name(route):
            link = route.fetch().json()
            route.fulfill(
                json=link | {"url": link["url"].replace("https://127.0.0.1:1", f"http://localhost:{port}")}
            )

        ann.page.route("**/api/player/link", by_another_name)
        ann.page.goto(f"{shared.url}/#/share")
        expect(ann.page.get_by_label("Address")).to_have_value("https://127.0.0.1:1")
        ann.page.evaluate("async () => (await pageModule('session.js')).changeName('Ann')")
        ann.press(ann.button("Play with friends"))
        expect(ann.page).to_have_url(f"http://localhost:{port}/#/friends")
        expect(ann.page.get_by_label("Your name")).to_have_value("Ann")
        token = ann.page.request.post(f"{shared.url}/api/player/link").json()["url"].rpartition("/")[2]
        bob.page.goto(f"http://localhost:{port}/#/carry/{token}", referer=f"{bob.server.url}/")
        expect(bob.button("Continue on this device")).to_be_visible()
