"""Reviews as the page gets them. Tables of five need no compiler, which keeps these quick."""

import asyncio
from contextlib import closing

import pytest

from rummy500 import Record
from rummy500.coach import review
from rummy500.tables import limits, reviews
from rummy500.tables.thinking import Thinking
from tests.history.past import past_game


@pytest.fixture
def game(server, ann, bob):
    return past_game(server, ann.cookie, bob.cookie, levels=["easy"] * 3, skill="easy", hands=2, target=900)


@pytest.fixture
def text(ann, game):
    return ann.http.get(f"/api/records/{game}/text").content


def coachs_own(text, seat, hands=slice(None)):
    record = Record.read(text)
    played = [(games[0], hand.moves) for games, hand in zip(record.positions(), record.hands, strict=True)]
    return review(played[hands], seat).to_json()


def test_a_player_gets_the_review_of_their_own_seat_only(bob, game, text):
    answer = bob.http.get(f"/api/records/{game}/review?seat=0").json()
    assert (answer["seat"], answer["finished"], answer["game"]["unfinished"]) == (1, [1, 2], True)
    assert answer["review"] == coachs_own(text, 1)


def test_one_hand_of_a_file_can_be_reviewed_for_any_seat(cy, text):
    def ask(seat):
        return cy.http.post(f"/api/records/file/review?hand=2&seat={seat}", content=text).json()

    assert ask(4)["review"] == coachs_own(text, 4, slice(1, 2))
    assert ask(5)["error"]["message"] == "There is no seat 5 among 5 players."


def test_a_review_says_that_it_waits_for_the_compiler(text, monkeypatch):
    with closing(Thinking()) as thinking:
        monkeypatch.setattr(thinking, "is_cold", lambda players: True)
        answer = asyncio.run(reviews.review(thinking, Record.read(text), None, None))
    assert (answer["review"], answer["finished"]) == (None, [1, 2])


def test_a_game_too_long_to_review_can_be_reviewed_by_the_hand(text, monkeypatch):
    record = Record.read(text)
    monkeypatch.setattr(limits, "REVIEWED_MOVES", len(record.hands[0].moves))
    with closing(Thinking()) as thinking:
        assert asyncio.run(reviews.review(thinking, record, 0, 1))["review"]["hands"][0]["hand"] == 1
        whole = asyncio.run(reviews.review(thinking, record, 0, None))
    assert (whole["review"], "one hand at a time" in whole["problem"]) == (None, True)
