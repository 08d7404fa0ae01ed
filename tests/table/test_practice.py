"""Trying a decision again, and the stored reviews behind the habits, on both stores."""

import json

import pytest

from rummy500 import coach
from rummy500.history import habits, records
from rummy500.rules.model.game import board_of
from rummy500.table import unasked
from rummy500.table.local import LocalTable
from rummy500.table.refusals import Refusal
from rummy500.table.storage.memory import MemoryStore
from rummy500.table.views.messages import table_message
from tests.history.past import past_game
from tests.table.hosting import PLAYER, ask, finish, request

pytestmark = pytest.mark.usefixtures("haste")


class Host:
    """All that `past_game` needs."""

    def __init__(self, store):
        self.store = store

    def stored(self):
        return self

    def __enter__(self):
        return self.store, [self.store.update_player(PLAYER, None, {})[0]]

    def __exit__(self, *_):
        pass


def played(store, **details):
    return past_game(Host(store), **{"levels": ["easy"] * 4, "skill": "careless", "target": 100} | details)


def slowly(store, method, address, file=b""):
    return json.loads([*request(store, method, address, file).data][-1])


def positions(store, game, hand=1):
    return list(records.record_of(records.log_of(store, game, PLAYER), None).positions())[hand - 1]


def own_move(games, phase, after=None):
    return next(
        number
        for number, game in enumerate(games)
        if (game.turn, game.phase) == (0, phase)
        if after is None or board_of(game).history[-1].move.kind == after
    )


def retry(store, game, hand, move):
    table = request(store, "POST", f"records/{game}/practice?hand={hand}&move={move}")["id"]
    return LocalTable(store, table, PLAYER)


def shown(table):
    return table_message(table.scene, table.seat)


def review_all(store):
    for game in request(store, "GET", "coaching")["waiting"]:
        while slowly(store, "POST", f"records/{game}/review/next")["left"]:
            pass


def test_a_mistake_is_set_up_with_the_answer_hidden_and_graded_as_in_the_review(store):
    game = played(store, levels=["easy"] * (1 if isinstance(store, MemoryStore) else 4), hands=2, target=900)
    worst = slowly(store, "GET", f"records/{game}/review?hand=2")["review"]["mistakes"][0]
    table = retry(store, game, 2, worst["move"])
    assert table.scene.hand.game.view(0) == positions(store, game, 2)[worst["move"]].view(0)
    assert shown(table)["practice"]["stage"] == "choosing"
    for kind in ("hint", "grade", "play_on"):
        with pytest.raises(Refusal):
            ask(table, kind)

    for move in worst["played"]:
        ask(table, "move", move=move)
    again = ask(table, "grade")
    assert again["then"] is None
    assert [again["now"]["mistake"][key] for key in ("points_lost", "reason")] == [
        worst["points_lost"],
        worst["reason"],
    ]

    table = retry(store, game, 2, worst["move"])
    for move in worst["better"]:
        ask(table, "move", move=move)
    mended = ask(table, "grade")
    assert mended["now"] == {"text": worst["better_text"], "mistake": None}
    assert mended["then"]["text"] == worst["played_text"]


@pytest.mark.parametrize("phase", ["draw", "play"])
def test_the_table_waits_for_the_grade_and_then_plays_on_uncounted(store, phase):
    game = played(store, rummy_call=True)
    before = [request(store, "GET", path) for path in ("stats", "records", "session")]
    table = retry(store, game, 1, own_move(positions(store, game), phase))
    assert request(store, "GET", "session") == before[2]
    ask(table, "move", move="draw" if phase == "draw" else f"discard {shown(table)['view']['hand'][0]}")

    assert (shown(table)["practice"]["stage"], shown(table)["options"]) == ("chosen", None)
    assert (table.play_computer(), table.do_what_is_due(), unasked.alarm(table.scene)) == (False, False, None)
    with pytest.raises(Refusal, match="Your choice is made"):
        ask(table, "move", move="draw")

    ask(table, "play_on")
    over = finish(table)
    assert [seat.level for seat in over.seats] == [None, *["easy"] * 4]
    assert " ".join(shown(table)["result"]["deck"]) == store.news(game, 0).events[0].data["deck"]
    assert [request(store, "GET", path) for path in ("stats", "records", "session")] == before
    for method, path in (("GET", "text"), ("POST", "practice?hand=1&move=0")):
        with pytest.raises(Refusal, match="not kept"):
            request(store, method, f"records/{over.id}/{path}")
    with pytest.raises(Refusal, match="starts from a decision"):
        ask(table, "rematch")


def test_undo_stops_at_the_start(store):
    game = played(store, levels=["easy"], skill="medium", hands=1, target=900)
    games = positions(store, game)
    move = own_move(games[1:], "play", after="take") + 1
    table = retry(store, game, 1, move)
    with pytest.raises(Refusal, match="nothing to take back"):
        ask(table, "undo")
    ask(table, "move", move=str(board_of(games[move + 1]).history[-1].move))
    ask(table, "undo")
    assert table.scene.hand.game.view(0) == games[move].view(0)
    assert not shown(table)["options"]["undo"]


def test_only_the_players_own_decision_in_a_finished_hand_can_be_tried(store):
    game = played(store, hands=1, target=900)
    games = positions(store, game)
    others = next(number for number, each in enumerate(games) if each.turn == 1)
    for hand, move, cause in (
        (2, 0, "no finished hand 2"),
        (1, others, "not this seat"),
        (1, 9999, "not this"),
    ):
        with pytest.raises(Refusal, match=cause):
            retry(store, game, hand, move)
    store.change(game, lambda table: table.with_seat(0, player=None))
    with pytest.raises(Refusal, match="no such table"):
        retry(store, game, 1, own_move(games, "draw"))


def test_a_file_can_be_tried_from_any_seat_and_a_player_has_one_practice_table(store):
    game = played(store)
    games, text = positions(store, game), request(store, "GET", f"records/{game}/text").data
    first = retry(store, game, 1, own_move(games, "draw")).scene.table.id
    move = next(number for number, each in enumerate(games) if each.turn == 2)
    second = request(store, "POST", f"records/file/practice?hand=1&move={move}&seat=2", text)["id"]
    table = LocalTable(store, second, PLAYER)
    assert table.scene.hand.game.view(table.seat) == games[move].view(2)
    assert [seat.level for seat in table.scene.table.seats] == ["medium", "easy", None, "easy", "easy"]
    assert store.news(first) is None
    request(store, "DELETE", f"records/{game}")
    assert store.news(second) is None


def test_a_hand_is_judged_once_for_each_version_and_goes_with_its_game(store, monkeypatch):
    game = played(store)
    first = slowly(store, "GET", f"records/{game}/review")
    facts = store.reviews(PLAYER, game)
    assert sorted(each["hand"] for each in facts) == first["finished"]
    with monkeypatch.context() as patch:
        patch.delattr(coach, "reviewing_hand")
        assert slowly(store, "GET", f"records/{game}/review") == first

    store.keep_review(PLAYER, game, facts[0] | {"version": 0, "mistakes": []})
    assert request(store, "GET", "coaching")["waiting"] == [game]
    assert slowly(store, "GET", f"records/{game}/review") == first
    assert request(store, "GET", "coaching")["waiting"] == []

    request(store, "DELETE", f"records/{game}")
    store.keep_review(PLAYER, game, facts[0])
    assert (store.reviews(PLAYER, game), store.findings(PLAYER, [game])) == ([], {})


def test_habits_add_up_the_reviews_of_the_latest_games(store, monkeypatch):
    monkeypatch.setattr(habits, "GAMES_REVIEWED_UNASKED", 2)
    _, *games = [played(store, seed=seed) for seed in (1, 2, 3)]
    assert request(store, "GET", "coaching")["waiting"] == games[::-1]
    review_all(store)
    found = request(store, "GET", "coaching")
    reviews = {game: slowly(store, "GET", f"records/{game}/review")["review"] for game in games}
    assert (found["waiting"], found["games"]) == ([], 2)
    assert found["hands"] == sum(len(review["hands"]) for review in reviews.values())
    assert [game["points"] for game in found["trend"]] == pytest.approx(
        [review["lost_per_hand"] for review in reviews.values()], abs=0.11
    )
    mistakes = {(game, m["hand"], m["move"]): m for game in games for m in reviews[game]["mistakes"]}
    costs = [habit["lost"] for habit in found["habits"]]
    assert len(costs) > 1
    assert costs == sorted(costs, reverse=True)
    for habit in found["habits"]:
        own = {
            place: each["points_lost"] for place, each in mistakes.items() if each["habit"] == habit["habit"]
        }
        assert (habit["times"], habit["lost"]) == (len(own), pytest.approx(sum(own.values())))
        assert {(each["game"], each["hand"], each["move"]) for each in habit["positions"]} <= set(own)
    assert request(store, "GET", "coaching?kind=hard")["games"] == 0
