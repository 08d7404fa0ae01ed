"""A player's figures count what that player did, on each store."""

from contextlib import closing
from dataclasses import replace

import pytest

from rummy500.store.connecting import VERSION_TABLE, open_database, read_url
from rummy500.table.local import LocalTable
from rummy500.table.refusals import Refusal
from rummy500.table.scene import Scene
from rummy500.table.state import BY_CLOCK
from rummy500.table.storage.memory import MemoryStore
from rummy500.table.views import messages
from tests.history.party import Party, asked, figures, listed, welcome
from tests.table.conftest import AsJson
from tests.table.hosting import ask, finish, request, sit, step

DAYS = ("2028-02-28", "2028-02-29", "2028-03-01")


@pytest.fixture(autouse=True)
def friends(request):
    if "store" in request.fixturenames:
        welcome(request.getfixturevalue("store"), "bob", "cy")


def standing(store, date):
    daily = asked(store, "GET", f"daily/{date}")
    return daily["state"], daily["streak"], daily["best_streak"]


@pytest.mark.parametrize("moved", [False, True])
def test_resigning_among_friends_costs_what_the_dialog_said(store, moved):
    party = Party(store, "bob", "cy").move(away=() if moved else [0])
    assert ask(LocalTable(store, party.id, "ann"), "stakes") == {"counts": moved}
    party.resign(0).finish()
    assert [(game["result"], game["counts"]) for game in listed(store)] == [("resigned", moved)]
    assert figures(store)["games"] == moved


def test_resigning_alone_is_a_loss_unless_the_game_never_counted(store):
    for mode, counts in (("easy", True), ("daily", True), ("daily", False), ("lesson", False)):
        before, table = figures(store)["games"], sit(store, mode, date=DAYS[0])
        assert ask(table, "stakes") == {"counts": counts}
        assert messages.table_message(table.scene, 0)["replay"] == (mode == "daily" and not counts)
        ask(table, "resign")
        assert figures(store)["games"] - before == counts


def test_a_game_that_a_computer_played_from_the_start_counts_for_nothing(store):
    Party(store, "bob").finish(away=[0, 1])
    for player in ("ann", "bob"):
        assert {"games": 0, "wins": 0, "hands": 0, "streak": 0}.items() <= figures(store, player).items()


def test_a_stand_in_can_lose_a_game_for_a_player_but_not_win_it_or_score_for_them(store):
    party = Party(store, "bob", target=300).play_hand().finish(away=[0, 1])
    for seat, player in enumerate(("ann", "bob")):
        assert listed(store, player)[0]["counts"] == (seat not in party.table.winners)
    loser = figures(store, "bob" if party.table.winners == (0,) else "ann")
    assert (loser["hands"], loser["points_a_hand"]) == (1, party.scores(1 - party.table.winners[0])[0])


def test_a_result_is_frozen_at_the_resignation(store):
    party = Party(store, "bob", "cy", target=300).play_hand().move().move().resign(0)
    other = Party(store, "bob").move().resign(1)
    before = listed(store), figures(store)
    assert (before[1]["streak"], [game["id"] for game in before[0]]) == (1, [other.id, party.id])
    party.play_hand().resign(1).finish()
    assert (listed(store), figures(store)) == before
    assert (before[0][1]["total"], before[0][1]["hands"], before[1]["hands"]) == (party.scores(0)[0], 1, 1)

    reviewed = asked(store, "GET", f"records/{party.id}/review")
    assert [hand["hand"] for hand in reviewed["review"]["hands"]] == reviewed["finished"] == [1]
    assert reviewed["left_out"] == list(range(2, len(party.scores(0)) + 1)) != []
    assert "the mean of your rivals" in reviewed["review"]["summary"]
    with pytest.raises(Refusal, match="A computer played"):
        asked(store, "GET", f"records/{party.id}/review?hand=2")


def test_the_rival_is_the_best_seat_still_in(store):
    whole = Party(store, "bob", "cy").finish().table
    best, second, third = sorted(range(3), key=lambda seat: -whole.totals[seat])
    party = Party(store, "bob", "cy").resign(best).finish()
    (game,) = [game for game in listed(store, party.table.seats[second].player) if game["id"] == party.id]
    assert (game["result"], game["total"], game["against"]) == (
        "won",
        whole.totals[second],
        whole.totals[third],
    )
    assert (
        messages.table_message(Scene(party.table, party.hand, (None,) * 3), second)["against"]
        == game["against"]
    )
    Party(store, "bob").move().resign(1)
    assert listed(store)[0]["against"] is None


def test_a_partner_is_no_rival_and_one_rival_is_no_mean(store):
    party = Party(store, "bob", levels=["easy"] * 2, partners=True, target=50).finish()
    (game,) = listed(store)
    assert (game["against"], game["rivals"]) == (party.table.totals[1], ["Bob", party.table.seats[3].name])
    assert "mean" not in asked(store, "GET", f"records/{party.id}/review?hand=1")["review"]["summary"]


def test_the_streak_is_the_days_in_a_row_played_to_the_end_and_outlives_their_games(store):
    assert standing(store, DAYS[0]) == ("open", 0, 0)
    games = [finish(sit(store, "daily", date=date)).id for date in DAYS[:2]]
    assert [standing(store, date) for date in DAYS[1:]] == [("finished", 2, 2), ("open", 2, 2)]
    assert standing(store, "2028-03-02") == ("open", 0, 2)
    request(store, "DELETE", f"records/{games[1]}")
    assert standing(store, DAYS[1]) == ("deleted", 2, 2)
    today = sit(store, "daily", date=DAYS[2])
    assert standing(store, DAYS[2]) == ("begun", 2, 2)
    ask(today, "resign")
    finish(sit(store, "daily", date=DAYS[2]))
    assert standing(store, DAYS[2]) == ("finished", 0, 2)


def test_the_list_and_deleting_follow_the_filter(store):
    hard = [["hard"], ["hard", "hard"]] * 6
    games = []
    for levels in [["easy", "hard"], *hard, ["easy"]]:
        ask(table := sit(store, "custom", setup={"seats": levels}), "resign")
        games.append(table.scene.table.id)
    page = request(store, "GET", "records?kind=custom-hard&skip=10")
    assert ([game["id"] for game in page["games"]], page["count"]) == ([games[2], games[1]], 12)
    assert request(store, "DELETE", "records?kind=custom-hard") == {"deleted": 12}
    assert [game["kind"] for game in listed(store)] == ["custom-easy", "custom-mixed"]
    with pytest.raises(Refusal, match="kind must be"):
        request(store, "DELETE", "records?kind=other")


def test_a_field_with_no_column_is_stored(store):
    game = sit(store, "easy").scene.table.id
    store.change(game, lambda table: replace(table, origin="abroad"))
    assert store.news(game).table.origin == "abroad"


def test_home_and_a_whole_game_touch_no_more_after_many_games():
    def cost(past):
        store = MemoryStore(values := AsJson())
        for _ in range(past):
            ask(sit(store, "easy"), "resign")
        values.read.clear()
        request(store, "GET", "session")
        request(store, "GET", f"daily/{DAYS[0]}")
        step(table := sit(store, "easy"))
        ask(table, "resign")
        return len(values.read), max(values.read.values())

    few, many = cost(49), cost(249)
    assert many[0] == few[0]
    assert many[1] < 1.1 * few[1]


def test_a_hand_in_which_the_clock_moved_is_not_the_players_own(store):
    party = Party(store, "bob", target=900)
    party.move(request=BY_CLOCK).play_hand().play_hand().resign(0)
    assert listed(store)[0]["own_hands"] == 1
    assert asked(store, "GET", f"records/{party.id}/review")["left_out"] == [1]


def test_games_that_the_second_release_counted_with_the_clocks_moves_are_counted_again(tmp_path):
    with closing(open_database(url := read_url(str(tmp_path / "games.db")))) as store:
        welcome(store, "ann", "bob")
        Party(store, "bob", target=900).move(request=BY_CLOCK).play_hand().play_hand().resign(0)
        right = listed(store)
        with store.writing() as connection:
            connection.exec_driver_sql("UPDATE results SET own_hands = 2")
            for later in ("TABLE subscriptions", "TABLE push_key", "INDEX games_by_watch"):
                connection.exec_driver_sql(f"DROP {later}")
            connection.exec_driver_sql("ALTER TABLE games DROP COLUMN watch")
            connection.exec_driver_sql(f"UPDATE {VERSION_TABLE} SET version_num = '0002'")
    with closing(open_database(url)) as store:
        assert listed(store) == right
