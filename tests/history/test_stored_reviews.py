"""Stored reviews and practice, where a server's players and limits bear on them."""

import json

import pytest
from sqlalchemy import select

from rummy500.bots.kernel.running import KernelError
from rummy500.coach.judge import Judge
from rummy500.store import schema
from rummy500.table.refusals import Refusal
from rummy500.table.storage.findings import Findings
from rummy500.table.storage.memory import MemoryStore
from tests.hard.positions import without_kernel
from tests.history.party import asked
from tests.history.past import past_game
from tests.table.hosting import finish, sit

TABLE = {"levels": ["easy"], "skill": "careless"}


def review_all(person, game):
    while json.loads(person.http.post(f"/api/records/{game}/review/next", json={}).text.splitlines()[-1])[
        "left"
    ]:
        pass
    return person.http.get("/api/coaching").json()


def reviewed_seats(server, game):
    with server.stored() as (database, _), database.reading() as connection:
        return set(connection.scalars(select(schema.reviews.c.seat).filter_by(game=game)))


def test_each_seat_has_its_own_reviews_which_move_and_go_with_its_player(server, ann, bob, cy):
    game = past_game(server, ann.cookie, bob.cookie, **TABLE)
    hers = review_all(ann, game)
    assert bob.http.get("/api/coaching").json()["waiting"] == [game]
    his = review_all(bob, game)
    assert (hers["games"], his["games"], hers == his) == (1, 1, False)
    for path in ("review/next", "practice?hand=1&move=0"):
        assert cy.post(f"records/{game}/{path}")["error"]["code"] == "no_table"

    bob.post("player/carry", token=cy.post("player/link")["url"].rpartition("/")[2])
    assert cy.http.get("/api/coaching").json() == his
    ann.http.delete(f"/api/records/{game}")
    assert reviewed_seats(server, game) == {1}
    cy.http.delete(f"/api/records/{game}")
    assert reviewed_seats(server, game) == set()


def test_a_new_practice_table_closes_the_last(server, ann, bob):
    game = past_game(server, ann.cookie, bob.cookie, **TABLE)
    tab = ann.join(ann.post(f"records/{game}/practice?hand=1&move=0")["id"])
    assert [seat["level"] for seat in tab.table["seats"]] == [None, "medium", "easy"]
    tab.move("draw")
    assert tab.do("grade")["then"] is None
    ann.post(f"records/{game}/practice?hand=1&move=0")
    assert tab.close_code() == 4404


def short_game(store):
    return finish(sit(store, "custom", setup={"seats": ["easy"], "switches": {"target": 50}})).id


def test_a_review_that_meets_a_trap_is_refused_and_can_be_asked_again(monkeypatch):
    def fail(*_):
        raise KernelError("It trapped.")

    game = short_game(store := MemoryStore())
    with monkeypatch.context() as patch, pytest.raises(Refusal, match="Ask again"):  # noqa: PT012
        patch.setattr(Judge, "worth_of_deal", fail)
        asked(store, "GET", f"records/{game}/review")
    assert (store.reviews("ann", game), asked(store, "GET", "coaching")["waiting"]) == ([], [game])
    asked(store, "GET", f"records/{game}/review")
    assert asked(store, "GET", "coaching")["waiting"] == []


@without_kernel()
def test_without_the_kernel_a_review_says_what_it_needs_and_none_is_awaited():
    game = short_game(store := MemoryStore())
    with pytest.raises(Refusal, match="64-bit system, or the static site"):
        asked(store, "GET", f"records/{game}/review")
    assert asked(store, "GET", "coaching")["waiting"] == []
    assert not asked(store, "GET", "session")["has_kernel"]


def test_a_review_stored_by_an_earlier_coach_is_made_again():
    game = short_game(store := MemoryStore())
    asked(store, "GET", f"records/{game}/review")
    for facts in store.reviews("ann", game):
        store.keep_review("ann", game, facts | {"version": 1, "method": "rough", "lead": 999})
    assert asked(store, "GET", "coaching")["waiting"] == [game]
    asked(store, "GET", f"records/{game}/review")
    assert 999 not in [facts["lead"] for facts in store.reviews("ann", game)]
    assert Findings.stored_as([3, 1, "rough", [[0, "feeding", 9.0]]]) == Findings(3, 1, [])
