"""Renews docs/table.jpg, the README's screenshot: one position on a desktop and on a phone."""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.crowds import DECK, meld
from tests.browser.launching import launch
from tests.browser.visitor import Visitor
from tests.support.server import Server

PICTURE = Path(__file__).parents[2] / "docs" / "table.jpg"
HANDS = [["QS", "KS", "4H", "5H", "9C", "AD", "9D"], ["3S", "8D", "JC", "TC", "6D"]]
PILE = ["JH", "3C", "9S", "2S", "KD", "6H"]
MELDS = [meld("7S 7H 7D", 1), meld("TD JD QD", 0), meld("4S 5S 6S", 1)]
FRAME = """<body style="margin: 0; padding: 20px; display: flex; gap: 20px; background: #06170f">
<img src="{}" style="height: 720px; border-radius: 9px">
<img src="{}" style="height: 720px; border-radius: 9px">"""


def screenshot(visitor):
    named = {*PILE, *HANDS[0], *HANDS[1], *(card for one in MELDS for card in one["cards"])}
    stock = [card for card in DECK if card not in named]
    position = {"hands": HANDS, "pile": PILE, "melds": MELDS, "stock": stock}
    visitor.stage(position=position, totals=[285, 240], mode="hard")
    if visitor.touch:
        visitor.press(visitor.in_pile("9S"))
    return "data:image/png;base64," + base64.b64encode(visitor.page.screenshot()).decode()


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), positions=True) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        desktop = screenshot(Visitor(browser, server, (1200, 800)))
        phone = screenshot(Visitor(browser, server, (390, 780), touch=True))
        page = browser.new_page(viewport={"width": 1500, "height": 760})
        page.set_content(FRAME.format(desktop, phone))
        page.screenshot(path=PICTURE, quality=88)


if __name__ == "__main__":
    main()
