"""Back, and what the player is told while a sheet is open."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.crowds import GONE_OUT
from tests.support.stage import deck_with, stage


def back(visitor):
    visitor.page.evaluate("history.back()")


def sheets(visitor):
    return visitor.page.locator("dialog")


@pytest.mark.server_only
def test_back_closes_one_sheet_at_a_time_and_then_leaves(visit):
    ann = visit().stage()
    ann.press(ann.button("Menu"), ann.button("Settings"), ann.button("Play on another device"))
    expect(sheets(ann)).to_have_count(2)
    for left in (1, 0):
        back(ann)
        expect(sheets(ann)).to_have_count(left)
        expect(ann.page.locator(".hand")).to_be_visible()
    back(ann)
    ann.press(ann.button("Menu"), ann.button("How to play"))
    back(ann)
    expect(sheets(ann)).to_have_count(0)
    expect(ann.button("Easy")).to_be_visible()


def test_a_sheet_that_was_closed_costs_no_press_of_back(visit):
    ann = visit().stage()
    ann.press(ann.button("Menu"), ann.button("Close"))
    back(ann)
    ann.press(ann.button("Easy"))
    ann.wait_for_turn()
    ann.press(ann.button("Menu"), ann.button("Resign"), ann.resign_for_sure)
    resigned = ann.table["id"]
    ann.press(ann.button("Play again"))
    ann.until(lambda: ann.table["id"] != resigned)
    back(ann)
    expect(ann.button("Easy")).to_be_visible()


@pytest.mark.server_only
def test_chat_and_a_lost_connection_show_over_a_sheet_and_are_read_out(visit, server):
    ann, bob = visit(), visit()
    table = stage(server, ann.cookie, bob.cookie, levels=[], **GONE_OUT)
    ann.sit_at(table)
    bob.sit_at(table)
    expect(ann.button("Next hand")).to_be_visible()
    bob.press(bob.button("Close"), bob.button("Chat"))
    bob.page.keyboard.type("Well played\n")
    expect(ann.dialog.locator(".bubble")).to_have_text("Bob Well played")
    expect(ann.dialog.get_by_role("log")).to_contain_text("Bob says: Well played")

    server.kill()
    expect(ann.dialog.get_by_role("log")).to_contain_text("Connection lost")
    ann.press(ann.button("Next hand"))
    expect(ann.dialog.locator(".lasting .bubble")).to_have_text(re.compile("is sent when it is back"))
    expect(ann.dialog.locator(".lasting .bubble")).to_be_in_viewport(ratio=1)
    server.start()
    expect(ann.prompt).to_have_text("Waiting for Bob to see the scores.")
    expect(ann.page.locator(".lasting")).to_be_empty()


@pytest.mark.parametrize("way_out", ["Close", "Back"])
def test_a_name_is_saved_on_leaving_settings_or_the_player_is_told(visit, way_out):
    ann = visit()
    for name in ("Ann", "A" * 27):
        ann.press(ann.button("Menu"), ann.button("Settings"))
        ann.page.get_by_label("Your name").fill(name)
        ann.press(ann.button("Close")) if way_out == "Close" else back(ann)
        expect(sheets(ann)).to_have_count(0)
    expect(ann.bubble).to_have_text("Your name was not changed. A name can have at most 24 characters.")
    ann.page.reload()
    ann.press(ann.button("Menu"), ann.button("Settings"))
    expect(ann.page.get_by_label("Your name")).to_have_value("Ann")


@pytest.mark.server_only
def test_a_setting_reaches_other_tabs_and_one_that_was_not_saved_is_undone(visit, server):
    ann = visit().stage(deck=deck_with("2D", ""))
    other = ann.new_tab()
    other.goto(server.url)
    for name in ("Menu", "Settings"):
        other.get_by_role("button", name=name).dispatch_event("click")
    other.get_by_label("Four-colour deck").check()
    expect(ann.held("2D").locator("svg")).to_have_css("color", "rgb(15, 95, 208)")

    other.route("**/api/player", lambda route: route.abort())
    other.get_by_label("Large cards").click()
    expect(other.locator("dialog .bubble")).to_contain_text("That setting was not saved")
    expect(other.get_by_label("Large cards")).not_to_be_checked()
