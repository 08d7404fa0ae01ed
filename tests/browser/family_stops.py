"""The stops of `test_languages.py` where several people play. The others at a table have no browser."""

from contextlib import ExitStack, closing, contextmanager

from tests.browser.crowds import GONE_OUT
from tests.support.catalogues import pseudo
from tests.support.client import Person, gather
from tests.support.stage import deck_with, stage

_PASSED_TO_BOB = {"deck": deck_with("KS", ""), "moves": ["draw", "discard KS"]}
# The host's clock cannot be hurried, but the countdown can.
_LATER = """(seconds) => {
  const now = performance.now.bind(performance);
  performance.now = () => now() + seconds * 1000;
}"""


@contextmanager
def _others(walk, count):
    with ExitStack() as people:
        yield [people.enter_context(closing(Person(walk.server.url))) for _ in range(count)]


def _change(walk, tab, edit):
    """Stands for the passing of time. `back` has the host read the table again."""
    with walk.server.stored() as (database, _):
        database.change(tab.table["id"], edit)
    tab.do("back")


def _home_afresh(walk, showing):
    walk.page.evaluate('async () => (await pageModule("session.js")).loadSession()')
    walk.look(f"home with {showing}", showing)


def around_one_screen(walk):
    walk.screen("custom", "Start")
    walk.find("Player {number}").select_option("here")
    walk.look("same-screen form", ".named-seat")
    people = {"levels": ("here", "here"), "names": ("Ann", "Bob", "Cy")}
    deck = deck_with("4H 5H 6H 7H", "", "", stock="3C")
    moves = ("draw", "meld 4H 5H 6H", "discard 7H")
    walk.visitor.stage(**people, switches={"rummy_call": True}, deck=deck, moves=moves)
    walk.look("cover", "Rummy!")
    walk.tap("Rummy!")
    walk.look("who calls", ".callers")
    walk.tap(".callers button")
    walk.look("call from the cover", "Cancel")
    walk.tap("Cancel", "Hold to show {name}’s hand")
    walk.look("uncovered", ".own-turn")
    walk.sheet("Menu")
    walk.sheet("Menu", "Resign")
    walk.visitor.stage(**GONE_OUT, levels=["here"], names=("Ann", "Bob"), totals=[490, 120])
    walk.look("victory around one screen", ".triumph")


def a_lobby(walk):
    walk.screen("friends", "Create table")
    walk.find("Your name").fill("Ann")
    walk.find("Seats").select_option("4")
    walk.unfold()
    walk.tap("Partners")
    for pace in ("days", "120", "30"):
        walk.find("select.pace").select_option(pace)
        walk.look(f"pace {pace}")
    walk.tap("Create table")
    token = walk.find("Invite link").input_value().rpartition("/")[2]
    with _others(walk, 2) as (bob, cy):
        bob.post("invites/sit", token=token, name="Bob")
        walk.look("host's lobby", "Remove {name}")
        walk.tap(".sitter")
        walk.look("swapping seats", ".sitter[aria-pressed=true]")
        for name in ("Remove {name}", "Leave this table", "Chat", "Start"):
            walk.sheet(name)
        _, token = gather(bob, [], levels=[None, None], preset="home", days=True, hints=True)
        cy.post("invites/sit", token=token, name="Cy")
        walk.screen(f"join/{token}", "I already have a seat here")
        walk.tap("Sit down")
        walk.look("guest's lobby", ".lobby-seat")


def waiting(walk):
    visitor = walk.visitor
    with _others(walk, 1) as (bob,):
        visitor.sit_at(stage(walk.server, visitor.cookie, bob.cookie, levels=[], **_PASSED_TO_BOB))
        walk.look("an absent friend's turn", "#stand-in")
        walk.sheet(".seat")
        walk.sheet("Nudge")

        tab = bob.join(table := stage(walk.server, visitor.cookie, bob.cookie, levels=[], moves=["draw"]))
        visitor.sit_at(table)
        _change(walk, tab, lambda table: table.with_pace(overdue=1))
        walk.look("keeping the others waiting", ".bubble.note")
        tab.do("stand_in", seat=0)
        walk.look("stood in for", "#seat-back")
        walk.screen("", ".continue")

        table = stage(walk.server, visitor.cookie, bob.cookie, levels=[], moves=["draw"], clock=120)
        tab = bob.join(table)
        visitor.sit_at(table)
        walk.look("clock", ".countdown")
        walk.page.evaluate(_LATER, 111)
        walk.look("last seconds", ".countdown.urgent")
        _change(walk, tab, lambda table: table.with_pace(overdue=1).with_seat(0, missed=1))
        walk.look("time ran out", ".bubble.note")
        _change(walk, tab, lambda table: table.with_seat(0, missed=2))
        tab.close()
        walk.look("clock stopped", f".bubble:has-text('{pseudo('Tap to go on')}')")


def over_days(walk):
    with _others(walk, 1) as (bob,):
        table = stage(walk.server, bob.cookie, walk.visitor.cookie, levels=[], days=True, **_PASSED_TO_BOB)
        walk.screen("", f".continue [href$='{table}']")
        walk.tap(".continue a")
        walk.look("recap", "dialog .recap")
        walk.close()


def claims(walk):
    visitor = walk.visitor
    with _others(walk, 3) as (bob, cy, stranger):
        tab = bob.join(table := stage(walk.server, bob.cookie, cy.cookie, levels=[]))
        walk.screen(f"table/{table}", ".lobby-seat .button")
        walk.tap(".lobby-seat .button")
        walk.look("waiting for approval", ".claim-code")
        code = int(walk.find(".claim-code").inner_text())
        walk.screen("", ".seat-notice.waiting")
        tab.do("answer", code=code, approve=False)
        _home_afresh(walk, ".seat-notice.refused")
        walk.screen(f"table/{table}", ".panel > .problem")
        walk.tap(".lobby-seat .button")
        code = int(walk.find(".claim-code").inner_text())
        walk.screen("", ".seat-notice.waiting")  # leaving the page withdraws nothing
        tab.do("answer", code=code, approve=True)
        walk.screen(f"table/{table}", "Understood")
        cy.post(f"tables/{table}/take-back")
        walk.look("seat taken back", ".page .handovers")

        table = stage(walk.server, visitor.cookie, bob.cookie, cy.cookie, levels=[])
        tab = bob.join(table)
        stranger.post(f"tables/{table}/claim", occupant=tab.table["seats"][2]["occupant"])
        walk.screen("", ".seat-notice.asked")
        walk.screen(f"table/{table}", "Approve")
        walk.screen("", ".home")
        tab.do("back")  # reads past the messages from before the walker came
        tab.until(lambda table: table["seats"][0]["presence"] != "connected")
        tab.do("answer", code=stranger.post(f"tables/{table}/claim", occupant=0)["ask"]["code"], approve=True)
        _home_afresh(walk, ".seat-notice.lost")
        walk.screen(f"table/{table}", "Take my seat back")
        walk.tap("Take my seat back", "Understood")
        walk.page.wait_for_selector("dialog", state="detached")
        walk.sheet("Chat", showing=".pinned")


def a_rematch(walk):
    visitor = walk.visitor
    won = {"position": {"hands": [["KS"], ["2C"], ["3C"], ["4C"]], "phase": "play"}, "moves": ["discard KS"]}
    with _others(walk, 3) as others:
        cookies = [other.cookie for other in others]
        table = stage(walk.server, *cookies, visitor.cookie, levels=[], totals=[510, 0, 0, 0], **won)
        first, second, _ = (other.join(table) for other in others)
        rematch = first.do("rematch")["table"]
        second.do("decline")
        walk.screen(f"table/{table}", ".rematch-note .button")
        walk.screen("", f".continue [href$='{rematch}']")
        walk.screen(f"table/{rematch}", "Join the rematch")
        walk.tap("Join the rematch")
        walk.look("rematch joined", "Nudge")
        walk.sheet("Nudge")


STOPS = [around_one_screen, a_lobby, waiting, over_days, claims, a_rematch]
