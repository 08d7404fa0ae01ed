"""Friends at one table, each in a browser profile of their own."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import Tapping
from tests.support.stage import deck_with, stage

pytestmark = pytest.mark.server_only

MARKUP = "<img src=x> & عُمر"


def invite(host, seats):
    host.press(host.link("Play with friends"))
    host.page.get_by_label("Your name").fill("Ann")
    host.page.get_by_label("Seats").select_option(str(seats))
    host.press(host.button("Create table"))
    return host.page.get_by_label("Invite link").input_value()


def sit_down(guest, link, name):
    guest.page.goto(link)
    guest.page.get_by_label("Your name").fill(name)
    guest.press(guest.button("Sit down"))
    expect(guest.page.get_by_text("You have a seat")).to_be_visible()


def test_three_friends_and_a_computer_play_on_through_a_reload_and_a_restart(visit, server):
    people = ann, bob, cy = visit(size=(1440, 900)), visit(touch=True), visit(size=(844, 390))
    link = invite(ann, 4)
    expect(ann.page.get_by_text("works only on this computer")).to_be_visible()
    sit_down(bob, link, "Bob")
    sit_down(cy, link, "Cy")
    ann.page.get_by_label("Player 4").select_option("medium")
    ann.check_accessibility()
    ann.press(ann.button("Start"))

    def on_turn():
        """Who must move, once every page has heard the same."""
        is_settled = len({person.table["number"] for person in people}) == 1 and ann.view
        return is_settled and next((one for one in people if one.table["options"]), None)

    ann.wait_for_turn()
    expect(ann.button("Hint")).to_have_count(0)
    for turns in range(1, 5):
        ann.until(on_turn)
        person = on_turn()
        expect(person.page).to_have_title("● Your turn · Rummy 500")
        Tapping(person).take_turn()
        if turns == 1:
            bob.page.reload()
        if turns == 2:
            server.kill()
            for each in people:
                expect(each.prompt).to_contain_text("Connection lost")
            server.start()
            for each in people:
                expect(each.prompt).not_to_contain_text("Connection lost")

    last_card = {"hands": [["KS"], ["2C"], ["3C"]], "phase": "play"}
    table = stage(server, *(each.cookie for each in people), levels=[], position=last_card)
    for person in people:
        person.sit_at(table)
    Tapping(ann).play("discard KS")
    for person in (ann, bob):
        person.press(person.button("Next hand"))
    expect(ann.prompt).to_have_text("Waiting for Cy to see the scores.")
    cy.press(cy.button("Next hand"))
    for person in people:
        expect(person.page.get_by_role("heading", level=1)).to_contain_text("Hand 2")


def test_a_full_table_says_so_and_the_host_can_remove_a_guest(visit):
    ann, bob, late = visit(), visit(), visit()
    link = invite(ann, 2)
    sit_down(bob, link, MARKUP)
    late.page.goto(link)
    expect(late.page.get_by_role("heading", level=1)).to_have_text("This table is full")
    ann.press(ann.button(f"Remove {MARKUP}"), ann.dialog.get_by_role("button", name="Remove"))
    expect(bob.page.get_by_role("heading", level=1)).to_have_text("You were removed")
    bob.press(bob.link("Home screen"))
    expect(bob.button("Easy")).to_be_visible()
    bob.page.goto(link)
    expect(bob.page.get_by_role("heading", level=1)).to_have_text("You were removed")


def test_unread_means_unread_in_the_lobby_after_being_away_and_after_a_reload(visit):
    ann, bob = visit(), visit(size=(360, 640))
    sit_down(bob, invite(ann, 2), "Bob")
    ann.press(ann.button("Chat"))
    ann.page.keyboard.type("Hello\n")
    expect(bob.button("Chat, 1 unread")).to_be_in_viewport()
    bob.press(bob.button("Chat"))
    bob.until(lambda: bob.table["chat_read"] == 1)
    bob.page.reload()
    expect(bob.button("Chat")).to_have_accessible_name("Chat")

    bob.press(bob.link("Home"))
    for line in ("Are you there?", "Bob?"):
        expect(ann.page.get_by_label("Message", exact=True)).to_be_empty()
        ann.page.keyboard.type(f"{line}\n")
        expect(ann.group("Messages")).to_contain_text(line)
    bob.press(bob.link("Continue"))
    expect(bob.button("Chat")).to_have_accessible_name("Chat, 2 unread")


def test_chat_stays_text_and_a_rematch_brings_everyone(visit, server):
    ann, bob = visit(), visit()
    table = stage(server, ann.cookie, bob.cookie, levels=[])
    ann.sit_at(table)
    bob.sit_at(table)
    ann.press(ann.button("Chat"))
    ann.page.get_by_label("Message", exact=True).fill(MARKUP)
    ann.page.keyboard.press("Enter")
    bob.press(bob.button("Chat, 1 unread"))
    expect(bob.group("Messages")).to_contain_text(MARKUP)
    expect(bob.page.locator("img")).to_have_count(0)
    for person in (ann, bob):
        person.page.keyboard.press("Escape")

    ann.press(ann.button("Menu"), ann.button("Resign"))
    expect(ann.dialog).to_contain_text("It will not count in your statistics")
    ann.press(ann.resign_for_sure)
    expect(bob.dialog).to_have_accessible_name("You win")
    bob.press(bob.button("Play again"))
    ann.press(ann.button("Join the rematch"))
    ann.until(lambda: ann.table["id"] == bob.table["id"] != table)


def test_a_computer_stands_in_for_an_absent_friend_until_they_return(visit, server):
    ann, bob = visit(), visit()
    deck = deck_with("KS", "")
    table = stage(server, ann.cookie, bob.cookie, levels=[], deck=deck, moves=["draw", "discard KS"])
    ann.sit_at(table)
    expect(ann.prompt).to_contain_text("Bob is absent")
    ann.press(ann.button("Let a computer play"))
    ann.until(lambda: ann.view["moves"][-1][0] == 1)
    bob.sit_at(table)
    expect(ann.button("Player Bob, Here")).to_be_visible()
    expect(ann.button("Player Bob")).not_to_contain_text("Computer plays")


def test_the_host_swaps_seats_and_a_guest_gets_theirs_back_in_a_new_browser(visit):
    ann, bob, new = visit(), visit(), visit(size=(360, 640))
    sit_down(bob, link := invite(ann, 3), "Bob")
    expect(ann.button("Remove Bob")).to_be_visible()
    ann.page.bring_to_front()
    ann.button("Move seat 1").press("Enter")
    expect(ann.button("Move seat 1")).to_have_attribute("aria-pressed", "true")
    ann.press(ann.button("Move seat 3"))
    expect(ann.button("Move seat 3: Ann (you). Host")).to_be_visible()
    ann.press(ann.button("Start"), ann.button("Start with 2 players"))
    bob.wait_for_turn()
    hand = bob.view["hand"]
    bob.press(bob.link("Home"))

    ann.until(lambda: ann.table["seats"][0]["presence"] != "connected")
    new.page.goto(link)
    new.press(new.button("This is me: Bob"))
    expect(ann.dialog).to_contain_text(new.page.locator(".claim-code").inner_text())
    ann.press(ann.dialog.get_by_role("button", name="Approve"))
    expect(new.dialog).to_contain_text("Ann approved it")
    assert new.view["hand"] == [] != hand
    expect(new.prompt).to_contain_text("You play from the next.")

    bob.page.reload()
    bob.press(bob.link("Another browser has your seat"), bob.button("Take my seat back"))
    expect(bob.dialog).to_contain_text("taken back")
    expect(new.page.get_by_role("heading", name="Another browser has your seat")).to_be_visible()
    expect(new.button("Take my seat back")).to_have_count(0)
