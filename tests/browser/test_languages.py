"""Every screen, in a long pseudo-language on a small phone, has no English and no text that does not fit.

A new screen needs a line or two in one of the `STOPS`, or a stop of its own.
"""

import datetime
from contextlib import closing
from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.browser import family_stops
from tests.browser.crowds import CROWDS, GONE_OUT, meld
from tests.browser.walker import Walker
from tests.history.past import past_game
from tests.support.client import Person
from tests.support.stage import deck_with, stage

pytestmark = [pytest.mark.own_profiles, pytest.mark.server_only, pytest.mark.chromium_only]

STOPS = []
# Ten reviewed hands would take too long to play.
_LEVEL = """async () => {
  const next = { level: "sharp", habit: "feeding", title: "Ŧééð" };
  const estimate = { level: "medium", lowest: "casual", highest: "sharp", next, has_puzzles: true };
  const panel = (await pageModule("history/level.js")).levelPanel({ hands: 12, hinted: 1, estimate });
  document.querySelector(".past-habits").before(panel);
}"""


def stop(steps):
    STOPS.append(steps)
    return steps


@stop
def a_first_visit(walk):
    walk.screen("ladder", ".ladder")
    walk.screen("", ".home")
    walk.sheet("Menu")
    walk.sheet("Menu", "Settings")
    walk.sheet("Menu", "Settings", "Play on another device")
    walk.sheet("Menu", "Settings", "Sign out other devices")
    walk.tap("Menu", "How to play")
    for tab in walk.page.locator(".tabs button").all():
        tab.dispatch_event("click")
        walk.look(f"help {tab.get_attribute('name')}")
    walk.screen("stats", ".past-hero")
    walk.screen("daily", ".daily-calendar")
    for address in ("nowhere", "table/none", "join/none", "carry/none", "watch/none", "review/none"):
        walk.screen(address, ".dead-end")
    with closing(Person(walk.server.url)) as other:
        walk.screen(other.post("player/link")["url"].partition("#/")[2], "Continue on this device")


@stop
def the_sites_own_screens(walk):
    walk.page.evaluate("async () => (await pageModule('site/screens.js')).openKeeping()")
    walk.look("keeping games", ".keeping")
    walk.close()
    walk.page.evaluate(
        "async () => (await pageModule('site/screens.js')).friendsScreen(document.querySelector('.screen'))"
    )
    walk.look("friends on the site")


@stop
def a_custom_game(walk):
    walk.screen("custom", "Start")
    walk.unfold()
    walk.tap("Partners")
    walk.find(".group [type=number]").fill("-1")
    walk.tap("Start")
    walk.look("switches", ".submit .problem:not(:empty)")
    walk.find(".group [type=number]").fill("100")
    walk.find("Seats").select_option("4")
    walk.tap("Save these rules")
    walk.find("Name").fill("Flo")
    walk.look("saving rules")
    walk.page.keyboard.press("Enter")
    walk.look("saved rules", ".saved button")
    walk.sheet("Delete {name}")


@stop
def a_score_pad(walk):
    walk.screen("pad", "Start")
    walk.find("Seats").select_option("4")
    walk.tap("Partners")
    for box, name in zip(walk.page.locator("[type=text]").all(), ("Ann", "Bob", "Cy", "Di"), strict=True):
        box.fill(name)
    walk.unfold()
    walk.look("pad's form")
    walk.tap("Start", "Score hand {number}")
    walk.look("pad's entry", ".pad-row")
    walk.tap(".pad-row button", ".pad-keys button")
    walk.look("keypad")
    walk.tap("Done")
    walk.page.wait_for_selector(".keypad", state="detached")
    walk.tap("Save")
    walk.look("pad", ".pad-sheet")
    walk.page.wait_for_selector("dialog", state="detached")
    walk.sheet("Menu")


@stop
def a_watcher(walk):
    with closing(Person(walk.server.url)) as bob:
        crowd = CROWDS["fifteen melds"] | {"levels": ["easy"] * 4}
        table = stage(walk.server, walk.visitor.cookie, bob.cookie, **crowd)
        walk.screen(f"watch/{bob.join(table).watch_link()}", ".watched")
        walk.visitor.sit_at(table)
        walk.sheet("Menu", "Watch link", showing=".qr")
        bob.tabs[0].do("resign")


@stop
def the_guided_hand(walk):
    visitor = walk.visitor
    walk.screen("", ".home")
    walk.tap("Menu", "Learn in 2 min")
    visitor.until(lambda: visitor.table and visitor.table["lesson"])
    while not visitor.table["result"]:
        walk.look(f"lesson {visitor.table['lesson']['step']}", ".own-turn .bubble")
        walk.play(visitor.table["lesson"]["move"])
        visitor.until(lambda: visitor.table["lesson"] or visitor.table["result"])
    walk.look("lesson's end", ".verdict")


@stop
def a_turn(walk):
    position = {
        "hands": [["5H", "6H", "JK", "QC", "QD", "KS", "2D"], ["3S", "9D", "4D"]],
        "melds": [meld("7S 7D 7C", 1, 1, 0)],
        "pile": ["QH", "9S"],
        "stock": ["AS", "8C", "TC"],
    }
    walk.visitor.stage(preset="jokers", position=position)
    walk.tap("Discard")
    walk.look("refusal", ".bubble.refusal")
    walk.tap(".pile .slot")
    walk.look("deep take", ".bubble .strip")
    walk.tap(".pile .slot")
    walk.look("owed card", ".owed")
    walk.tap("Hint")
    walk.look("hint", ".bubble.advice")
    walk.select(["5H", "6H", "JK"])
    walk.sheet(".actions [aria-keyshortcuts=M]", showing=".choice")
    walk.sheet("Hint", showing="section .options")
    walk.select(["5H", "6H"])
    walk.tap("Sort", "Discard")
    walk.look("the rules' refusal", ".bubble.refusal")
    for name in (".seat", ".deck", "Moves of this hand", "Score sheet", "Menu"):
        walk.sheet(name)
    walk.sheet("Menu", "Rules at this table")
    walk.sheet("Menu", "Resign")


@stop
def crowded_tables(walk):
    walk.visitor.stage(**CROWDS["eight seats"])
    walk.look("eight seats")
    walk.visitor.stage(levels=["easy"] * 3, switches={"partners": True, "opening": 30})
    walk.look("partners")


@stop
def a_call(walk):
    walk.page.evaluate("async () => (await pageModule('session.js')).changeSettings({call_pause: 'endless'})")
    deck = deck_with("4H 5H 6H 2D", "7H", "", stock="3C")
    moves = ("draw", "meld 4H 5H 6H", "discard 3C", "draw", "discard 7H")
    walk.visitor.stage(levels=("easy", "easy"), switches={"rummy_call": True}, deck=deck, moves=moves)
    walk.look("call", "Pass")
    walk.tap("Rummy!")
    walk.look("picking", "Cancel")


@stop
def results(walk):
    walk.visitor.stage(**GONE_OUT)
    walk.look("hand's result", "Next hand")
    walk.sheet("Score sheet", showing=".score-sheet")
    walk.look("between hands", "#scores")
    walk.sheet(".deck")
    walk.visitor.stage(**GONE_OUT, totals=[490, 120], mode="medium")
    walk.find(".triumph .tile").wait_for()
    walk.unfold()
    walk.look("victory")
    walk.visitor.stage(**GONE_OUT, totals=[120, 600], mode="medium")
    walk.look("defeat", ".verdict")


STOPS += family_stops.STOPS


@stop
def unfinished_games(walk):
    walk.screen("", ".continue")
    walk.sheet(".continue .more")
    walk.sheet(".continue .more", "Remove")


@stop
def past_games(walk):
    cookie = walk.visitor.cookie
    game = past_game(walk.server, cookie, levels=["easy"] * 4, skill="careless", hinted=True)
    walk.screen(f"record/{game}/1/999", ".replay-caption b")
    walk.screen(f"record/{game}/1/4", ".replay-caption")
    walk.sheet("Ask the coach", showing=".options")
    walk.visitor.go(f"review/{game}")
    walk.tap("Show the answer")
    walk.unfold()
    walk.look("review")
    walk.sheet("Show me", showing=".replay-caption")
    walk.tap("Try again")
    walk.look("practice", ".own-turn")
    walk.visitor.until(lambda: walk.visitor.table["practice"])
    view = walk.visitor.view
    walk.play("draw" if view["phase"] == "draw" else f"discard {view['hand'][-1]}")
    walk.look("grade", ".headline")
    walk.screen("stats", ".past-habits")
    walk.sheet(".past-games button")
    walk.sheet(".past-games button", "Delete")
    walk.sheet("Delete all")
    walk.page.evaluate(_LEVEL)
    walk.look("level", ".your-level")


@stop
def an_import(walk):
    with closing(Person(walk.server.url)) as other:
        past_game(walk.server, other.cookie)
        backup = BytesIO(other.http.get("/api/records/archive").content)
    with ZipFile(backup, "a") as archive:
        archive.writestr("1.txt", archive.read(archive.namelist()[1]))
        archive.writestr("2.txt", "whole")
    damaged = backup.getvalue().replace(b"whole", b"holed")
    with walk.page.expect_file_chooser() as chooser:
        walk.find("Import").click()
    chooser.value.set_files({"name": "games.zip", "mimeType": "application/zip", "buffer": damaged})
    walk.look("import report", "dialog .past-problem")
    walk.close()


@stop
def a_practice_to_its_end(walk):
    game = stage(walk.server, walk.visitor.cookie, **GONE_OUT)
    asked = walk.page.request.post(
        f"{walk.server.url}/api/records/{game}/practice", data={"seat": 0, "hand": 1, "move": 1}
    )
    walk.visitor.sit_at(asked.json()["id"])
    for move in GONE_OUT["moves"][1:]:
        walk.play(move)
    walk.look("grade of a last turn", ".headline")
    walk.tap("Scores")
    walk.look("practice's outcome", "dialog table")


@stop
def a_puzzle(walk):
    """From here on, the page's clock stands still."""
    walk.page.clock.set_fixed_time(datetime.datetime(2028, 9, 27, 12))
    walk.screen("puzzles", ".themes")
    walk.sheet("Playing well")
    walk.tap(".themes button")
    walk.look("puzzle", ".own-turn")
    walk.visitor.until(lambda: walk.visitor.table["practice"]["is_puzzle"])
    walk.play("draw")
    walk.look("puzzle's grade", ".headline")


@stop
def the_daily(walk):
    """Last, since it sets the host working out the par."""
    past_game(walk.server, walk.visitor.cookie, mode="daily", date="2028-09-27", skill="easy")
    walk.screen("daily", ".daily-share")


_LONG = "Ļóñĝ" * 20
_PLANTED = [
    ("<p>Ýóú text</p>", "English in “Ýóú text”"),
    ("<button aria-label='Spoken'></button>", "English in “Spoken”"),
    ("<p class='unseen'>Announced</p>", "English in “Announced”"),
    ("<p data-tag='Drawn'></p>", 'English in “"Drawn"”'),
    (f"<p>{_LONG}</p>", f"“{_LONG}” does not fit <div.screen>"),
    (f"<p class='note'>{_LONG}</p>", f"“{_LONG}” does not fit <p.note>"),
    (f"<div class='field'><select><option>{_LONG}</select></div>", f"“{_LONG}” does not fit <select>"),
    ("<p class='seat narrow'><b class='holding'><i>Óñé</i><i>Ţŵó</i></b></p>", "“Óñé” overlaps “Ţŵó”"),
]


def prove_that_faults_are_found(walk):
    for markup, fault in _PLANTED:
        walk.page.locator(".screen").evaluate("(screen, markup) => screen.innerHTML = markup", markup)
        walk.look("planted")
        assert list(walk.faults) == [fault]
        walk.faults.clear()


def test_no_screen_has_english_or_text_that_does_not_fit(visit):
    walk = Walker(visit)
    prove_that_faults_are_found(walk)
    for steps in STOPS:
        steps(walk)
    assert not walk.faults, "\n".join(f"{place}: {fault}" for fault, place in walk.faults.items())
