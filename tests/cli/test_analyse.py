import json
import re
from pathlib import Path

import pytest

from rummy500 import Game
from rummy500.rules.records.typed_position import read_typed_position
from tests.hard.positions import needs_kernel

GUIDE = Path(__file__).parents[2] / "docs/playing/real-cards.md"
CLEAN = """hand: 7H 7D KS 2C TD
pile: 3C 7S 9H
others: 5
melds: 4D 5D 6D; JS JH JC
my melds: AS AH AD
picked up: QH
"""
SHORT = "hand: 7H 7D KS\npile: 7S\nothers: 5\n"


@needs_kernel
def test_the_guides_position_gets_its_move_with_options_and_a_reason(run, tmp_path):
    typed, printed = re.findall("```(?:text|console)\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL)
    (file := tmp_path / "position.txt").write_text(typed, "utf-8")
    assert run("analyse", file).output.split() == printed.partition("\n")[2].split()
    advice = json.loads(run("analyse", "-", "--json", stdin=typed).output)
    assert advice["move"] == advice["options"][0]["moves"][0]
    assert advice["reason"]
    assert advice["position"] == read_typed_position(typed).to_json()


def test_each_line_lands_where_it_belongs():
    seen = read_typed_position(CLEAN + "scores: 120, -35\nstock: 9").to_json()
    assert (seen["pile"], seen["hand_sizes"], seen["stock_size"]) == (["3C", "7S", "9H"], [5, 5], 9)
    assert (seen["table_points"], seen["totals"], seen["known"]) == ([45, 45], [120, -35], [[], ["QH"]])
    assert (seen["phase"], seen["turn"]) == ("draw", 0)


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.upper().replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace(":", " ").replace(";", ",").encode("utf-8-sig"),
        "> " + CLEAN.replace("\n", "\n> "),
        "```\n" + CLEAN.replace("4D 5D 6D; ", "\n  6d 4d 5d\n  ") + "```",
        "# Sunday\nMy hand = 7♥, 7♦, K♠, 2♣ and 10♦\n\nThe discard pile: 3♣ 7♠ 9♥  # nine on top\n"
        "Opponent: 5 cards\n- Player 2's melds: 4♦, 5♦, 6♦ / J♠, J♥, J♣\n"
        "I melded A♠ A♥ A♦\nThey picked up the queen of hearts.",
    ],
)
def test_it_is_read_as_people_type_it(typed):
    assert read_typed_position(typed) == read_typed_position(CLEAN)


def test_a_turn_may_be_under_way():
    assert read_typed_position(SHORT + "drew: KS").phase == "play"
    view = read_typed_position("hand: 7H 7D 7S KS\npile:\nothers: 5\ntook: 7S KS")
    assert list(map(str, view.legal_moves())) == ["meld 7S 7H 7D"]


def test_the_json_of_a_view_is_a_position():
    view = Game.new(seed=1).play("draw").view(0)
    assert read_typed_position(json.dumps(view.to_json(), indent=1)) == view


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "starts with 'hand:'"),
        (SHORT + "melds: 7H 8H 9H", "7 of hearts"),
        (SHORT + "melds: 2C 3C 5C", "Line 4: 2C 3C 5C is not a meld"),
        (SHORT + "rules: jokers\nmelds: 2C 3C JK", "Line 5: That meld could be"),
        (SHORT + "picked up: 1X", "Line 4: '1X' is not a card"),
        (SHORT + "hand: 2C", "given twice"),
        (SHORT + "trumps: hearts", "no part of a position"),
        (SHORT + "player 3 melds: 2C 3C 4C", "2 players"),
        (SHORT + "took: KS", "could not play the king of spades"),
        (SHORT + "stock: 50", "59 cards in all"),
        (SHORT.replace("5", "5 4") + "picked up: 2C", "Say who"),
        (SHORT.replace("5", "lots"), "not a number of cards"),
        ("{" + "[" * 5000, "JSON"),
        (SHORT + "#" * 100_000, "at most 100 KB"),
    ],
    ids=lambda text: text[-20:],
)
def test_an_impossible_position_is_refused_with_its_cause(run, tmp_path, typed, cause):
    (file := tmp_path / "position.txt").write_text(typed)
    assert cause in " ".join(run("analyse", file, status=1).stderr.split())
