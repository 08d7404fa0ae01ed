"""A short tour in Safari's engine at phone size. The hosts share the screens, so it is made on one."""

from pathlib import Path

import pytest

from tests.browser.webkit import webkit
from tests.support.site import Site, built_once

FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
SEAT_LAYOUTS = """return [...document.querySelectorAll(".plate")].map((plate) =>
  [getComputedStyle(plate).gridTemplateAreas, getComputedStyle(plate.querySelector(".holding")).display])"""
pytestmark = pytest.mark.server_only
PHONE = (390, 664)


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with webkit(tmp_path_factory.mktemp("webkit")) as browser:
        yield browser


@pytest.fixture
def site(tmp_path_factory):
    """Its own, to stop."""
    with Site(built_once(tmp_path_factory)) as site:
        yield site


def look_at(browser, *sheets):
    """Opens each sheet by its buttons, and closes it with Back."""
    for buttons in sheets:
        for button in buttons:
            browser.press(button)
        browser.find(".sheet-body")
        browser.run("history.back()")
        browser.until("return !document.querySelector('dialog')")


def play_a_turn(browser):
    browser.find(".own-turn")
    assert browser.run(f"const faults = (\n{FAULTS.strip().rstrip(';')}\n); return faults()") == []
    browser.press("Stock")
    browser.press("", ".hand .new")
    browser.press("Discard")
    browser.until("return !document.querySelector('.hand .new')")


def resign(browser):
    for button in ("Menu", "Resign"):
        browser.press(button)
    browser.press("Resign", ".primary")


def finish_the_lesson(browser):
    for step in range(1, 11):
        browser.find(".own-turn h1", f"Step {step} ")
        chosen = browser.run(
            "return [...document.querySelectorAll('.hand .suggested')].map(c => c.ariaLabel)"
        )
        for card in chosen:
            browser.press(card, ".hand button")
        is_take = browser.run("return document.querySelector('.pile .suggested')")
        for _ in range(2 if is_take else 1):
            browser.press("", ":is(.actions, .piles) .suggested")


def tour(browser, address):
    browser.open(address)
    browser.resize(*PHONE)
    look_at(browser, ["Menu", "How to play"], ["Menu", "Settings"])
    browser.press("Custom game")
    browser.press("Start")
    play_a_turn(browser)
    look_at(browser, ["Deck"], ["Player"], ["Moves"], ["Score sheet"], ["Menu", "Rules at this table"])
    resign(browser)
    browser.press("Home", "dialog a")

    browser.find(".level")
    browser.press("Menu")
    browser.press("Learn")
    finish_the_lesson(browser)
    browser.press("Review", "dialog a")
    browser.find("h2", "Luck and play")
    browser.press("Replay")
    browser.press("Next move")
    browser.find(".replay-board .new")
    look_at(browser, ["Check the deal"])
    browser.press("Statistics")
    browser.press("The daily")
    browser.find("h1", "The daily")
    browser.press("Home")
    browser.find(".level")


def test_a_turn_and_a_lobby_on_the_server(browser, server):
    browser.open(server.url)
    browser.resize(*PHONE)
    browser.press("Vera", ".level")
    play_a_turn(browser)
    browser.open(f"{server.url}/#/friends")
    [name] = browser.find("input[type=text]").values()
    browser.ask(f"element/{name}/value", text="Ann")
    browser.press("Create table")
    browser.find(".qr")
    look_at(browser, ["Chat"])


def test_zoomed_in_a_seat_is_laid_out_as_on_a_smaller_screen(browser, server):
    browser.open(f"{server.url}/#/custom")
    browser.find("select")
    [eight] = browser.run("return document.querySelector('option[value=\"8\"]')").values()
    browser.ask(f"element/{eight}/click")
    browser.press("Start")
    browser.find(".own-turn")
    layouts = []
    for zoom in (1, 1.5):
        browser.resize(int(PHONE[0] * zoom), PHONE[1])
        # What WebKit's own zoom sets, which WebDriver cannot reach.
        browser.run(f"document.documentElement.style.zoom = {zoom}; dispatchEvent(new Event('resize'))")
        layouts.append(browser.run(SEAT_LAYOUTS))
    assert len(layouts[0]) == 7
    assert layouts[0] == layouts[1]


def test_the_tour_on_the_static_site(browser, site):
    tour(browser, f"{site.url}/")
    browser.until("return navigator.serviceWorker.controller !== null")
    site.stop()
    browser.open(f"{site.url}/index.html")
    browser.press("Vera", ".level")
    play_a_turn(browser)
    browser.find(".own-turn")
