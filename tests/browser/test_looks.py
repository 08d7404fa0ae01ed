"""The characters, the ladder, a win, the par, the looks, sorting by melds, and drawing by drag."""

import pytest
from playwright.sync_api import expect

from tests.browser.crowds import GONE_OUT
from tests.browser.playing import drag
from tests.browser.profiles import new_profile
from tests.browser.visitor import Visitor
from tests.history.past import past_game
from tests.support.server import Server
from tests.support.stage import deck_with


@pytest.mark.chromium_only
def test_a_win_leads_up_the_ladder(visit):
    ann = visit((360, 640))
    ann.stage().go("")
    expect(ann.button("Next opponent: Pip")).to_be_visible()
    ann.stage(**GONE_OUT, mode="medium", totals=[490, 120])
    expect(ann.dialog).to_have_accessible_name("You win")
    expect(ann.dialog).to_contain_text("You beat Bruno")
    expect(ann.link("Next opponent: Mei")).to_be_visible()
    assert ann.page.evaluate("document.getAnimations().map((each) => each.animationName ?? each.id)") == []
    ann.check_accessibility()
    ann.press(ann.link("Next opponent"))
    expect(ann.button("Bruno")).to_contain_text("Won 1, lost 0")
    expect(ann.button("Mei")).to_have_attribute("aria-current", "step")
    ann.check_accessibility()
    ann.go("")
    ann.press(ann.button("Next opponent: Mei"))
    expect(ann.button("Player Mei, Sharp").locator(".art-head")).to_be_visible()


def test_the_felt_and_the_back_last(visit):
    ann = visit()
    ann.press(ann.button("Menu"), ann.button("Settings"))
    ann.press(*(ann.page.get_by_role("radio", name=name) for name in ("Wine", "Compass")))
    ann.check_accessibility()
    ann.page.evaluate("pageModule('session.js').then(({ changeSettings }) => changeSettings({}))")
    ann.page.reload()
    expect(ann.page.locator("html")).to_have_css("background-color", "rgb(51, 16, 24)")
    expect(ann.page.locator("#art-back")).to_have_attribute("href", "#art-back-compass")


def test_a_hand_sorted_by_melds_takes_in_a_dragged_card(visit):
    ann = visit((1440, 900)).stage(deck=deck_with("7H 7D 7C 2S 3S KH 9D", "", stock="4S"))
    ann.press(ann.button("Sort by rank"), ann.button("Sort by melds"))
    assert ann.hand_order()[:3] == ["7H", "7D", "7C"]
    drag(ann.page, ann.button("Stock"), ann.group("Your hand"))
    expect(ann.held("4S")).to_be_visible()
    order = ann.hand_order()
    assert order[:6] == ["7H", "7D", "7C", "2S", "3S", "4S"]
    boxes = [ann.held(card).locator(".card").bounding_box() for card in order]
    apart = [
        place
        for place in range(1, 8)
        if boxes[place]["x"] > boxes[place - 1]["x"] + boxes[place - 1]["width"]
    ]
    assert apart == [3, 6]


@pytest.mark.server_only
def test_a_drag_from_the_pile_takes_only_what_reaches_the_hand(visit):
    position = {"hands": [["7H", "7D", "2S"], ["KD"]], "pile": ["QC", "7C", "9D"], "stock": ["4S"]}
    ann = visit((1440, 900)).stage(position=position)
    drag(ann.page, ann.in_pile("7C"), ann.group("Melds"))
    drag(ann.page, ann.in_pile("QC"), ann.group("Your hand"))
    expect(ann.page.locator(".bubble.refusal")).to_be_visible()
    assert len(ann.view["pile"]) == 3
    drag(ann.page, ann.in_pile("7C"), ann.group("Your hand"))
    ann.until(lambda: ann.view["owed"] == "7C")
    assert ann.view["pile"] == ["QC"]
    expect(ann.page.locator(".bundle")).to_have_count(0)


def test_the_daily_shows_its_par_after_the_first_try(visit):
    ann = visit()
    ann.press(ann.button("Quick 250"), ann.table_menu, ann.button("Resign"))
    ann.press(ann.resign_for_sure)
    expect(ann.page.locator(".par")).to_contain_text("Par: Hard")
    assert ann.page.locator(".par b").inner_text() in ann.page.get_by_label("Result to share").input_value()


def test_the_shared_text_ends_with_the_public_link(browser, tmp_path):
    with Server(tmp_path, "--public-url", "http://localhost:8500") as server:
        ann = Visitor(new_profile(browser), server)
        ann.go(f"table/{past_game(server, ann.cookie, mode='daily', date='2026-01-01')}")
        assert ann.page.get_by_label("Result to share").input_value().endswith("\nhttp://localhost:8500")
        ann.page.context.close()
