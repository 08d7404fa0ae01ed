from collections import Counter
from random import Random

import pytest

from rummy500 import Rules
from rummy500.rules.model.shuffling import fresh_deck
from rummy500.table.play.grouping import melds_in


@pytest.mark.parametrize(
    ("hand", "melds"),
    [
        ("2S 9H KD", []),
        ("7S 4H 7D 5H 6H 7H", ["4H 5H 6H", "7S 7H 7D"]),
        ("5H 6H 7H 8H 9H TH", ["5H 6H 7H 8H 9H TH"]),
        ("AS KS QS 2S 3S", ["QS KS AS"]),
        ("JK 2C 2D JH KH 4S 5S 6S", ["4S 5S 6S", "JH JK KH"]),
        ("9S 9S 9H 9H 9D 9C", ["9S 9H 9D", "9S 9H 9C"]),
        ("JK JK", []),
    ],
)
def test_the_melds_hold_the_most_cards(hand, melds):
    assert sorted(map(" ".join, melds_in(Rules(), tuple(hand.split())))) == sorted(melds)


def test_the_house_rules_say_what_a_meld_is():
    hand = ("2S", "KS", "AS")
    assert melds_in(Rules(), hand) == ()
    assert melds_in(Rules(round_the_corner=True), hand) == (("KS", "AS", "2S"),)


@pytest.mark.parametrize("size", [7, 13, 30, 90])
def test_every_meld_is_legal_and_held(size):
    rules, chance = Rules.preset("jokers"), Random(size)
    for _ in range(30):
        hand = tuple(chance.sample(fresh_deck(rules, 8), size))
        melds = melds_in(rules, hand)
        assert Counter(sum(melds, ())) <= Counter(hand)
        assert all(rules.shapes.placings((), meld) for meld in melds)
