"""The page says what is so, while other people act, and while the player is slow, wrong or offline."""

import pytest
from playwright.sync_api import expect

from tests.browser.crowds import CROWDS, GONE_OUT
from tests.support.client import Person
from tests.support.stage import deck_with, stage

CALLABLE = {
    "switches": {"rummy_call": True},
    "deck": deck_with("4H 5H 6H 2D", "7H", "", stock="3C"),
    "moves": ("draw", "meld 4H 5H 6H", "discard 3C", "draw", "discard 7H"),
}


def set_pause(visitor, pause):
    visitor.page.evaluate(
        "async (call_pause) => (await pageModule('session.js')).changeSettings({call_pause})", pause
    )


@pytest.fixture
def bob(server):
    person = Person(server.url)
    yield person
    person.close()


def test_the_pause_shows_its_time_a_tap_on_the_meld_calls_and_a_late_call_hears_who_was_first(visit):
    set_pause(ann := visit(), "longer")
    ann.stage(levels=("easy", "easy"), **CALLABLE)
    expect(ann.page.locator(".time-left i")).to_be_attached()
    ann.press(ann.meld(1))
    ann.until(lambda: ann.view["melds"][0]["by"] == [0] * 4)
    ann.stage(levels=("easy", "hard"), **CALLABLE)
    ann.press(ann.button("Pass"))
    ann.until(lambda: ann.view["melds"][0]["by"][-1] == 2)
    ann.page.wait_for_selector(".meld .tag")
    ann.page.keyboard.press("r")
    expect(ann.page.locator(".notices .bubble")).to_contain_text("Vera called “Rummy!” first.")


def test_a_hint_leaves_the_melds_in_view_and_closes(visit):
    ann = visit((360, 640)).stage(**CROWDS["eight seats"])
    ann.press(ann.button("Hint"))
    top, meld = ann.bubble.bounding_box()["y"], ann.meld(1).bounding_box()
    assert meld["y"] + meld["height"] <= top
    ann.press(ann.bubble.get_by_role("button", name="Close"))
    expect(ann.bubble).to_have_count(0)


def test_the_guided_hand_names_the_card_after_a_wrong_one_and_resumes(visit):
    ann = visit()
    ann.press(ann.button("Learn"))
    ann.wait_for_turn()
    ann.press(ann.button("Stock"))
    ann.select("4H 5H 6H 7H")
    ann.press(ann.button("Meld"))
    expect(ann.page.get_by_role("heading", level=1)).to_contain_text("Step 3")
    ann.press(
        ann.link("Home"),
        ann.page.locator(".home").get_by_role("button", name="Menu"),
        ann.button("Learn"),
        ann.held("QD"),
        ann.button("Discard"),
    )
    expect(ann.bubble.get_by_role("img", name="King of spades")).to_be_visible()
    expect(ann.bubble).to_contain_text("Not that.")
    ann.press(ann.held("KS"), ann.button("Discard"))
    expect(ann.page.get_by_role("heading", level=1)).to_contain_text("Step 4")


def test_the_form_keeps_house_rules_and_refuses_to_save_a_number_that_it_does_not_take(visit):
    ann = visit(locale="en-US")
    ann.go("custom")
    expect(ann.page.get_by_text("A win counts on the ladder against Medium.")).to_be_visible()
    ann.page.evaluate("document.querySelectorAll('details').forEach((one) => one.open = true)")
    ann.page.get_by_label("Floating").check()
    ann.page.get_by_label("Rules", exact=True).select_option("home")
    expect(ann.page.get_by_label("Floating")).to_be_checked()
    ann.page.get_by_label("Play to").fill("10000")
    ann.press(ann.button("Save these rules"))
    expect(ann.page.get_by_text("Type a whole number")).to_be_visible()
    expect(ann.page.get_by_role("dialog")).to_have_count(0)


def test_a_loss_gives_the_winners_total_first(visit):
    ann = visit().stage(**GONE_OUT, totals=[0, 600], mode="medium")
    expect(ann.page.locator(".verdict b")).to_have_text(
        f"{ann.view['totals'][1]} to your {ann.view['totals'][0]}"
    )


@pytest.mark.server_only
@pytest.mark.chromium_only
def test_the_hand_is_covered_at_once_with_no_connection(visit):
    family = visit().stage(levels=("here",), names=("Ann", "Ben"))
    family.uncover("Ann")
    family.page.evaluate("WebSocket.prototype.send = () => {}; 0")
    family.press(family.button("Menu"), family.button("Cover the hand"))
    expect(family.button("Hold to show Ann")).to_be_visible()
    assert family.hand_order() == []


@pytest.mark.server_only
def test_the_scores_wait_for_the_chat_and_a_rematch_that_is_called_off_says_so(visit, server, bob):
    ann = visit()
    game = stage(server, ann.cookie, bob.cookie, levels=())
    his = bob.join(game)
    ann.sit_at(game).press(ann.button("Chat"))
    his.do("resign")
    ann.until(lambda: ann.table["status"] == "over")
    ann.page.get_by_label("Message", exact=True).press_sequentially("well played ", delay=40)
    expect(ann.page.get_by_label("Message", exact=True)).to_have_value("well played ")
    expect(ann.page.get_by_role("dialog")).to_have_count(1)
    ann.page.keyboard.press("Escape")
    his.do("rematch")
    expect(ann.dialog.get_by_role("button", name="Join the rematch")).to_be_visible()
    his.do("decline")
    expect(ann.dialog).to_contain_text("The rematch was called off.")

    bob.http.delete(f"/api/records/{game}").raise_for_status()
    ann.press(ann.dialog.get_by_role("button", name="Play again"))
    expect(ann.dialog).to_contain_text("Bob removed this game")


@pytest.mark.server_only
@pytest.mark.own_profiles
def test_a_home_screen_that_is_left_open_stays_true(visit, server, bob):
    ann = visit()
    ann.page.clock.install()
    ann.page.reload()
    ann.page.wait_for_selector(".home")
    his = bob.join(stage(server, ann.cookie, bob.cookie, levels=()))
    for step, shown in ((None, "Your turn"), ("resign", None), ("rematch", "Rematch")):
        step and his.do(step)
        ann.page.clock.fast_forward(5000)
        expect(ann.page.locator(".continue")).to_contain_text(shown) if shown else expect(
            ann.page.locator(".continue")
        ).to_have_count(0)


@pytest.mark.server_only
@pytest.mark.parametrize("locale", ["es", "fr"])
def test_the_smallest_phones_fit_the_longest_words(visit, server, bob, locale):
    ann = visit((360, 640), locale=locale).stage(mode="medium")
    assert ann.page.locator(".plate bdi").evaluate("name => name.scrollWidth <= name.clientWidth")
    ann.go("")
    ann.page.wait_for_selector(".continue")
    assert ann.page.locator(".screen").evaluate("screen => screen.scrollHeight <= screen.clientHeight")
    ann.page.set_viewport_size({"width": 320, "height": 568})
    ann.sit_at(stage(server, ann.cookie, bob.cookie, levels=()))
    title, tool, last = (
        ann.page.locator(part).bounding_box()
        for part in (".heading h1", ".tools > :nth-child(2)", ".actions:not(.after) > :last-child")
    )
    assert title["x"] + title["width"] <= tool["x"]
    assert last["x"] + last["width"] <= 320
