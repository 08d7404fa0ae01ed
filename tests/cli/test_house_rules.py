"""The house rules in `rummy500 play`."""

import re

import pytest

from rummy500 import Record, Rules
from rummy500.rules.records import RecordedHand
from tests.support.stage import deck_with

MELDED = ("draw", "meld 4H 5H 6H", "discard 9D", "draw")


@pytest.fixture
def resume(run, data_folder):
    def resume(rules, hands, moves, lines, stock="3C 3D 2S"):
        hand = RecordedHand(deck_with(*hands, pile="8S", stock=stock, rules=rules), moves)
        levels = " ".join(["person", *["medium"] * (len(hands) - 1)])
        (folder := data_folder / "unfinished").mkdir(parents=True)
        (folder / "game.rummy").write_text(
            str(Record(rules, "ABC"[: len(hands)], [hand], tags={"levels": levels}))
        )
        return re.sub(r"\s+", " ", run("play", lines=lines).stdout)

    return resume


@pytest.mark.parametrize(
    ("card", "answer", "outcome"),
    [
        ("7H", "1", "You called Rummy with 7♥ on meld 1"),
        ("7H", "rummy\n1", "You called Rummy with 7♥ on meld 1"),
        ("KC", "r 1", "That was your try for this discard. Medium 2 "),
        ("KC", "what\n", "or Enter to pass: Medium 2 "),
    ],
)
def test_the_player_is_asked_whether_or_not_the_card_fits(resume, card, answer, outcome):
    hands = ("4H 5H 6H 9D", "7H KC", "")
    printed = resume(Rules(rummy_call=True), hands, (*MELDED, f"discard {card}"), [answer])
    assert "Rummy? A meld's number for the" in printed
    assert outcome in printed


def test_the_next_player_calls_at_the_usual_prompt_and_is_not_told_of_the_fit(resume):
    printed = resume(Rules(rummy_call=True), ("4H 5H 6H 9D", "7H"), (*MELDED, "discard 7H"), ["r", "1"])
    assert "take 1 (7♥)? · rummy MELD" in printed
    assert "You called Rummy with 7♥ on meld 1" in printed


def test_a_swap_an_opening_a_floater_and_the_bonus(resume):
    rules = Rules(hand_size_for_two=5, jokers=1, joker_swap=True, floating=True, opening=30, out_bonus=25)
    lines = ["d", "m 9h jk jh", "swap 10h", "l qh kh", "l jk", "1", "rules", "d", "d 3d"]
    printed = resume(rules, ("9H JK JH TH QH", "2C 4D 6S 8C TD"), (), lines, stock="KH 3C 3D")
    assert "To open, your plays in one turn must add up to 30 points." in printed
    assert "swap 1 10♥" in printed
    assert "Hand empty: you are floating" in printed
    assert "The player who goes out scores 25 extra points." in printed
    assert "Table Held Bonus Score Total Left in hand You 64 0 25 +89 89" in printed


def test_a_last_card_that_fits_nothing_is_not_said_to_float(resume):
    rules = Rules(hand_size_for_two=5, floating=True)
    printed = resume(rules, ("4H 5H 6H 7H 8H", ""), (), ["d", "m 4h 5h 6h 7h 8h"], stock="KC 3C")
    assert "Discard your last card to go out. Only a discard ends the hand." in printed
