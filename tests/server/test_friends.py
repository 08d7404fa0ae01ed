import pytest

from tests.support.client import catch_up, finish_hand_together, gather, start
from tests.support.stage import stage

LAST_TURN = {"hands": [["4H"], ["9C"], ["KD"]], "stock": ["2C", "3C"], "phase": "play"}


def column(table, key):
    return [seat[key] for seat in table["seats"]]


def test_a_guest_looks_sits_and_plays_a_hand(ann, bob):
    (host,), token = gather(ann, [], [None, "easy"], preset="home")
    invitation = bob.post("invites/look", token=token)
    assert [invitation[key] for key in ("table", "host", "preset", "seats", "open")] == [
        None,
        "Ann",
        "home",
        3,
        1,
    ]
    assert host.refusal("start") == "open_seats"
    table = bob.post("invites/sit", token=token, name="Bob")["id"]
    assert bob.post("invites/sit", token=token, name="Bob")["id"] == table
    assert bob.post("invites/look", token=token)["table"] == table
    guest = bob.join(table)
    assert (guest.table["seat"], guest.table["invite"], guest.table["view"]) == (1, None, None)
    host.until(lambda table: column(table, "presence") == ["connected", "connected", None])
    assert guest.refusal("start") == guest.refusal("seat", seat=2, level="hard") == "not_host"
    start([host, guest])
    assert guest.refusal("move", move="draw", after=1) == "illegal"
    assert host.refusal("seat", seat=1, level=None) == "started"
    finish_hand_together([host, guest])
    assert host.table["result"] == guest.table["result"]


def test_a_full_started_finished_or_unknown_table_says_so(ann, bob, cy):
    tabs, token = gather(ann, [bob])

    def refusals(token):
        answers = (cy.post(f"invites/{step}", token=token, name="Cy") for step in ("look", "sit"))
        return {answer["error"]["code"] for answer in answers}

    assert refusals(token[:-1]) == {"unknown"}
    assert refusals(token) == {"full"}
    start(tabs)
    assert refusals(token) == {"started"}
    tabs[1].do("resign")
    assert refusals(token) == {"finished"}


def test_on_loopback_an_invitation_gives_the_command_that_would_work(ann, server):
    (host,), token = gather(ann, [], [None])
    invite = host.table["invite"]
    assert invite["url"] == f"{server.url}/#/join/{token}"
    assert invite["command"].startswith("rummy500 --share --database ")
    assert {len(row) for row in invite["qr"]} == {len(invite["qr"])}
    assert invite["qr"][0].startswith("11111110")


def test_the_host_removes_a_guest_and_seats_a_computer(ann, bob):
    (host, guest), _ = gather(ann, [bob])
    host.until(lambda table: table["seats"][1]["name"] == "Bob")
    assert host.refusal("seat", seat=0, level="easy") == host.refusal("seat", seat=2, level=None) == "illegal"
    host.do("seat", seat=1, level=None)
    assert guest.close_code() == bob.open(host.table["id"]).close_code() == 4410
    assert bob.session()["unfinished"] == []
    host.do("seat", seat=1, level="easy")
    host.do("start")
    assert (host.table["status"], column(host.table, "level")) == ("playing", [None, "easy"])


def test_before_the_start_a_guest_can_leave_and_the_maker_can_close(ann, bob, cy):
    (host, leaver, stayer), _ = gather(ann, [bob, cy])
    leaver.send("resign")
    assert leaver.close_code() == 4403
    host.until(lambda table: column(table, "name") == ["Ann", "", "Cy"])
    host.do("resign")
    assert stayer.until(lambda table: table["status"] == "over")["winners"] == []
    assert stayer.refusal("rematch") == "illegal"


def test_a_computer_stands_in_for_an_absent_player_until_they_return(ann, bob):
    (host, guest), _ = gather(ann, [bob])
    start([host, guest])
    assert host.refusal("stand_in", seat=1) == host.refusal("stand_in", seat=9) == "illegal"
    guest.close()
    host.until(lambda table: table["seats"][1]["presence"] == "away")
    host.until(lambda table: table["seats"][1]["presence"] == "absent")
    host.do("stand_in", seat=1)
    host.move("draw")
    host.take_turn()
    assert host.wait_for_turn()["event"]["seat"] == 1
    again = bob.join(host.table["id"])
    again.do("time")
    assert again.table["seats"][1]["stand_in"], "connecting is no return"
    again.do("back")
    host.until(lambda table: not table["seats"][1]["stand_in"])
    assert column(host.table, "presence") == ["connected"] * 2


def test_an_absent_hosts_role_passes_on_and_comes_back(ann, bob):
    (host, guest), _ = gather(ann, [bob])
    host.close()
    assert guest.until(lambda table: table["host"] == 1)["invite"]
    guest.do("start")
    guest.do("stand_in", seat=0)
    assert guest.wait_for_turn()["number"] >= 3
    ann.join(guest.table["id"]).do("back")
    guest.until(lambda table: table["host"] == 0)


def test_the_next_hand_waits_for_everyone_present_and_nobody_else(server, ann, bob, cy):
    table = stage(server, ann.cookie, bob.cookie, cy.cookie, levels=(), position=LAST_TURN)
    tabs = [person.join(table) for person in (ann, bob, cy)]
    tabs[0].move("discard 4H")
    for tab in tabs[:2]:
        tab.do("next", hand_number=1)
    assert (column(tabs[1].table, "ready"), tabs[1].table["view"]["hand_number"]) == ([True, True, False], 1)
    tabs[2].close()
    dealt = tabs[0].until(lambda table: table["view"]["hand_number"] == 2)
    assert (dealt["seats"][2]["presence"], column(dealt, "ready")) == ("absent", [False] * 3)


def test_a_rematch_rotates_the_seats_keeps_the_chat_and_everyone_hears_of_it(server, ann, bob):
    table = stage(
        server, ann.cookie, bob.cookie, position=LAST_TURN, totals=[500, 0, 0], moves=["discard 4H"]
    )
    host, guest = ann.join(table), bob.join(table)
    host.do("chat", text="Well played")
    fresh = bob.join(again := guest.do("rematch")["table"])
    host.do("chat", text="One moment")
    assert host.until(lambda table: table["rematch"])["rematch"] == host.do("rematch")["table"] == again
    dealt = fresh.until(lambda table: table["view"] and len(fresh.chat) == 2)
    assert (dealt["seat"], dealt["status"], dealt["view"]["totals"]) == (0, "playing", [0, 0, 0])
    assert column(dealt, "name") == [host.table["seats"][seat]["name"] for seat in (1, 2, 0)]
    assert (fresh.chat, fresh.chat[0]["occupant"]) == (host.chat, dealt["seats"][2]["occupant"])


def test_connections_and_chat_follow_people_from_seat_to_seat(ann, bob):
    (host, guest), _ = gather(ann, [bob], [None, None])
    guest.do("chat", text="Hello")
    host.do("swap", seat=0, other=3)
    host.do("swap", seat=1, other=2)
    assert host.refusal("start", players=3) == "stale"
    host.do("start", players=2)
    catch_up([host, guest])
    assert [tab.table["seat"] for tab in (host, guest)] == [1, 0]
    assert (host.table["host"], column(host.table, "presence")) == (1, ["connected"] * 2)
    assert host.chat[0]["occupant"] == guest.table["seats"][0]["occupant"]
    assert bob.join(host.table["id"]).table["view"]["hand"] == guest.table["view"]["hand"]
    guest.move("draw")


def test_a_seat_goes_to_a_new_browser_and_back_even_after_signing_out_others(ann, bob, cy):
    (host, guest), token = gather(ann, [bob])
    start([host, guest])
    table, occupant = host.table["id"], host.table["seats"][1]["occupant"]
    assert cy.post(f"tables/{table}/claim", occupant=occupant)["error"]["code"] == "unclaimable"
    guest.close()
    host.until(lambda table: table["seats"][1]["presence"] != "connected")
    code = cy.post(f"tables/{table}/claim", occupant=occupant)["ask"]["code"]
    assert cy.open(table).close_code() == 4403
    assert host.until(lambda table: table["claims"])["claims"]["asks"] == [{"code": code, "seat": 1}]
    host.do("answer", code=code, approve=True)
    newcomer = cy.join(table)
    assert newcomer.table["view"]["hand"] == [] != guest.table["view"]["hand"]
    assert bob.open(table).close_code() == 4403
    bob.post("player/sign-out-others")
    assert bob.session()["claims"] == [{"table": table, "kind": "lost", "name": "Bob"}]
    assert bob.post(f"tables/{table}/take-back")["seated"]
    assert (newcomer.close_code(), cy.open(table).close_code()) == (1013, 4403)
    assert not cy.post("claims/look", token=token)["lost"]["can_take_back"]
    assert [each["by"] for each in bob.join(table).table["claims"]["handovers"]] == ["Ann", None]


def test_the_others_play_on_when_one_of_three_resigns(ann, bob, cy):
    tabs, _ = gather(ann, [bob, cy])
    start(tabs)
    tabs[0].do("resign")
    table = tabs[1].wait_for_turn()
    assert (table["status"], table["host"], column(table, "resigned")) == ("playing", 1, [True, False, False])
    tabs[1].do("resign")
    assert tabs[2].until(lambda table: table["status"] == "over")["winners"] == [2]


def test_chat_is_kept_as_typed_and_a_repeated_line_counts_once(ann, bob):
    (host, guest), _ = gather(ann, [bob])
    text = "<b>Ваш ход</b> 👩‍👩‍👧 '); DROP TABLE chat;--"
    for _ in range(2):
        guest.ask("chat", id="line", text=f" {text}\n\x00")
    host.do("chat", text="字" * 300)
    assert host.refusal("chat", text="字" * 301) == "too_long"
    assert host.refusal("chat", text=" \u200b") == "bad_request"
    later = bob.join(host.table["id"])
    later.do("ping")
    assert later.chat == host.chat
    assert [(line["name"], line["text"]) for line in later.chat] == [("Bob", text), ("Ann", "字" * 300)]


def test_a_new_name_shows_at_the_table_and_twins_are_numbered(ann, bob):
    (host, _), _ = gather(ann, [bob])
    bob.http.patch("/api/player", json={"name": "Ann"}).raise_for_status()
    host.until(lambda table: column(table, "name") == ["Ann", "Ann 2"])
    assert bob.http.patch("/api/player", json={"name": "x" * 25}).json()["error"]["code"] == "too_long"


@pytest.mark.parametrize("allowed", [False, True])
def test_hints_are_off_unless_the_host_allows_them(ann, bob, allowed):
    tabs, _ = gather(ann, [bob], **{"hints": True} if allowed else {})
    start(tabs)
    catch_up(tabs)
    assert tabs[1].table["hints"] is allowed
    assert tabs[1].refusal("hint") == ("illegal" if allowed else "no_hints")


def test_a_removed_guest_stays_out_while_one_who_left_may_return(ann, bob, cy):
    (host, removed, leaver), token = gather(ann, [bob, cy])
    leaver.send("resign")
    host.until(lambda table: table["seats"][1]["name"] == "Bob" and table["seats"][2]["open"])
    leaver.close_code()
    host.do("seat", seat=1, level=None)
    assert removed.close_code() == 4410
    for path in ("invites/look", "invites/sit"):
        assert bob.post(path, token=token, name="Bobby")["error"]["code"] == "removed"
    assert cy.post("invites/sit", token=token, name="Cy") == {"id": host.table["id"]}


def test_how_far_a_seat_has_read_the_chat_is_kept_and_never_goes_back(ann, bob):
    (host, guest), _ = gather(ann, [bob])
    for line in (2, 1):
        guest.do("read", line=line)
    assert [person.join(host.table["id"]).table["chat_read"] for person in (ann, bob)] == [0, 2]


def test_removing_an_unfinished_game_leaves_it_to_the_others(ann, bob, cy):
    tabs, _ = gather(ann, [bob, cy], levels=["easy"])
    game = tabs[0].table["id"]
    assert cy.http.delete(f"/api/tables/{game}").json() == {}
    tabs[0].until(lambda table: table["seats"][1]["name"] and table["seats"][2]["open"])
    tabs[0].do("seat", seat=2, level="easy")
    start(tabs[:2])
    assert cy.http.delete(f"/api/tables/{game}").status_code == 403
    assert bob.http.delete(f"/api/tables/{game}").json() == {}
    assert tabs[0].until(lambda table: table["seats"][1]["resigned"])["status"] == "playing"
    assert [len(person.session()["unfinished"]) for person in (ann, bob, cy)] == [1, 0, 0]
