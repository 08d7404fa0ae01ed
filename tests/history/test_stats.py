"""The statistics and the daily's standing."""

import datetime

import pytest

from rummy500 import Rules
from rummy500.history import stats
from rummy500.table.state import Seat
from rummy500.table.store import FirstTry, Played
from tests.history.past import past_game
from tests.support.stage import stage

DAY = "2026-12-25"


def game(*own_scores, won=True, mode="easy", levels=("easy",), **changes):
    seats = [Seat("Ann"), *(Seat(f"Rival {seat}", level=level) for seat, level in enumerate(levels, 1))]
    scores = [[score, *[5] * len(levels)] for score in own_scores]
    totals = [sum(hand[seat] for hand in scores) for seat in range(len(seats))]
    played = Played("id", mode, None, Rules(), 0, seats, won, False, False, False, 0, totals, scores)
    return played._replace(**changes)


def figures(*games):
    return {kind["kind"]: kind for kind in stats.statistics(games)}


def test_wins_streaks_and_points_are_worked_out_for_each_kind():
    found = figures(
        game(10, 20),
        game(90, -30, id="best", hinted=True),
        game(30, mode="hard"),
        game(won=False, resigned=True),
        game(-10),
    )
    expected = {"games": 5, "wins": 4, "hinted": 1, "streak": 1, "best_streak": 3, "points_a_hand": 18.3}
    assert expected.items() <= found["all"].items()
    assert found["all"]["best_hand"] == {"game": "best", "hand": 1, "score": 90}
    assert [(point["points"], point["average"]) for point in found["easy"]["trend"]] == [
        (15, 15),
        (30, 22.5),
        (-10, 16),
    ]
    assert (found["easy"]["best_streak"], found["hard"]["games"]) == (2, 1)


def test_a_new_player_has_no_figures_and_a_loss_ends_a_streak():
    assert {"games": 0, "points_a_hand": None, "best_hand": None}.items() <= figures()["all"].items()
    assert figures(game(1), game(1, won=False))["all"]["streak"] == 0
    assert figures(game(won=False), game(-40, won=False))["all"]["best_hand"]["score"] == -40


def test_custom_games_go_by_the_computers_level():
    tables = (["hard"], ["hard", "hard"], ["easy", "hard"])
    found = figures(*(game(1, mode="custom", levels=levels) for levels in tables))
    assert {kind: found[kind]["games"] for kind in found} == {"all": 3, "custom-hard": 2, "custom-mixed": 1}


def test_the_chart_keeps_the_latest_games_and_averages_ten():
    trend = figures(*(game(score) for score in range(100)))["all"]["trend"]
    assert (len(trend), trend[0]["average"], trend[-1]["points"]) == (60, 35.5, 99)


def test_a_partner_is_not_a_rival():
    played = game(1, levels=["easy"] * 3, rules=Rules(partners=True), totals=[520, 300, 520, 300])
    assert {"total": 520, "against": 300, "rivals": ["Rival 1", "Rival 3"]}.items() <= stats.summary(
        played
    ).items()


@pytest.mark.parametrize(
    ("dates", "tried", "expected"),
    [
        ("", None, ("open", 0, 0)),
        ("2028-02-28 2028-02-29 2028-03-01", FirstTry(True, False), ("finished", 3, 3)),
        ("2028-02-28 2028-02-29", None, ("open", 2, 2)),
        ("2028-02-29", FirstTry(False, False), ("begun", 1, 1)),
        ("2028-02-29", FirstTry(True, True), ("deleted", 0, 1)),
        ("2027-12-31 2028-01-01 2028-02-28 2028-03-02", None, ("open", 0, 2)),
    ],
)
def test_a_streak_is_the_days_in_a_row_up_to_today(dates, tried, expected):
    games = [game(1, mode="daily", date=date, first_try=True) for date in dates.split()]
    found = stats.daily(games, datetime.date(2028, 3, 1), tried)
    assert (found["state"], found["streak"], found["best_streak"]) == expected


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


def test_games_are_listed_a_page_at_a_time():
    games = [game(1, id=number, mode="hard" if number % 2 else "easy") for number in range(25)]
    page = stats.page(games, "hard", 10)
    assert ([found["id"] for found in page["games"]], page["count"]) == ([3, 1], 12)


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
