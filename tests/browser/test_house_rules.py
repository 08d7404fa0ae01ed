"""Calls, swaps, floating and openings at the table, and the form that sets them up."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.crowds import meld
from tests.browser.playing import drag
from tests.support.client import Person
from tests.support.stage import deck_with, stage

CALLS = {"rummy_call": True}
MELDED = ("draw", "meld 4H 5H 6H", "meld 9S 9D 9C", "discard 3C", "draw")
CALLED_BY_ANOTHER = re.compile("(?<!You) played 7 of hearts")


def after_a_discard(visitor, card):
    """The second of three seats has discarded, and a Hard is next."""
    visitor.page.evaluate(
        "async () => (await pageModule('session.js')).changeSettings({call_pause: 'endless'})"
    )
    deck = deck_with("4H 5H 6H 9S 9D 9C 2D", "7H KC", "", pile="JD", stock="3C")
    moves = (*MELDED, f"discard {card}")
    return visitor.stage(levels=("hard", "hard"), switches=CALLS, deck=deck, moves=moves)


def test_a_call_by_keyboard(visit):
    ann = after_a_discard(visit((360, 640)), "7H")
    expect(ann.button("Pass")).to_be_visible()
    ann.page.keyboard.press("r")
    expect(ann.meld(1)).to_be_focused()
    ann.check_accessibility()
    ann.page.keyboard.press("Enter")
    expect(ann.meld(1)).to_have_accessible_name(re.compile("7 of hearts.*You played all"))


def test_a_computer_calls_after_a_wrong_call_or_a_tap(visit):
    ann = after_a_discard(visit((1440, 900)), "7H")
    expect(ann.button("Pass")).to_be_visible()
    ann.press(ann.button("Rummy!"), ann.meld(2))
    expect(ann.meld(1)).to_have_accessible_name(CALLED_BY_ANOTHER)
    after_a_discard(ann, "7H").press(ann.group("Discard pile"))
    expect(ann.meld(1)).to_have_accessible_name(CALLED_BY_ANOTHER)


@pytest.mark.server_only
def test_among_friends_a_late_caller_hears_who_was_first(visit, server):
    ann, bob, cy = Person(server.url), visit((360, 640)), visit()
    deck, cookies = deck_with("4H 5H 6H 7H", "", ""), (ann.cookie, bob.cookie, cy.cookie)
    table = stage(server, *cookies, levels=(), switches=CALLS, deck=deck, moves=(*MELDED[:2], "discard 7H"))
    ann.close()
    bob.sit_at(table).press(bob.button("Rummy!"))
    cy.sit_at(table)
    cy.press(cy.button("Rummy!"), cy.meld(1))
    expect(bob.bubble).to_have_text("Cy called “Rummy!” first.")
    bob.wait_for_turn()


def test_a_joker_is_swapped_by_tap_drag_and_key_and_a_floater_goes_out_with_a_bonus(visit):
    switches = {"jokers": 2, "joker_swap": True, "floating": True, "out_bonus": 25, "joker_points": 50}
    position = {
        "hands": [["6H"], ["3S", "8D", "JC"]],
        "pile": ["2D"],
        "stock": ["KD", "9C", "4C", "5C"],
        "melds": [meld("5H JK=6H 7H", 1)],
        "phase": "play",
    }
    ann = visit((360, 640), motion=True).stage(switches=switches, position=position)

    def by_key():
        ann.select("6H")
        expect(ann.button("Swap")).to_be_visible()
        ann.page.keyboard.press("l")

    ways = (
        lambda: ann.press(ann.held("6H"), ann.meld(1)),
        lambda: drag(ann.page, ann.held("6H"), ann.meld(1)),
    )
    for swap in ways:
        swap()
        expect(ann.held("JK")).to_be_visible()
        ann.press(ann.button("Undo"))
        expect(ann.held("6H")).to_be_visible()
    by_key()
    ann.press(ann.held("JK"), ann.button("Lay off"))
    ann.press(ann.dialog.locator(".choice").first)
    expect(ann.group("Your hand")).to_have_attribute("data-note", re.compile("floating"))
    ann.until(lambda: ann.view["turn"] == 0 and ann.view["phase"] == "draw")
    ann.wait_for_turn()
    ann.press(ann.button("Stock"))
    ann.press(ann.group("Your hand").get_by_role("button"), ann.button("Discard"))
    expect(ann.dialog.locator(".seat-result").first).to_contain_text(re.compile(r"\+75.*\+50.*Bonus.*\+25"))


def test_an_opening_says_what_it_still_needs_and_a_run_turns_the_corner(visit):
    hands = [["KH", "AH", "2H", "3H", "9C"], ["3S", "8D"]]
    position = {"hands": hands, "pile": ["2D"], "stock": ["KD", "9D"], "phase": "play"}
    ann = visit((360, 640)).stage(switches={"opening": 30, "round_the_corner": True}, position=position)
    expect(ann.prompt).to_contain_text("open with 30 points")
    ann.select("KH AH 2H")
    ann.press(ann.button("Meld"))
    expect(ann.prompt).to_contain_text("3 more points")
    expect(ann.meld(1)).to_have_accessible_name(re.compile("^King of hearts, Ace of hearts, 2 of hearts"))
    ann.press(ann.button("Menu"), ann.button("Rules at this table"))
    expect(ann.dialog).to_contain_text("A run may go on from king through ace to 2.")


@pytest.mark.server_only
def test_rules_are_saved_under_a_name_and_start_in_one_tap(visit):
    ann = visit((360, 640))
    page, name = ann.page, "Nana’s <b>"
    ann.press(ann.link("Custom game"))
    ann.press(page.get_by_text("The pile", exact=True), page.get_by_label("Calling Rummy"))
    ann.press(page.get_by_text("Melding", exact=True))
    page.get_by_label("Opening").select_option("30")
    expect(page.locator("summary")).to_contain_text(["Calling Rummy", "Opening: 30"])
    ann.press(ann.button("Save these rules"))
    page.get_by_label("Name", exact=True).fill(name)
    page.keyboard.press("Enter")
    expect(ann.group("Saved")).to_contain_text(f"{name} Standard · 2 seats · Calling Rummy · Opening: 30")
    ann.check_accessibility()
    ann.press(ann.link("Home"))
    ann.press(ann.button(name))
    ann.wait_for_turn()
    assert ann.table["rules"].items() >= {"rummy_call": True, "opening": 30}.items()

    ann.go("friends")
    ann.press(ann.button(name))
    page.get_by_label("Your name").fill("Ann")
    ann.press(ann.button("Create table"))
    guest = visit((360, 640))
    guest.page.goto(page.get_by_label("Invite link").input_value())
    expect(guest.page.get_by_role("listitem").filter(has_text="must add up to 30 points")).to_be_visible()

    ann.go("custom")
    ann.press(ann.button("Delete"))
    ann.press(ann.dialog.get_by_role("button", name="Delete"))
    expect(ann.group("Saved")).to_be_hidden()
