"""Every release opens the databases that earlier ones wrote."""

import json
import shutil
from pathlib import Path

import pytest

from rummy500 import Record
from tests.fixtures.database_maker import DELETED, TRIED, position_of
from tests.support.client import finish_hand_together, start
from tests.support.server import Server

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture(scope="module", params=["1.0.0", "second", "1.1.0"])
def release(request):
    return FIXTURES / f"database-{request.param}.db"


@pytest.fixture(scope="module")
def facts(release):
    return json.loads(release.with_suffix(".json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def server(release, tmp_path_factory):
    folder = tmp_path_factory.mktemp("old")
    shutil.copyfile(release, folder / "rummy500.db")
    with Server(folder) as running:
        yield running
    assert "Traceback" not in running.output


@pytest.fixture
def returning(server, visitor, facts):
    def arrive(name):
        person = visitor(server)
        person.http.cookies = facts["cookies"][name]
        return person

    return arrive


def test_a_player_keeps_their_name_settings_and_results(returning, facts):
    ann = returning("ann")
    assert (ann.session()["name"], ann.session()["settings"]["four_colour"]) == ("Ann", True)
    listed = ann.http.get("/api/records").json()["games"]
    assert len(listed) == len(facts["past"]) == 3
    for game, then in zip(listed, facts["past"], strict=True):
        assert (game["id"], game["result"], game["total"]) == (then["id"], then["result"], then["total"])
        record = Record.read(ann.http.get(f"/api/records/{game['id']}/text").content)
        assert record.replay() == Record.read(then["record"]).replay()
    states = [ann.http.get(f"/api/daily/{date}").json()["state"] for date in (TRIED, DELETED)]
    assert states == ["finished", "deleted"]


def test_a_turn_goes_on_where_it_stopped(returning, facts):
    then = facts["turn"]
    tab = returning("ann").join(then["id"])
    assert (position_of(tab), tab.table["order"]) == (then["position"], then["order"])
    tab.do("undo", after=tab.table["number"])
    assert tab.table["view"]["pile"] == ["6H"]
    assert tab.finish_hand()["result"]


def test_friends_find_their_seats_chat_and_rematch(returning, facts):
    then = facts["friends"]
    tabs = [returning(name).join(then["id"]) for name in ("ann", "bob")]
    assert position_of(tabs[0]) == then["position"]
    for tab in tabs:
        tab.do("next", hand_number=1)
    tabs[0].until(lambda table: table["view"]["hand_number"] == 2)
    assert [line["text"] for line in tabs[0].chat] == ["Viel Glück! 好运"]
    assert (tabs[0].table["pace"], tabs[0].table["host"]) == ({"days": False, "clock": 0}, 0)
    finish_hand_together(tabs)
    for tab in tabs:
        tab.do("resign")
    (again,) = {tab.do("rematch")["table"] for tab in tabs}
    bob = returning("bob").join(again)
    bob.do("chat", text="Noch eins")
    assert (bob.table["seat"], bob.table["status"]) == (0, "playing")
    assert [line["occupant"] for line in bob.chat] == [bob.table["seats"][0]["occupant"]] * 2


def test_a_lobby_takes_a_guest_moves_its_host_and_starts(returning, facts, cy):
    token = facts["invitation"]
    assert cy.post("invites/look", token=token)["open"] == 1
    lobby = cy.post("invites/sit", token=token, name="Cy")["id"]
    tabs = [returning("ann").join(lobby), cy.join(lobby)]
    tabs[0].do("swap", seat=0, other=1)
    start(tabs)
    assert cy.post("invites/look", token=token)["host"] == tabs[1].table["seats"][1]["name"] == "Ann"
    tabs[1].move("draw")
