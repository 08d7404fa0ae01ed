"""Several people around one screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import name_of
from tests.support.stage import deck_with

ANN, BEN = "4H 5H 6H 7H KC JD 9S", "2S 4S 6S 8S TS QS 3D"


def assert_covered(visitor, name, hidden):
    expect(visitor.button(f"Hold to show {name}’s hand")).to_be_visible()
    assert (visitor.view["hand"], visitor.table["order"], visitor.hand_order()) == ([], [], [])
    page = visitor.page.inner_html("body")
    assert [card for card in hidden.split() if name_of(card) in page or f'"{card}' in page] == []


@pytest.mark.both_hosts
def test_the_cover_hides_each_hand_and_lets_anyone_call(visit):
    family = visit((360, 640))
    deck = deck_with(ANN, BEN, "", pile="8D", stock="3C")
    family.stage(
        levels=("here", "here"),
        names=("Ann", "Ben", "Cy"),
        switches={"rummy_call": True},
        deck=deck,
        moves=("draw", "meld 4H 5H 6H"),
    )
    family.uncover("Ann")
    family.press(family.held("7H"), family.button("Discard"))
    expect(family.button("Hold to show Ben")).to_be_visible()
    family.press(*[family.button("Hold to show Ben")] * 3)
    family.page.wait_for_timeout(600)
    assert_covered(family, "Ben", f"KC JD 9S 3C {BEN}")
    expect(family.group("Since your last turn")).to_contain_text("Ann melded")
    family.press(family.button("Rummy!"), family.dialog.get_by_role("button", name="Cy"), family.meld(1))
    expect(family.meld(1)).to_have_accessible_name(re.compile("Cy played 7 of hearts"))
    family.uncover("Ben")
    expect(family.held("QS")).to_be_visible()
    family.page.reload()
    assert_covered(family, "Ben", f"KC JD 9S 3C {BEN}")


def test_the_form_seats_a_person_and_remembers_the_name(visit):
    family = visit((360, 640))
    family.go("custom")
    family.page.get_by_label("Player 2").select_option("here")
    family.page.get_by_label("Name for seat 2").fill("Gran")
    family.press(family.button("Start"))
    expect(family.button("Hold to show Player 1")).to_be_visible()
    expect(family.button("Player Gran")).to_be_visible()
    family.check_accessibility()
    family.go("custom")
    expect(family.page.get_by_label("Name for seat 2")).to_have_value("Gran")
