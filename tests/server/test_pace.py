"""The server keeps the core's clock, and lists games over days."""

import pytest

from tests.support.client import gather, start
from tests.support.stage import deck_with, stage


def test_a_clock_and_an_ask_for_a_seat_survive_a_restart(own_server, visitor):
    ann, bob, newcomer = (visitor(own_server) for _ in range(3))
    long, short = (stage(own_server, ann.cookie, bob.cookie, levels=(), clock=clock) for clock in (900, 0.2))
    ends = bob.join(long).table["waiting"]["ends"]
    code = newcomer.post(f"tables/{long}/claim", occupant=0)["ask"]["code"]
    own_server.restart()
    again = bob.join(long)
    assert again.do("time")["now"] < again.table["waiting"]["ends"] == ends
    assert [person.session()["claims"][0]["kind"] for person in (newcomer, bob)] == ["waiting", "asked"]
    again.do("answer", code=code, approve=True)
    assert newcomer.join(long).table["seat"] == 0
    played = bob.join(short).until(lambda table: table["event"])["event"]
    assert (played["seat"], played["by_clock"]) == (0, True)


def test_over_days_nobody_is_absent_and_the_home_screen_says_what_wants_the_player(server, ann, bob):
    deck = deck_with("", "", "", stock="KC")
    days = stage(server, bob.cookie, ann.cookie, levels=("easy",), deck=deck, days=True)
    live = stage(server, bob.cookie, ann.cookie, levels=())

    def listed(person):
        return [(game["id"], game["status"], game["your_turn"]) for game in person.session()["unfinished"]]

    mover = bob.join(days)
    mover.move("draw")
    mover.move("discard KC")
    stage(server, bob.cookie, ann.cookie, levels=())
    assert listed(ann)[0] == (days, "playing", True)
    bob.join(live).until(lambda table: table["seats"][1]["presence"] == "absent")
    assert bob.join(days).table["seats"][1]["presence"] == "away"


def test_over_days_computers_move_though_the_tab_closes_at_once(server, ann, bob):
    deck = deck_with("", "", "", stock="KC")
    table = stage(server, ann.cookie, bob.cookie, levels=("easy",), deck=deck, days=True)
    watcher, mover = ann.join(table), bob.join(table)
    watcher.move("draw")
    watcher.move("discard KC")
    mover.wait_for_turn()
    mover.move("draw")
    mover.send("move", move=f"discard {mover.table['view']['hand'][0]}", after=mover.table["number"])
    mover.close()
    assert watcher.until(lambda table: table["number"] == 7)["event"]["seat"] == 2


def test_a_game_over_days_stays_listed_until_its_end_has_been_seen(server, ann, bob):
    table = stage(server, ann.cookie, bob.cookie, levels=(), days=True)
    bob.join(table).do("resign")
    assert bob.session()["unfinished"] == []
    assert [game["status"] for game in ann.session()["unfinished"]] == ["over"]
    ann.join(table).do("back")
    assert ann.session()["unfinished"] == []


@pytest.mark.parametrize("pace", [{"days": True, "clock": 0}, {"days": False, "clock": 30}])
def test_the_invitation_and_the_table_say_the_pace(ann, bob, pace):
    tabs, token = gather(ann, [bob], **pace)
    start(tabs)
    assert bob.post("invites/look", token=token)["pace"] == tabs[1].table["pace"] == pace


@pytest.mark.parametrize("pace", [{"clock": 1}, {"clock": "30"}, {"clock": -30}, {"days": 1}])
def test_a_pace_that_the_form_does_not_offer_is_refused(ann, pace):
    answer = ann.post("tables", mode="friends", name="Ann", setup={"seats": [None], **pace})
    assert answer["error"]["code"] == "bad_request"
