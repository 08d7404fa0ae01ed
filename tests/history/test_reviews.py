"""Reviews as the page gets them."""

import json

import pytest

from rummy500 import Record
from rummy500.api.slices import Slices
from rummy500.coach import review
from rummy500.history import reviews
from rummy500.table import limits
from tests.history.past import past_game


@pytest.fixture
def game(server, ann, bob):
    return past_game(server, ann.cookie, bob.cookie, levels=["easy"] * 3, skill="easy", hands=2, target=900)


@pytest.fixture
def text(ann, game):
    return ann.http.get(f"/api/records/{game}/text").content


def last_line(response):
    return json.loads(response.text.splitlines()[-1])


def answer_of(work):
    return json.loads([*Slices(work)][-1])


def coachs_own(text, seat, hands=slice(None)):
    record = Record.read(text)
    played = [(games[0], hand.moves) for games, hand in zip(record.positions(), record.hands, strict=True)]
    return review(played[hands], seat).to_json()


def test_a_player_gets_the_review_of_their_own_seat_only(bob, game, text):
    answer = last_line(bob.http.get(f"/api/records/{game}/review?seat=0"))
    assert (answer["seat"], answer["finished"], answer["game"]["unfinished"]) == (1, [1, 2], True)
    assert answer["review"] == coachs_own(text, 1)


def test_one_hand_of_a_file_can_be_reviewed_for_any_seat(cy, text):
    def ask(seat):
        return last_line(cy.http.post(f"/api/records/file/review?hand=2&seat={seat}", content=text))

    assert ask(4)["review"] == coachs_own(text, 4, slice(1, 2))
    assert ask(5)["error"]["message"] == "There is no seat 5 among 5 players."


def test_a_game_too_long_to_review_can_be_reviewed_by_the_hand(text, monkeypatch):
    record = Record.read(text)
    monkeypatch.setattr(limits, "REVIEWED_MOVES", len(record.hands[0].moves))
    assert answer_of(reviews.review(record, 0, 1))["review"]["hands"][0]["hand"] == 1
    whole = answer_of(reviews.review(record, 0, None))
    assert (whole["review"], "one hand at a time" in whole["problem"]) == (None, True)
