"""Stored reviews and practice, where a server's players and limits bear on them."""

import json

from sqlalchemy import select

from rummy500.bots.kernel.running import KernelError
from rummy500.coach.lookahead_judge import LookaheadJudge
from rummy500.store import schema
from rummy500.table.storage.memory import MemoryStore
from tests.history.party import asked
from tests.history.past import past_game
from tests.table.hosting import finish, sit

ROUGH = {"levels": ["easy"] * 3, "skill": "careless"}  # five seats get the quick judge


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
    game = past_game(server, ann.cookie, bob.cookie, **ROUGH)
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
    game = past_game(server, ann.cookie, bob.cookie, **ROUGH)
    tab = ann.join(ann.post(f"records/{game}/practice?hand=1&move=0")["id"])
    assert [seat["level"] for seat in tab.table["seats"]] == [None, "medium", "easy", "easy", "easy"]
    tab.move("draw")
    assert tab.do("grade")["then"] is None
    ann.post(f"records/{game}/practice?hand=1&move=0")
    assert tab.close_code() == 4404


def test_a_review_that_is_rough_because_the_kernel_failed_once_is_made_again(monkeypatch):
    def fail(*_):
        raise KernelError("It trapped.")

    game = finish(
        sit(store := MemoryStore(), "custom", setup={"seats": ["easy"], "switches": {"target": 50}})
    ).id
    with monkeypatch.context() as patch:
        patch.setattr(LookaheadJudge, "worth_of_deal", fail)
        asked(store, "GET", f"records/{game}/review")
    assert {each["method"] for each in store.reviews("ann", game)} == {"rough"}
    assert asked(store, "GET", "coaching")["waiting"] == [game]
    asked(store, "GET", f"records/{game}/review")
    assert "rough" not in {each["method"] for each in store.reviews("ann", game)}
    assert asked(store, "GET", "coaching")["waiting"] == []
