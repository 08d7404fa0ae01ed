"""Whole hands and a whole game, through the page alone."""

import random
import re

import pytest
from playwright.sync_api import expect

from rummy500 import Rules
from rummy500.rules.model.shuffling import fresh_deck
from tests.browser.playing import Dragging, Tapping, Typing
from tests.history.past import past_game
from tests.support.stage import deck_with

# Three turns that between them take, draw, meld, lay off and go out.
BUSY_START = deck_with("4H 5H 9C 9D 9S KS 2D", "QS QH 2C 3S 8D JC TD", pile="6H", stock="AC 8C 5S 7H")


def shuffled(rules, seats):
    deck = list(fresh_deck(rules, seats))
    random.Random(seats).shuffle(deck)
    return deck


def check_scores_shown(visitor):
    """The sheet shows every seat's score and total, as the server reckoned them."""
    blocks = visitor.dialog.locator(".score-line")
    expect(blocks).to_have_count(len(visitor.table["seats"]))
    shown = [
        tuple(map(int, re.findall(r"-?\d+", text.replace("−", "-"))[-2:]))
        for text in blocks.all_inner_texts()
    ]
    scores = [seat["score"] for seat in visitor.table["result"]["seats"]]
    assert sorted(shown) == sorted(zip(scores, visitor.view["totals"], strict=True))


@pytest.mark.parametrize(
    ("way", "options"),
    [
        (Tapping, {"size": (360, 640), "touch": True, "motion": True}),
        (Dragging, {"size": (1440, 900)}),
        (Typing, {"size": (1440, 900)}),
    ],
)
def test_a_hand_is_played_in_each_way(visit, way, options):
    visitor = visit(**options).stage(deck=BUSY_START, levels=["easy"])
    player = way(visitor)
    assert player.finish_hand() == {"draw", "take", "meld", "layoff", "discard"}
    check_scores_shown(visitor)
    player.press(visitor.button("Next hand"))
    expect(visitor.page.get_by_role("heading", level=1)).to_contain_text("Hand 2")


@pytest.mark.own_profiles
def test_the_daily_is_played_to_its_end_and_play_again_deals_at_random(visit, server):
    visitor = visit(touch=True)
    past_game(server, visitor.cookie, mode="daily", date="2026-03-14", hands=4)
    visitor.page.clock.set_fixed_time("2026-03-14T12:00:00")
    visitor.press(visitor.button("Quick 250"))
    visitor.until(lambda: visitor.table)
    assert visitor.table["date"] == "2026-03-14"
    while True:
        Tapping(visitor).finish_hand()
        if visitor.table["status"] == "over":
            break
        visitor.press(visitor.button("Next hand"))
        visitor.until(lambda: not visitor.table["result"])

    assert max(visitor.view["totals"]) >= 250
    if visitor.table["winners"] == [0]:
        visitor.press(visitor.dialog.get_by_text("The last hand"))
    check_scores_shown(visitor)
    expect(visitor.dialog).to_have_accessible_name(
        "You win" if visitor.table["winners"] == [0] else re.compile("wins")
    )
    visitor.check_accessibility()
    visitor.press(visitor.dialog.get_by_role("button", name="Score sheet"))
    expect(visitor.dialog.get_by_role("row")).to_have_count(visitor.view["hand_number"] + 1)
    visitor.page.keyboard.press("Escape")
    visitor.press(visitor.button("Play again"))
    visitor.until(lambda: visitor.table["mode"] == "quick")
    assert (visitor.table["date"], visitor.view["totals"]) == (None, [0, 0])


@pytest.mark.parametrize(
    ("preset", "switches", "seats"), [("jokers", {"hand_size": 5}, 8), ("home", {"partners": True}, 4)]
)
def test_a_hand_is_played_by_other_rules(visit, preset, switches, seats):
    deck = shuffled(Rules.preset(preset, **switches), seats)
    visitor = visit(touch=True).stage(
        preset=preset, switches=switches, deck=deck, levels=["medium"] * (seats - 1)
    )
    assert "discard" in Tapping(visitor).finish_hand()
    check_scores_shown(visitor)
    if "partners" in switches:
        expect(visitor.dialog.get_by_text("partner")).to_have_count(1)
        assert visitor.view["totals"][:2] == visitor.view["totals"][2:]


def test_the_lesson_marks_each_step_and_leads_to_a_real_game(visit):
    visitor = visit(size=(360, 640), touch=True)
    visitor.press(visitor.button("Learn"))
    visitor.until(lambda: visitor.table)
    while not visitor.table["result"]:
        visitor.wait_for_turn()
        expect(visitor.bubble).to_be_visible()
        expect(visitor.page.locator(".suggested").first).to_be_visible()
        Tapping(visitor).play(visitor.table["lesson"]["move"])
        visitor.until(lambda: visitor.table["lesson"] or visitor.table["result"])
    visitor.press(visitor.button("Play a real game"))
    visitor.until(lambda: visitor.table["mode"] == "easy")
