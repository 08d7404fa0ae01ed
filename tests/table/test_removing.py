import pytest

from rummy500.table.refusals import Refusal
from tests.table.hosting import ask, request, sit


def test_a_removed_game_is_neither_unfinished_nor_counted(store):
    kept, removed = (sit(store, "easy").scene.table.id for _ in range(2))
    request(store, "DELETE", f"tables/{removed}")
    assert [game["id"] for game in request(store, "GET", "session")["unfinished"]] == [kept]
    assert request(store, "GET", "records")["games"] == []


def test_a_game_that_has_finished_meanwhile_is_not_removed(store):
    ask(table := sit(store, "easy"), "resign")
    with pytest.raises(Refusal, match="has finished"):
        request(store, "DELETE", f"tables/{table.scene.table.id}")
    assert len(request(store, "GET", "records")["games"]) == 1
