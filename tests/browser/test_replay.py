"""The replay keeps the reader's place and seat, and shows what the table showed."""

import re

from playwright.sync_api import expect

from tests.browser.crowds import GONE_OUT
from tests.browser.playing import Tapping
from tests.history.past import past_game


def scrolled(visitor):
    return visitor.page.locator(".screen").evaluate("screen => screen.scrollTop")


def test_the_hand_and_the_place_are_kept_between_review_and_replay(visit, server):
    ann = visit(size=(360, 640))
    game = past_game(server, ann.cookie, levels=["easy"] * 4, skill="careless", hands=2, target=900)
    ann.go(f"review/{game}/2")
    ann.press(ann.link("Replay"))
    expect(ann.page.locator(".replay-caption")).to_have_text("Hand 2 is dealt")
    ann.press(ann.link("Review"))
    expect(ann.page.get_by_label("Hands to review")).to_have_value("2")

    link = ann.page.locator(".review-mistake").last.get_by_role("link")
    link.scroll_into_view_if_needed()
    place = scrolled(ann)
    assert place > 300
    ann.press(link)
    expect(ann.page.get_by_role("slider")).to_be_visible()
    ann.page.go_back()
    ann.until(lambda: scrolled(ann) == place)


def test_a_file_is_replayed_from_the_seat_that_was_reviewed(visit):
    ann = visit(size=(360, 640))
    ann.go("stats")
    ann.page.locator("input[type=file]").first.set_input_files(
        "tests/fixtures/records/1.0-jokers-eight-seats.rummy"
    )
    ann.press(ann.link("Review"))
    seats = ann.page.get_by_label("Player", exact=True)
    name = seats.locator("option").nth(1).inner_text()
    seats.select_option("1")
    expect(ann.link("Replay")).to_have_attribute("href", re.compile("/1$"))
    ann.press(ann.link("Replay"))
    own = ann.page.locator(".replay-board .lower")
    ann.page.get_by_label("Hands face up").check()
    for step in ("0", "20"):
        ann.page.get_by_role("slider").fill(step)
        expect(own).to_be_in_viewport(ratio=0.95)
    ann.page.reload()
    expect(own.locator("bdi")).to_have_text(name)
    assert own.locator(".hand .slot").count() > 0


def test_the_last_deal_can_be_checked_after_the_next_has_begun(visit):
    ann = visit().stage(deck=GONE_OUT["deck"], moves=GONE_OUT["moves"][:-1])
    fingerprint = ann.view["fingerprint"]
    Tapping(ann).play(GONE_OUT["moves"][-1])
    ann.press(ann.button("Next hand"))
    expect(ann.page.get_by_role("heading", level=1)).to_contain_text("Hand 2")
    ann.press(ann.button("Deck"), ann.link("The replay has"), ann.button("Check the deal"))
    expect(ann.dialog).to_contain_text(fingerprint)
    expect(ann.dialog).to_contain_text("give the fingerprint that this device was shown")
    expect(ann.dialog.locator(".whole-deck .card")).to_have_count(52)


def test_partners_are_marked(visit):
    ann = visit()
    ann.go("stats")
    ann.page.locator("input[type=file]").first.set_input_files(
        "tests/fixtures/records/1.0-partners-resigned.rummy"
    )
    expect(ann.page.locator(".still .seat")).to_have_count(3)
    assert ["Partner" in seat.inner_text() for seat in ann.page.locator(".still .seat").all()] == [
        False,
        True,
        False,
    ]
