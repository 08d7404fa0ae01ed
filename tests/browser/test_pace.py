"""A game over days, and the turn clock."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.stage import deck_with, stage

pytestmark = pytest.mark.server_only


@pytest.mark.own_profiles
def test_over_days_a_nudged_player_catches_up_and_takes_their_turn(visit, server):
    ann, bob = visit(size=(360, 640)), visit()
    run = "2C 3C 4C 5C 6C 7C 8C"
    moves = ["draw", f"meld {run}"]
    deck = deck_with(run, "", stock="KC")
    table = stage(server, ann.cookie, bob.cookie, levels=[], deck=deck, moves=moves, days=True)
    ann.page.add_init_script("navigator.share = async ({ text }) => { window.shared = text; }")
    ann.page.reload()
    ann.sit_at(table)
    ann.select("KC")
    ann.press(ann.button("Discard"), ann.button("Next hand"))
    expect(ann.page).to_have_title("Bob’s turn · Rummy 500")
    ann.press(ann.button("Nudge"))
    assert ann.page.evaluate("window.shared").endswith(f"{server.url}/#/table/{table}")

    bob.page.reload()
    assert bob.link("Your turn").bounding_box()["y"] < bob.button("Easy").bounding_box()["y"]
    bob.press(bob.link("Your turn"))
    expect(bob.dialog).to_have_accessible_name(re.compile("went out"))
    bob.press(bob.button("Go on"))
    bob.until(lambda: bob.table["scores_seen"] == 1)
    expect(bob.page).to_have_title("● Your turn · Rummy 500")
    card = bob.view["hand"][0]
    bob.press(bob.button("Stock"))
    bob.until(lambda: bob.view["phase"] == "play")
    bob.select(card)
    bob.press(bob.button("Discard"))
    ann.wait_for_turn()
    ann.page.reload()
    expect(ann.dialog).to_have_accessible_name("Since your last turn")
    expect(ann.dialog).to_contain_text("Bob discarded")
    ann.press(ann.button("Go on"))
    ann.page.wait_for_function("localStorage.recapped")
    ann.page.reload()
    ann.press(ann.button("Chat"))
    ann.page.keyboard.type("Read it\n")
    expect(ann.group("Messages")).to_contain_text("Read it")  # a recap would have been answered before
    expect(ann.page.locator(".recap")).to_have_count(0)


@pytest.mark.own_profiles
def test_the_countdown_ignores_a_wrong_device_clock(visit, server):
    ann, bob = visit(), visit()
    ann.page.add_init_script("Date.now = () => 0")
    ann.page.reload()
    ann.sit_at(stage(server, ann.cookie, bob.cookie, levels=[], clock=600))
    timer = ann.page.get_by_role("timer")
    expect(timer).to_have_text(re.compile(r"10:00|9:\d\d"))
    expect(timer).to_have_class("countdown")
