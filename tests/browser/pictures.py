"""Renews the pictures in docs/pictures."""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.crowds import DECK, meld
from tests.browser.launching import launch
from tests.browser.profiles import new_profile
from tests.browser.visitor import Visitor
from tests.history.past import past_game
from tests.support.server import Server

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
PHONE = (390, 780)
HANDS = [["QS", "KS", "4H", "5H", "9C", "AD", "9D"], ["3S", "8D", "JC", "TC", "6D"]]
PILE = ["JH", "3C", "9S", "2S", "KD", "6H"]
MELDS = [meld("7S 7H 7D", 1), meld("TD JD QD", 0), meld("4S 5S 6S", 1)]
EVEN = {"skill": "medium", "levels": ["medium"]}
FRAME = '<body style="background: #06170f"><p style="display: inline-flex; padding: 10px">'
SHOT = '<img src="data:image/png;base64,{}" style="height: 720px; margin: 10px; border-radius: 9px">'


def seated(visitor, more_hands=(), **table):
    hands = [*HANDS, *more_hands]
    named = {*PILE, *(card for cards in (*hands, *(one["cards"] for one in MELDS)) for card in cards)}
    position = {"hands": hands, "pile": PILE, "melds": MELDS, "stock": [c for c in DECK if c not in named]}
    return visitor.stage(position=position, **table or {"totals": [285, 240], "mode": "hard"})


def shot(visitor, showing):
    visitor.page.wait_for_selector(showing)
    visitor.page.wait_for_timeout(400)
    return base64.b64encode(visitor.page.screenshot()).decode()


def playing(visit):
    phone = visit(PHONE, touch=True)
    home = shot(phone, ".home")
    seated(phone).press(phone.in_pile("9S"))
    take = shot(phone, ".pile")
    seated(phone).press(phone.button("Hint"))
    hint, desktop = shot(phone, ".suggested"), shot(seated(visit((1200, 800))), ".pile")
    return {"table": [desktop, take], "playing": [home, take, hint]}


def friends(visit):
    phone = visit(PHONE, touch=True)
    phone.go("friends")
    phone.page.get_by_label("Your name").fill("Ann")
    phone.page.get_by_label("Seats").select_option("4")
    phone.press(phone.button("Create table"))
    lobby = shot(phone, ".link-row")
    others = [DECK[start : start + size] for start, size in ((0, 4), (14, 6), (27, 3), (40, 5))]
    seated(phone, others, levels=["easy", "casual", "medium", "sharp", "hard"])
    return {"friends": [lobby, shot(phone, ".pile")]}


def progress(visit):
    phone = visit(PHONE, touch=True)
    games = [past_game(phone.server, phone.cookie, seed=seed, target=200, **EVEN) for seed in range(1, 13)]
    phone.go(f"review/{games[0]}")
    phone.press(phone.button("Show the answer").first)
    phone.page.locator(".review-mistake").first.evaluate("(panel) => panel.scrollIntoView()")
    mistake = shot(phone, ".better")
    phone.go("puzzles")
    puzzles = shot(phone, ".five")
    phone.go("stats")
    return {"progress": [mistake, puzzles, shot(phone, ".past-figures")]}


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), "--public-url", "https://cards.example.org", positions=True) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        page, visit = (
            browser.new_page(viewport={"width": 1600, "height": 800}),
            lambda size, touch=False: Visitor(new_profile(browser, touch), server, size, touch),
        )
        for name, shots in (playing(visit) | friends(visit) | progress(visit)).items():
            page.set_content(FRAME + "".join(map(SHOT.format, shots)))
            page.locator("p").screenshot(path=FOLDER / f"{name}.jpg", quality=82)


if __name__ == "__main__":
    main()
