"""One browser profile, and the page as its accessible names describe it."""

import json
import re
import time

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.catalogues import in_english
from tests.support.site import Site
from tests.support.stage import stage

PATIENCE_MS = 30_000
SIZES = [(360, 640), (390, 844), (844, 390), (820, 1180), (1440, 900)]

_RANKS = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}
_SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
# Playwright cannot see a WebSocket's frames in Firefox, so they come by way of the console.
_EAVESDROP = """window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener("message", ({ data }) => console.debug(data));
  }
};
window.workers = [];
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    workers.push(this);
    this.addEventListener("message", ({ data: { message } }) => {
      if (message) console.debug(JSON.stringify(message));
    });
  }
}"""
# Gives a test the page's own copy of a module, whose address holds the build's name.
# Without a graphics card, painting is half of a test's time. Layout and hit testing do not need it.
_UNPAINTED = """document.adoptedStyleSheets = [new CSSStyleSheet()];
document.adoptedStyleSheets[0].replaceSync("html, dialog, ::backdrop { opacity: 0 !important }");"""
_PAINT = "(painted) => document.adoptedStyleSheets.forEach((sheet) => { sheet.disabled = painted; })"
_PAGE_MODULE = (
    """window.pageModule = (name) => import(new URL(name, document.querySelector("[src$='start.js']").src))"""
)


def name_of(card):
    return "Joker" if card.startswith("JK") else f"{_RANKS.get(card[0], card[0])} of {_SUITS[card[1]]}"


def starting(text):
    return re.compile(f"^{re.escape(text)}")


class Visitor:
    """`table` is the latest table message that the page received."""

    def __init__(
        self, browser, server, size, touch=False, motion=False, speed="fast", locale="en-US", painted=True
    ):
        # Playwright's taps do not reach Firefox.
        self.server, self.touch = server, touch and browser.browser_type.name == "chromium"
        self.table, self.errors = None, []
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=self.touch,
            locale=locale,
            reduced_motion="no-preference" if motion else "reduce",
        )
        context.set_default_timeout(PATIENCE_MS)
        self.page = self.new_tab(context)
        self.page.add_init_script(_EAVESDROP)
        context.add_init_script(_PAGE_MODULE)
        if not painted:
            context.add_init_script(_UNPAINTED)
        self.page.on("console", self._hear)
        self.page.goto(f"{server.url}/")
        expect(self.page.locator(".home")).to_be_visible()
        self.page.evaluate(
            "async (speed) => (await pageModule('session.js')).changeSettings({ speed })", speed
        )

    def new_tab(self, context=None):
        page = (context or self.page.context).new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", lambda line: "Content Security" in line.text and self.errors.append(line.text))
        return page

    def _hear(self, line):
        if line.type == "debug" and (message := json.loads(line.text))["type"] == "table":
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
        self.until(lambda: self.table and self.table["id"] == table)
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
