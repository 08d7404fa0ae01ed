"""What each control does, and what it says when it cannot."""

import hashlib
import re

import pytest
from playwright.sync_api import expect

from tests.browser.crowds import meld
from tests.browser.playing import drag
from tests.support.stage import deck_with


def position(hand, pile="JH", stock="6C 7C 2D 3D", melds=(), phase="draw"):
    hands = [hand.split(), ["3S", "8D", "JC", "TC"]]
    return {
        "hands": hands,
        "pile": pile.split(),
        "stock": stock.split(),
        "melds": list(melds),
        "phase": phase,
    }


def moves_of(visitor):
    return [move for seat, move, _ in visitor.view["moves"] if seat == 0]


def test_the_pile_shows_what_can_be_taken_and_undo_gives_it_back(visit):
    visitor = visit().stage(position=position("9C 9D KS 2C", pile="JH 9S 4D 6H"))
    expect(visitor.in_pile("9S")).to_have_accessible_name(re.compile("can be taken"))
    visitor.press(visitor.in_pile("JH"))
    expect(visitor.bubble).to_have_text(visitor.table["options"]["takes"][0]["why"])

    visitor.press(visitor.in_pile("9S"))
    expect(visitor.bubble.get_by_role("img")).to_have_accessible_name(
        "9 of spades, 9 of diamonds, 9 of clubs"
    )
    expect(visitor.page.locator(".coming")).to_have_count(3)
    assert moves_of(visitor) == []
    visitor.press(visitor.in_pile("9S"))
    expect(visitor.held("9S")).to_have_accessible_name(re.compile("owed"))

    visitor.press(visitor.held("KS"), visitor.button("Discard"))
    expect(visitor.bubble).to_contain_text("9 of spades")
    visitor.press(visitor.button("Undo"))
    expect(visitor.in_pile("9S")).to_be_visible()
    assert moves_of(visitor) == []


def test_a_double_tap_plays_once(visit):
    visitor = visit(motion=True).stage(position=position("9C 9D KS 2C", pile="JH 9S 4D"))
    visitor.select("KS")
    visitor.in_pile("9S").click(click_count=3)
    expect(visitor.held("9S")).to_be_visible()
    visitor.press(visitor.button("Undo"))
    expect(visitor.in_pile("9S")).to_be_visible()
    visitor.button("Stock").dblclick()
    expect(visitor.held("6C")).to_have_accessible_name(re.compile("new"))
    expect(visitor.bubble).to_have_count(0)
    assert moves_of(visitor) == ["draw"]


def test_a_double_tap_never_acts_on_what_its_first_half_uncovered(visit):
    visitor = visit(size=(360, 640)).stage(position=position("9C KS 2C", phase="play"))
    visitor.select("KS")
    visitor.press(visitor.button("Menu"))
    visitor.button("Close").dblclick()
    visitor.press(visitor.button("Menu"))
    visitor.button("Resign").dblclick(position={"x": 280, "y": 24})
    visitor.press(visitor.button("Keep playing"), visitor.button("Moves"))
    expect(visitor.dialog).to_contain_text("Nobody has moved yet")
    assert visitor.table["status"] == "playing"


def test_a_new_meld_may_be_dropped_on_an_old_one(visit):
    visitor = visit().stage(
        position=position("9C 9D 9H 2C", melds=[meld("4C 5C 6C", 1)], stock="AS", phase="play")
    )
    visitor.select("9C 9D 9H")
    drag(visitor.page, visitor.held("9C"), visitor.meld(1))
    expect(visitor.meld(2)).to_have_accessible_name(re.compile("^9 of hearts"))


def test_a_card_dragged_along_the_hand_stays_there_while_the_computer_moves(visit):
    visitor = visit(speed="slow").stage(position=position("9C KS 2C 4D", phase="play"))
    visitor.press(visitor.held("KS"), visitor.button("Discard"))
    expect(visitor.held("KS")).to_have_count(0)
    drag(visitor.page, visitor.held("9C"), visitor.held("4D"), meanwhile=visitor.wait_for_turn)
    assert visitor.hand_order() == ["9C", "4D", "2C"]


@pytest.mark.own_profiles
def test_a_tap_while_the_computer_moves_only_skips_ahead(visit):
    visitor = visit(motion=True, speed="slow").stage(position=position("9C KS 2C", phase="play"))
    visitor.page.clock.install()
    visitor.page.clock.pause_at("2100-01-01")
    visitor.press(visitor.held("KS"), visitor.button("Discard"))
    visitor.until(lambda: visitor.table["options"] and moves_of(visitor))
    expect(visitor.prompt).to_contain_text("’s turn")
    visitor.page.evaluate("document.body.click()")
    visitor.button("Stock").click(force=True)
    expect(visitor.prompt).to_contain_text("Your turn: draw")
    assert moves_of(visitor) == ["discard KS"]


def test_a_play_with_two_meanings_is_picked_from_pictures(visit):
    melds = [meld("7S 7H 7D", 1), meld("4C 5C 6C", 1)]
    hand = position("5H 6H JK 7C KS 2D", stock="AS", melds=melds, phase="play")
    visitor = visit().stage(preset="jokers", position=hand)
    visitor.select("7C")
    expect(visitor.page.locator(".meld.fits")).to_have_count(2)
    visitor.press(
        visitor.button("Lay off"), visitor.dialog.get_by_role("button", name="6 of clubs, 7 of clubs")
    )
    expect(visitor.meld(2)).to_have_accessible_name(re.compile("You played 7 of clubs"))
    visitor.select("5H 6H JK")
    visitor.press(visitor.button("Meld"), visitor.dialog.get_by_role("button", name="Joker as 7 of hearts"))
    expect(visitor.meld(3)).to_have_accessible_name(
        re.compile("^5 of hearts, 6 of hearts, Joker as 7 of hearts")
    )


def test_house_rules_are_explained_when_they_matter(visit):
    melds = [meld("7S 7H 7D", 1), meld("4C 5C 6C", 1)]
    visitor = visit().stage(preset="home", position=position("3C", stock="", melds=melds))
    expect(visitor.bubble).to_contain_text("Drawing from it ends the hand")
    visitor.press(visitor.button("Stock"), visitor.button("Keep playing"), visitor.in_pile("JH"))
    expect(visitor.bubble).to_contain_text("cannot go straight back")
    visitor.press(visitor.button("Undo"))
    expect(visitor.in_pile("JH")).to_be_visible()
    assert moves_of(visitor) == []

    visitor.stage(preset="home", position=position("3C", stock="AS", melds=melds, phase="play"))
    visitor.press(visitor.held("3C"), visitor.button("Lay off"))
    expect(visitor.page.locator(".bubble.refusal")).to_contain_text("discard")
    visitor.press(visitor.button("Menu"), visitor.button("How to play"))
    expect(visitor.dialog).to_contain_text("Your last card must be discarded")
    expect(visitor.dialog).to_contain_text("take the top discard without playing it")


def test_the_order_of_the_hand_lasts_through_moves_and_reloads(visit):
    visitor = visit(size=(1440, 900)).stage(position=position("KS 2C 9D 4S 9C", stock="5S 2D 3D"))
    assert visitor.hand_order() == ["4S", "KS", "9D", "2C", "9C"]
    visitor.press(visitor.button("Stock"))
    expect(visitor.held("5S")).to_be_visible()
    assert visitor.hand_order() == ["4S", "5S", "KS", "9D", "2C", "9C"]
    visitor.page.keyboard.press("s")
    assert visitor.hand_order() == ["2C", "4S", "5S", "9C", "9D", "KS"]

    drag(visitor.page, visitor.held("KS"), visitor.held("2C"))
    visitor.held("9D").focus()
    visitor.page.keyboard.press("Shift+ArrowLeft")
    expect(visitor.held("9D")).to_be_focused()
    expect(visitor.group("Your hand").get_by_role("button", pressed=True)).to_have_count(0)
    visitor.press(visitor.held("4S"), visitor.group("Discard pile"))
    visitor.until(lambda: "discard 4S" in moves_of(visitor))
    expect(visitor.held("4S")).to_have_count(0)
    assert visitor.hand_order() == ["KS", "2C", "5S", "9D", "9C"]
    visitor.page.reload()
    visitor.wait_for_turn()
    assert visitor.hand_order() == ["KS", "2C", "5S", "9D", "9C"]


def test_of_two_twins_the_chosen_one_leaves(visit):
    hands = [["9C", "KS", "9C"], *([card] for card in ("2S", "3S", "4D", "5D"))]
    table = {"hands": hands, "stock": ["AS", "AH", "AD", "AC", "QS"], "phase": "play"}
    visitor = visit().stage(position=table, levels=["easy"] * 4)
    visitor.held("KS").focus()
    visitor.page.keyboard.press("Shift+ArrowRight")
    assert visitor.hand_order() == ["9C", "KS", "9C"]
    visitor.press(visitor.held("9C").first, visitor.button("Discard"))
    expect(visitor.held("9C")).to_have_count(1)
    assert visitor.hand_order() == ["KS", "9C"]


def test_the_keyboard_keeps_its_focus_and_moves_are_announced(visit):
    visitor = visit().stage(position=position("9C KS 2C", phase="play"))
    for key in ("ArrowRight", "Enter", "d"):
        visitor.page.keyboard.press(key)
    expect(visitor.held("KS")).to_have_count(0)
    expect(visitor.held("2C")).to_be_focused()
    log = visitor.page.get_by_role("log")
    expect(log).to_contain_text("You discarded King of spades")
    expect(log).to_contain_text(f"{visitor.table['seats'][1]['name']} drew from the stock")
    visitor.press(visitor.button("Moves"))
    expect(visitor.dialog.get_by_role("listitem")).to_have_count(2)


def test_the_moves_sheet_lists_the_whole_hand(visit):
    deck = deck_with("", "", stock="AS 2H 3D 4C 5S 6H")
    moves = [move for card in deck[15:21] for move in ("draw", f"discard {card}")]
    visitor = visit().stage(deck=deck, moves=moves)
    visitor.press(visitor.button("Moves"))
    expect(visitor.dialog.get_by_role("listitem")).to_have_count(6)


def test_a_comma_stays_on_the_line_of_its_card(visit):
    tops = visit().page.evaluate("""async () => {
      const { prose } = await pageModule("ui/pictures.js");
      const narrow = document.body.appendChild(document.createElement("p"));
      narrow.style.width = "1px";
      narrow.append(...prose("10♦, then"));
      const chip = narrow.querySelector(".chip");
      const comma = new Range();
      comma.setStart(chip.nextSibling, 0);
      comma.setEnd(chip.nextSibling, 1);
      return [chip, comma].map((part) => part.getBoundingClientRect().top);
    }""")
    assert abs(tops[0] - tops[1]) < 8


def test_a_hint_marks_a_move_and_plays_nothing(visit):
    visitor = visit().stage(position=position("QC QD QS KS", stock="", phase="play"))
    visitor.press(visitor.button("Hint"))
    expect(visitor.bubble).to_contain_text("Meld")
    expect(visitor.group("Your hand").get_by_role("button", name="suggested")).to_have_count(3)
    assert visitor.table["hinted"]
    assert moves_of(visitor) == []


@pytest.mark.both_hosts
def test_a_hint_names_its_move_and_one_tap_compares_the_options_and_rates_the_selection(visit):
    where = {"stock": "6C 9D 7S 4S 6H 2C", "phase": "play"}
    visitor = visit().stage(position=position("KH 3D 7C 9S", pile="AH QH 5C TD", **where))
    visitor.select("KH")
    visitor.press(visitor.button("Hint"))
    expect(visitor.bubble.locator("b")).to_contain_text("Discard the")
    visitor.press(visitor.button("Show me"))
    expect(visitor.dialog.locator(".replay-caption")).to_contain_text("You discarded")
    visitor.page.keyboard.press("Escape")
    visitor.press(visitor.button("Options"))
    best, own = visitor.dialog.locator(".options").first, visitor.dialog.locator("section")
    expect(best.get_by_role("listitem")).to_have_count(3)
    expect(own).to_contain_text("points worse")
    expect(own).to_contain_text("It is better to")
    visitor.check_accessibility()
    assert moves_of(visitor) == []


def test_the_fingerprint_shown_first_matches_the_deck_shown_last(visit):
    deck = deck_with("AS 2S 3S 4S 5S 6S 7S", "", stock="8S")
    visitor = visit().stage(deck=deck, moves=["draw"])
    visitor.press(visitor.button("Deck"))
    fingerprint = visitor.dialog.locator("code").inner_text()
    expect(visitor.dialog.get_by_role("textbox")).to_have_count(0)
    visitor.page.keyboard.press("Escape")
    visitor.select("AS 2S 3S 4S 5S 6S 7S 8S")
    visitor.press(visitor.button("Meld"), visitor.dialog.get_by_role("button", name="Check the deal"))
    line = visitor.dialog.get_by_role("textbox").input_value()
    assert hashlib.sha256(line.encode()).hexdigest() == fingerprint
    assert tuple(line.split()[1:]) == deck
