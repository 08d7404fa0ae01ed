"""Crowded tables fit every screen, and no screen has an accessibility fault that axe can find."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.crowds import CROWDS, DECK, GONE_OUT, meld, table
from tests.browser.visitor import SIZES
from tests.support.stage import stage

FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")


def resize(visitor, size):
    visitor.page.set_viewport_size({"width": size[0], "height": size[1]})
    visitor.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


@pytest.mark.parametrize("crowd", CROWDS)
def test_a_crowded_table_fits_every_screen(visit, crowd):
    visitor = visit().stage(**CROWDS[crowd])
    for size in SIZES:
        resize(visitor, size)
        assert visitor.page.evaluate(FAULTS) == [], size


@pytest.mark.parametrize("crowd", ["fifteen melds", "eight seats"])
def test_seats_on_a_phone_are_alike_with_whole_names_and_labelled_figures(visit, crowd):
    seats = visit((360, 640)).stage(**CROWDS[crowd]).page.locator(".seat")
    assert len({round(seat.bounding_box()["width"]) for seat in seats.all()}) == 1
    assert seats.locator("bdi").evaluate_all(
        "(all) => all.every((name) => name.scrollWidth <= name.clientWidth)"
    )
    for label in ("Table", "Total"):
        expect(seats.get_by_text(label).locator("visible=true")).to_have_count(seats.count())


def test_large_figures_stay_inside_their_seat(visit):
    crowd = table(melds=[meld(" ".join(DECK[:13]), 1), meld("KH KD KC", 1)], seats=8, totals=[-188] * 8)
    position = crowd["position"]
    position["hands"][1] += [position["stock"].pop() for _ in range(15)]
    visitor = visit().stage(**crowd)
    for size in SIZES:
        resize(visitor, size)
        margins = visitor.page.locator(".seat .total").evaluate_all("""(totals) => totals.map((total) =>
          total.closest(".seat").getBoundingClientRect().right - total.getBoundingClientRect().right)""")
        assert len(margins) == 7
        assert min(margins) >= 2, size


def test_large_cards_fit_too_and_a_selected_card_hides_no_neighbour(visit):
    visitor = visit().stage(**CROWDS["long hand"])
    visitor.press(
        visitor.button("Menu"), visitor.button("Settings"), visitor.page.get_by_label("Large cards")
    )
    visitor.page.keyboard.press("Escape")
    visitor.press(*visitor.group("Your hand").get_by_role("button").all()[1::5])
    for size in SIZES:
        resize(visitor, size)
        assert visitor.page.evaluate(FAULTS) == [], size


def test_a_remark_covers_no_meld(visit):
    visitor = visit(size=(360, 640)).stage(**CROWDS["ten melds"])
    visitor.press(visitor.button("Discard"))
    top = visitor.bubble.bounding_box()["y"]
    boxes = [button.bounding_box() for button in visitor.group("Melds").get_by_role("button").all()]
    assert max(box["y"] + box["height"] for box in boxes) <= top


def test_zoomed_in_on_a_phone_nothing_is_off_the_side(visit):
    visitor = visit(size=(195, 422)).stage(**CROWDS["eight seats"])
    boxes = [button.bounding_box() for button in visitor.page.get_by_role("button").all()]
    assert all(0 <= box["x"] <= 195 - box["width"] for box in boxes)


def test_beyond_that_the_melds_scroll_and_the_page_does_not(visit):
    melds = CROWDS["ten melds"]["position"]["melds"]
    visitor = visit(size=(360, 640)).stage(**table(hand=25, pile=14, melds=melds, seats=8))
    scrolling = [fault.split()[0] for fault in visitor.page.evaluate(FAULTS) if "scrolls" in fault]
    assert "melds" in scrolling
    assert set(scrolling) <= {"melds", "pile"}
    expect(visitor.button("Discard")).to_be_in_viewport(ratio=1)


def test_melds_out_of_view_are_counted_and_one_that_fits_comes_into_view(visit):
    melds = CROWDS["ten melds"]["position"]["melds"]
    crowd = table(hand=19, pile=3, melds=[*melds[:9], *melds], seats=5)
    position = crowd["position"]
    position["hands"][0].append("KC")
    next(
        cards for cards in (position["stock"], position["pile"], *position["hands"]) if "KC" in cards
    ).remove("KC")
    visitor = visit(size=(360, 640)).stage(**crowd, moves=["draw"])
    expect(visitor.meld(19)).not_to_be_in_viewport(ratio=0.5)
    expect(visitor.page.locator(".meld-area .cue.below")).to_have_text(re.compile(r"\d more"))
    visitor.press(visitor.held("KC").first)
    expect(visitor.meld(19)).to_be_in_viewport(ratio=0.95)
    expect(visitor.page.locator(".meld-area .cue:visible")).to_have_class("cue above")


def test_the_top_discard_stays_in_view_when_the_phone_is_turned(visit):
    visitor = visit(size=(820, 1180)).stage(**table(pile=31, seats=8))
    for size in ((360, 640), (640, 360), (360, 640)):
        resize(visitor, size)
        expect(visitor.group("Discard pile").get_by_role("button").last).to_be_in_viewport(ratio=0.95)
        if size[0] > size[1]:
            expect(visitor.page.locator(".piles .cue.above")).to_be_visible()


def test_the_badge_of_an_owed_card_shows_in_an_upper_row(visit):
    hands = [[*DECK[1:3], *DECK[13:36]], DECK[40:45]]
    position = {"hands": hands, "pile": ["AS", "9S"], "melds": [], "stock": DECK[45:]}
    position["stock"] += [card for card in DECK[3:40] if card not in (*hands[0], "9S")]
    visitor = visit(size=(360, 640)).stage(position=position, moves=["take 2"])
    visitor.page.evaluate(
        "document.styleSheets[0].insertRule('.owed::after { pointer-events: auto !important }')"
    )
    assert visitor.page.locator(".owed").evaluate("""(slot) => {
      const [box, badge] = [slot.getBoundingClientRect(), getComputedStyle(slot, "::after")];
      const [top, height] = [box.top + parseFloat(badge.top), parseFloat(badge.height)];
      const isUpper = slot.offsetTop + 20 < slot.parentNode.lastChild.offsetTop;
      const shows = (down) => document.elementFromPoint(box.left + 12, top + down) === slot;
      return isUpper && shows(1) && shows(height - 1);
    }""")


@pytest.mark.server_only
def test_the_longest_name_pushes_nothing_off_a_sheet(visit, server):
    ann, bob = visit(size=(360, 640)), visit()
    bob.page.evaluate("async () => (await pageModule('session.js')).changeName('W'.repeat(24))")
    ann.sit_at(stage(server, ann.cookie, bob.cookie, levels=[], **GONE_OUT))

    def fits():
        body = ann.dialog.locator(".sheet-body")
        expect(ann.dialog).to_contain_text("WWW")
        assert body.evaluate("(body) => body.scrollWidth - body.clientWidth") == 0
        ann.page.keyboard.press("Escape")

    expect(ann.dialog.locator(".total").last).to_be_in_viewport(ratio=1)
    fits()
    for sheet in ("Score sheet", "Player W"):
        ann.press(ann.button(sheet))
        fits()


@pytest.mark.server_only
def test_the_screens_pass_axe(visit):
    visitor = visit()
    visitor.check_accessibility()
    for address, button in (("custom", "Start"), ("friends", "Create table")):
        visitor.go(address)
        expect(visitor.button(button)).to_be_visible()
        visitor.check_accessibility()
    visitor.stage(**CROWDS["eight seats"])
    visitor.check_accessibility()
    for buttons in (["Deck"], ["Player"], ["Menu", "Settings"], ["Menu", "How to play"]):
        for button in buttons:
            visitor.press(visitor.button(button).first)
        visitor.check_accessibility()
        visitor.page.keyboard.press("Escape")


def test_axe_sees_a_page_that_is_not_painted(visit):
    visitor = visit()
    visitor.button("3 players").evaluate("(button) => button.style.cssText = 'color: #777; background: #888'")
    with pytest.raises(AssertionError, match="color-contrast"):
        visitor.check_accessibility()
