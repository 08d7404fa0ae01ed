"""From the statistics and a review to a practice table, and back."""

from playwright.sync_api import expect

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
