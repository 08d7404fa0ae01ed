"""The statistics and the daily's standing."""

import pytest

from rummy500.history import stats
from rummy500.table.storage.results import Tally
from tests.history.past import past_game
from tests.support.stage import stage

DAY = "2026-12-25"


def game(*scores, id="id", won=True, mode="easy", hinted=False):
    best = max(scores, default=0)
    hand = scores.index(best) + 1 if scores else 0
    return Tally(id, mode, 0, True, won, hinted, len(scores), sum(scores), best, hand)


def figures(*games):
    return {kind["kind"]: kind for kind in stats.statistics(games)}


def test_wins_streaks_and_points_are_worked_out_for_each_kind():
    found = figures(
        game(10, 20),
        game(90, -30, id="best", hinted=True),
        game(30, mode="hard"),
        game(won=False),
        game(-10),
    )
    expected = {"games": 5, "wins": 4, "hinted": 1, "streak": 1, "best_streak": 3, "points_a_hand": 18.3}
    assert expected.items() <= found["all"].items()
    assert found["all"]["best_hand"] == {"game": "best", "hand": 1, "score": 90}
    assert [(point["points"], point["average"]) for point in found["easy"]["trend"]] == [
        (15, None),  # there is no ten-game average before ten games
        (30, None),
        (-10, None),
    ]
    assert (found["easy"]["best_streak"], found["hard"]["games"]) == (2, 1)


def test_a_new_player_has_no_figures_and_a_loss_ends_a_streak():
    assert {"games": 0, "points_a_hand": None, "best_hand": None}.items() <= figures()["all"].items()
    assert figures(game(1), game(1, won=False))["all"]["streak"] == 0
    assert figures(game(won=False), game(-40, won=False))["all"]["best_hand"]["score"] == -40


def test_the_chart_keeps_the_latest_games_and_averages_ten():
    trend = figures(*(game(score) for score in range(100)))["all"]["trend"]
    assert (len(trend), trend[0]["average"], trend[-1]["points"]) == (60, 35.5, 99)


def test_the_figures_come_from_the_players_own_finished_games(server, ann, bob):
    shared = past_game(server, ann.cookie, bob.cookie, levels=[])
    past_game(server, ann.cookie, hands=1, target=500)
    ann.play("medium").do("resign")
    ann.play("lesson").do("resign")
    ann.play("friends", name="Ann", setup={"seats": [None]}).do("resign")
    kinds = {kind["kind"]: kind for kind in bob.http.get("/api/stats").json()["kinds"]}
    own = [hand["scores"][1] for hand in bob.http.get(f"/api/tables/{shared}/sheet").json()["hands"]]
    assert list(kinds) == ["all", "friends"]
    assert (kinds["all"]["best_hand"]["score"], kinds["all"]["hands"]) == (max(own), len(own))
    hers, his = (person.http.get("/api/records").json()["games"] for person in (ann, bob))
    assert [game["kind"] for game in hers] == ["medium", "friends"]
    assert hers[0]["result"] == "resigned"
    assert {hers[1]["result"], his[0]["result"]} == {"won", "lost"}
    assert (hers[1]["total"], hers[1]["against"]) == (his[0]["against"], his[0]["total"])


def test_only_the_first_try_of_a_day_counts(server, ann):
    def standing():
        return ann.http.get(f"/api/daily/{DAY}?calendar").json()

    assert standing()["state"] == "open"
    first = ann.play("daily", date=DAY)
    assert (standing()["state"], standing()["today"]) == ("begun", None)
    first.do("resign")
    past_game(server, ann.cookie, mode="daily", date=DAY)
    assert [day["id"] for day in standing()["days"]] == [standing()["today"]["id"]] == [first.table["id"]]
    assert [game["counts"] for game in ann.http.get("/api/records").json()["games"]] == [False, True]
    assert ann.http.get("/api/stats").json()["kinds"][0]["games"] == 1


def test_a_hinted_daily_is_marked(server, ann):
    past_game(server, ann.cookie, mode="daily", date=DAY, hinted=True)
    assert ann.http.get(f"/api/daily/{DAY}").json()["today"]["hinted"] is True


@pytest.mark.parametrize("moves", [[], ["draw"]])
def test_leaving_friends_is_a_loss_only_once_one_has_moved(server, ann, bob, moves):
    ann.join(stage(server, ann.cookie, bob.cookie, levels=[], moves=moves)).do("resign")
    (past,) = ann.http.get("/api/records").json()["games"]
    assert (past["result"], past["counts"]) == ("resigned", bool(moves))
