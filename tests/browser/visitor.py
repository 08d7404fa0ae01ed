"""One browser profile, and the page as its accessible names describe it."""

import json
import re
import time

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.profiles import PATIENCE_MS
from tests.support.catalogues import in_english
from tests.support.site import Site
from tests.support.stage import stage

SIZES = [(360, 640), (390, 844), (844, 390), (820, 1180), (1440, 900)]

_RANKS = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}
_SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
_PAINT = "(painted) => document.adoptedStyleSheets.forEach((sheet) => { sheet.disabled = painted; })"


def name_of(card):
    return "Joker" if card.startswith("JK") else f"{_RANKS.get(card[0], card[0])} of {_SUITS[card[1]]}"


def starting(text):
    return re.compile(f"^{re.escape(text)}")


class Visitor:
    """`table` is the latest table message that the page received."""

    def __init__(self, page, server, size=(390, 844), touch=False, motion=False, speed="fast"):
        self.page, self.server, self.touch = page, server, touch
        self.table, self.errors = None, []
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.emulate_media(reduced_motion="no-preference" if motion else "reduce")
        page.on("pageerror", self._note)
        page.on("console", self._hear)
        page.goto(f"{server.url}/")
        expect(page.locator(".home")).to_be_visible()
        settings = {"speed": speed, "sound": motion}
        page.evaluate("async (chosen) => (await pageModule('session.js')).changeSettings(chosen)", settings)

    def leave(self):
        self.page.remove_listener("pageerror", self._note)
        self.page.remove_listener("console", self._hear)

    def new_tab(self):
        page = self.page.context.new_page()
        page.on("pageerror", self._note)
        page.on("console", self._hear)
        return page

    def _note(self, error):
        self.errors.append(error.stack or error.message)

    def _hear(self, line):
        if "Content Security" in line.text:
            self.errors.append(line.text)
        if line.page != self.page or line.type != "debug":
            return
        if (message := json.loads(line.text))["type"] == "table":
            self.table = in_english(message)

    @property
    def cookie(self):
        """What the host knows the player by. The site has only the browser."""
        return self.page if self.on_site else self.page.context.cookies()[0]["value"]

    @property
    def on_site(self):
        return isinstance(self.server, Site)

    @property
    def view(self):
        return self.table["view"]

    def go(self, address):
        self.page.goto(f"{self.server.url}/#/{address}")

    def sit_at(self, table):
        self.go(f"table/{table}")
        self.until(lambda: self.table and self.table.get("id") == table)
        expect(self.page.locator(".hand")).to_be_attached()
        if self.table["options"]:
            self.wait_for_turn()
        return self

    def stage(self, **table):
        """Sits at a table with chosen cards. The arguments are those of `support.stage.stage`."""
        return self.sit_at(stage(self.server, self.cookie, **table))

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not condition():
            assert time.monotonic() < deadline, (
                f"Still waiting. The page says: {self.page.inner_text('body')}"
            )
            self.page.wait_for_timeout(25)

    def wait_for_turn(self):
        self.page.wait_for_selector(".own-turn")

    def button(self, name):
        return self.page.get_by_role("button", name=starting(name))

    def link(self, name):
        return self.page.get_by_role("link", name=starting(name))

    def group(self, name):
        return self.page.get_by_role("group", name=name, exact=True)

    def held(self, card):
        return self.group("Your hand").get_by_role("button", name=starting(name_of(card)))

    def in_pile(self, card):
        return self.group("Discard pile").get_by_role("button", name=starting(name_of(card)))

    def meld(self, number):
        return self.group("Melds").get_by_role("button").nth(number - 1)

    def hand_order(self):
        return self.group("Your hand").evaluate("hand => [...hand.children].map(card => card.dataset.label)")

    @property
    def dialog(self):
        return self.page.get_by_role("dialog").last

    @property
    def table_menu(self):
        """It waits for the table, since the home screen has a menu too."""
        return self.page.locator(".table").get_by_role("button", name="Menu")

    @property
    def resign_for_sure(self):
        """The question opens above the menu, once the host has said what resigning costs."""
        return self.page.get_by_role("dialog", name="Resign this game?").get_by_role("button", name="Resign")

    @property
    def bubble(self):
        return self.page.locator(".bubble:visible")

    @property
    def prompt(self):
        return self.page.locator(".prompt")

    def press(self, *targets):
        """Taps or clicks each, as separate taps: never as the second half of a double tap."""
        for target in targets:
            self.page.evaluate("document.body.click()")
            target.tap() if self.touch else target.click()

    def uncover(self, name):
        self.button(f"Hold to show {name}").hover()
        self.page.mouse.down()
        self.page.wait_for_selector(".table:not(.covered)")
        self.page.mouse.up()

    def select(self, cards):
        self.press(*map(self.held, cards.split()))

    def check_accessibility(self):
        self.page.evaluate(_PAINT, True)  # or axe would pass over everything
        found = Axe().run(self.page)
        self.page.evaluate(_PAINT, False)
        assert not found.violations_count, found.generate_report()
