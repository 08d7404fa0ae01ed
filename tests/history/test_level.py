"""A player's level. `benchmarks.levels` shows how often it is right."""

import pytest

from rummy500 import coach
from rummy500.bots.levels import LEVELS
from rummy500.history import level
from rummy500.table.storage.findings import Findings
from rummy500.table.storage.memory import MemoryStore
from tests.table.hosting import PLAYER, request
from tests.table.test_practice import played


def hands(count, losses, habit="feeding"):
    return [Findings(1, coach.VERSION, [[0, habit, lost] for lost in losses], 20, 2)] * count


def test_more_lost_never_means_a_higher_level_and_every_level_is_reached():
    found = [
        level.estimate(hands(30 - lossy, []) + hands(lossy, [9] * 14))["level"] for lossy in range(30, -1, -1)
    ]
    assert found == sorted(found, key=list(LEVELS).index)
    assert set(found) == set(LEVELS)


def test_doubt_shrinks_with_more_hands():
    few, many = (level.estimate(hands(count, [9] * 8) + hands(count, [])) for count in (5, 300))
    assert few["lowest"] != few["highest"]
    assert many["lowest"] == many["highest"] == few["level"]


def test_it_names_the_habit_that_parts_the_player_from_the_next_level():
    found = level.estimate(hands(10, [9] * 4, "early_meld"))
    assert list(LEVELS).index(found["next"]["level"]) == list(LEVELS).index(found["level"]) + 1
    assert (found["next"]["habit"], found["has_puzzles"]) == ("early_meld", True)
    assert level.estimate(hands(10, []))["next"] is None


@pytest.mark.parametrize("hinted", [False, True])
def test_it_waits_for_enough_hands_without_hints(hinted, monkeypatch):
    game = played(store := MemoryStore(), hinted=hinted)
    for hand in range(1, (count := store.result(PLAYER, game).tally.own_hands) + 1):
        review = {"hand": hand, "version": coach.VERSION, "mistakes": [], "decisions": 9, "players": 5}
        store.keep_review(PLAYER, game, review)
    assert request(store, "GET", "coaching")["level"]["estimate"] is None
    monkeypatch.setattr(level, "FEWEST_HANDS", count)
    found = request(store, "GET", "coaching")["level"]
    assert (found["hands"], found["hinted"], found["estimate"] is None) == (
        count * (not hinted),
        hinted,
        hinted,
    )
