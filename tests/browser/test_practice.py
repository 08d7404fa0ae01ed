"""From the statistics, a review, a replay and the puzzles to a practice table, and back."""

import datetime

import pytest
from playwright.sync_api import expect

from rummy500.puzzles import choosing
from tests.browser.playing import Tapping
from tests.browser.visitor import PATIENCE_MS
from tests.history.past import past_game


def choose_anything(visitor):
    visitor.until(lambda: visitor.table and (visitor.table["practice"] or {}).get("stage") == "choosing")
    visitor.wait_for_turn()
    expect(visitor.button("Hint")).to_be_hidden()
    if visitor.view["phase"] == "draw":
        visitor.press(visitor.button("Stock"))
    else:
        visitor.press(visitor.held(visitor.hand_order()[-1]), visitor.button("Discard"))
    expect(visitor.dialog).to_contain_text("Your choice")


def test_a_habit_found_while_idle_leads_to_a_graded_position(visit, server):
    ann = visit()
    game = past_game(server, ann.cookie, levels=["easy"] * 4, skill="careless")
    ann.go("stats")
    expect(ann.button("Practise").first).to_be_visible(timeout=3 * PATIENCE_MS)  # a whole game is reviewed
    ann.press(ann.button("Practise").first)
    choose_anything(ann)
    ann.check_accessibility()
    ann.press(ann.dialog.get_by_role("button", name="Next position"))
    choose_anything(ann)
    ann.press(ann.link("Back to the statistics"))
    expect(ann.page.get_by_role("main")).to_contain_text("0 of 1 game")

    ann.go(f"review/{game}")
    ann.press(ann.button("Try again").first)
    choose_anything(ann)
    ann.press(ann.dialog.get_by_role("button", name="Play on"))
    expect(ann.button("Hint")).to_be_visible()


@pytest.mark.both_hosts
@pytest.mark.own_profiles
def test_a_puzzle_is_solved_on_the_table_shown_both_ways_and_remembered(visit):
    ann = visit(size=(360, 640))
    ann.page.clock.set_fixed_time(today := datetime.datetime(2027, 1, 4, 12))
    ann.press(ann.link("Puzzles"), ann.button("Next puzzle"))
    ann.wait_for_turn()
    for move in choosing.of_the_day(today.toordinal())[0].answers[0]:
        Tapping(ann).play(move)
    expect(ann.dialog.locator(".headline")).to_have_text("Solved")
    ann.press(ann.button("Show me"))
    expect(ann.dialog).to_contain_text("One guess of many")
    expect(ann.dialog.locator(".tabs button")).to_have_count(2)
    ann.check_accessibility()
    ann.go("puzzles")
    ann.page.reload()
    expect(ann.page.get_by_role("listitem", name="Solved")).to_have_count(1)


def test_a_replay_has_the_coach_rate_a_computers_move_and_can_be_played_on(visit, server):
    ann = visit(size=(360, 640))
    game = past_game(server, ann.cookie, levels=["easy"], hands=1, target=900)
    ann.go(f"record/{game}/1/0")
    while "Pip" not in ann.page.locator(".replay-caption").inner_text():
        ann.press(ann.button("Next move"))
    ann.press(ann.button("Ask the coach"))
    expect(ann.dialog).to_contain_text("The coach sees only what Pip saw")
    ann.check_accessibility()
    ann.press(ann.button("Try another move"))
    choose_anything(ann)
    ann.press(ann.link("Back to the replay"), ann.button("Play from here"))
    ann.until(lambda: ann.table["practice"]["stage"] == "playing_on")
