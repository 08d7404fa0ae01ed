from dataclasses import replace

import pytest

from rummy500.table.storage.memory import MemoryStore
from tests.table.conftest import AsJson
from tests.table.hosting import ask, request, sit


def end(store, mode, won, hinted=False, **body):
    table = sit(store, mode, **body)
    game = table.scene.table.id
    if not won:
        ask(table, "resign")
        return game
    store.change(
        game, lambda old: replace(old.with_seat(0, done=True, hinted=hinted), status="over", winners=(0,))
    )
    return game


def next_opponent(store):
    return request(store, "GET", "session")["next_opponent"]


def test_the_next_opponent_is_above_the_strongest_beaten(store):
    end(store, "easy", won=False)
    end(store, "custom", won=True, setup={"seats": ["tough", "easy"]})
    assert next_opponent(store) == "easy"
    end(store, "medium", won=True)
    end(store, "easy", won=True)
    assert next_opponent(store) == "sharp"
    end(store, "hard", won=True)
    assert next_opponent(store) == "hard"


@pytest.mark.parametrize("how", ["records", "records/{game}"])
def test_beaten_stays_beaten_when_the_games_are_deleted(store, how):
    request(store, "DELETE", how.format(game=end(store, "medium", won=True)))
    assert (next_opponent(store), request(store, "GET", "ladder")["beaten"]) == ("sharp", ["medium"])


@pytest.mark.parametrize(
    ("mode", "details", "level"),
    [
        ("custom", {"setup": {"seats": ["tough"], "switches": {"target": 100}}}, "tough"),
        ("quick", {}, "medium"),
        ("casual", {"target": 100}, "casual"),
    ],
)
def test_a_short_game_counts_on_the_ladder(store, mode, details, level):
    game = end(store, mode, won=True, **details)
    assert store.table(game).rules.target < 500
    assert request(store, "GET", "ladder")["rungs"][level]["wins"] == 1


def test_the_ladder_has_the_record_against_each_level(store):
    for won, hinted in [(True, True), (True, False), (False, False)]:
        end(store, "casual", won, hinted)
    ladder = request(store, "GET", "ladder")
    assert ladder["next"] == "medium"
    assert ladder["rungs"].pop("casual") == {"wins": 2, "losses": 1, "hinted_wins": 1}
    assert list(ladder["rungs"].values()) == [{"wins": 0, "losses": 0, "hinted_wins": 0}] * 5


def test_the_home_screen_reads_no_more_after_many_games():
    store = MemoryStore(values := AsJson())

    def bytes_read_after(games):
        for _ in range(games):
            end(store, "easy", won=True)
        values.read.clear()
        assert next_opponent(store) == "casual"
        return sum(values.read.values())

    assert bytes_read_after(10) == bytes_read_after(60)
