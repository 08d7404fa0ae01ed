"""Asking for a seat back from another browser."""

import hashlib
import json
import re

import pytest

from rummy500.store import players, schema
from rummy500.table import limits, unasked
from rummy500.table.local import LocalTable
from rummy500.table.refusals import Refusal
from rummy500.table.storage.memory import MemoryStore
from tests.history.party import listed
from tests.table.family import Family
from tests.table.hosting import step


class Claimed(Family):
    """A game under way, which Bob has closed."""

    def __init__(self, store, *others, **table):
        super().__init__(store, "bob", *others, **table)
        self.ask("ann", "start")
        self.here.remove("bob")

    def door(self, player):
        return self.call(player, "POST", "claims/look", table=self.id)

    def claim(self, player, seat=1):
        return self.call(player, "POST", f"tables/{self.id}/claim", occupant=self.table.occupant_of(seat))[
            "ask"
        ]

    def hand_over(self, player):
        self.ask("ann", "answer", code=self.claim(player)["code"], approve=True)

    def next_hand(self):
        ann = LocalTable(self.store, self.id, "ann")
        while ann.scene.hand.game.turn is not None:
            step(ann)
        for player in ("ann", "new"):
            self.ask(player, "next", hand_number=1)

    def take_back(self, player):
        return self.call(player, "POST", f"tables/{self.id}/take-back")

    def notices(self, player):
        return [notice["kind"] for notice in self.home(player)["claims"]]

    def approvers(self, player):
        return [each["by"] for each in self.sees(player)["claims"]["handovers"]]


def refused(code, action, /, *arguments, **fields):
    with pytest.raises(Refusal) as refusal:
        action(*arguments, **fields)
    return refusal.value.code == code


def carry(store, device, becomes):
    """The player's only browser opens the other's private link."""
    with store.writing() as connection:
        digest = hashlib.sha256(device.encode()).hexdigest()
        connection.execute(schema.tokens.update().filter_by(player=device).values(digest=digest))
    assert players.carry(store, players.new_link(store, becomes, 1), 60, device)


def test_an_approved_asker_gets_that_seat_alone_and_everyone_is_told(store):
    family = Claimed(store, "cy")
    other_game = family.call("bob", "POST", "tables", mode="easy")["id"]
    door = family.call("new", "POST", "claims/look", token=family.table.lobby.invite)
    assert door == family.door("new")
    assert [bool(person["why"]) for person in door["people"]] == [True, False, True]
    ask = family.claim("new")
    assert family.claim("new") == ask == {"code": ask["code"], "name": "Bob", "state": "waiting"}
    assert not re.search(
        r'"[2-9TJQKA][SHDC]"', json.dumps([family.door("new"), family.home("new") | {"cards": None}])
    )
    assert refused("not_your_seat", family.ask, "new", "moves")
    assert (family.notices("new"), family.notices("cy")) == (["waiting"], ["asked"])
    family.hours = 30
    assert family.sees("cy")["claims"]["asks"] == [{"code": ask["code"], "seat": 1}]
    for _ in range(2):
        family.ask("cy", "answer", code=ask["code"], approve=True)
    assert (family.door("new")["seated"], family.sees("new")["view"]["hand"]) == (True, ())
    assert [family.approvers(player) for player in ("ann", "new", "cy")] == [["Cy"]] * 3
    games = [[game["id"] for game in family.home(player)["unfinished"]] for player in ("new", "bob")]
    assert games == [[family.id], [other_game]]
    assert (family.notices("new"), family.notices("bob")) == ([], ["lost"])


def test_a_refused_or_withdrawn_ask_cannot_be_approved(store):
    family = Claimed(store)
    first, second = family.claim("new")["code"], family.claim("newer")["code"]
    family.ask("ann", "answer", code=first, approve=False)
    family.call("newer", "DELETE", f"tables/{family.id}/claim")
    assert (family.door("new")["ask"]["state"], family.notices("new")) == ("refused", ["refused"])
    assert all(
        refused("answered", family.ask, "ann", "answer", code=code, approve=True) for code in (first, second)
    )
    assert family.players == ["ann", "bob"]


def test_a_connected_seat_cannot_be_claimed_and_returning_ends_an_ask(store):
    family = Claimed(store)
    assert refused("unclaimable", family.claim, "new", seat=0)
    code = family.claim("new")["code"]
    assert refused("unclaimable", family.ask, "bob", "answer", code=code, approve=True)
    family.here.add("bob")
    assert refused("unclaimable", family.ask, "ann", "answer", code=code, approve=True)
    family.come_back("bob")
    family.here.remove("bob")
    assert family.door("new")["ask"]["state"] == "in_use"
    assert refused("answered", family.ask, "ann", "answer", code=code, approve=True)


def test_nobody_gets_two_seats_and_a_removed_guest_gets_none(store):
    family = Family(store, "bob", "cy", more=[None])
    family.here.remove("bob")
    path, occupant = f"tables/{family.id}/claim", family.table.occupant_of(1)
    family.ask("ann", "seat", seat=2, level=None)
    assert refused("seated", family.call, "ann", "POST", path, occupant=occupant)
    assert refused("removed", family.call, "cy", "POST", path, occupant=occupant)
    code = family.call("new", "POST", path, occupant=occupant)["ask"]["code"]
    family.sit("new")
    assert refused("answered", family.ask, "ann", "answer", code=code, approve=True)


def test_only_a_table_of_friends_has_a_door(store):
    family = Claimed(store)
    family.id = family.call("ann", "POST", "tables", mode="easy")["id"]
    assert refused("not_your_seat", family.door, "new")
    assert refused("not_your_seat", family.claim, "new", seat=0)


def test_a_rival_who_approves_their_own_windows_cannot_hide_it(store):
    family = Claimed(store)
    for window in ("new", "newer", "newest"):
        family.hand_over(window)
        family.ask(window, "noted", number=99)
        family.call(window, "DELETE", f"tables/{family.id}/claim")
    family.take_back("new")
    assert family.notices("bob") == ["lost"]
    assert [each["by"] for each in family.door("bob")["lost"]["handovers"]] == ["Ann", "Ann", "Ann", None]
    assert family.take_back("bob") == family.take_back("bob") == {"table": family.id, "seated": True}
    assert (family.approvers("bob"), family.sees("bob")["noted"]) == (["Ann", "Ann", "Ann", None, None], 0)
    assert all(refused("not_your_seat", family.take_back, window) for window in ("new", "newer", "newest"))
    assert (family.notices("bob"), family.notices("new")) == ([], ["lost"])


def test_noting_ahead_does_not_silence_a_later_handover(store):
    family = Claimed(store, "cy")
    family.ask("cy", "noted", number=99)
    family.hand_over("new")
    seen = family.sees("cy")
    assert seen["claims"]["handovers"][0]["number"] > seen["noted"]


def test_a_dismissed_notice_leaves_the_right_to_take_the_seat_back(store):
    family = Claimed(store)
    family.hand_over("new")
    family.call("bob", "DELETE", f"tables/{family.id}/claim")
    assert (family.notices("bob"), family.door("bob")["lost"]["can_take_back"]) == ([], True)
    family.call("new", "PATCH", "player", name="Nobody")
    family.take_back("bob")
    assert family.table.seats[1].name == "Bob"


def test_the_game_counts_for_who_finished_it_until_the_seat_is_taken_back(store):
    family = Claimed(store)
    family.hand_over("new")
    family.next_hand()
    for player in ("new", "ann"):
        family.ask(player, "move", move="draw")
        family.ask(player, "move", move=f"discard {family.sees(player)['view']['hand'][0]}")
    family.ask("new", "resign")

    def counted():
        return [[tally.counts for tally in store.tallies(player)] for player in ("bob", "new")]

    assert (counted(), family.notices("bob")) == ([[], [True]], ["lost"])
    family.take_back("bob")
    assert (counted(), len(listed(store, "bob")), listed(store, "new")) == ([[False], []], 1, [])


@pytest.mark.parametrize("store", ["sql"], indirect=True)
def test_deleting_the_game_does_not_erase_the_notice(store):
    family = Claimed(store)
    family.hand_over("new")
    family.call("new", "DELETE", f"tables/{family.id}")
    family.call("ann", "DELETE", f"records/{family.id}")
    assert (family.notices("bob"), family.door("bob")["lost"]["handovers"][0]["by"]) == (["lost"], "Ann")
    family.take_back("bob")
    family.call("bob", "DELETE", f"records/{family.id}")
    assert family.table is None


def test_who_has_resigned_is_asked_to_approve_only_if_nobody_else_can(store):
    family = Claimed(store, "cy", more=["easy"])
    family.ask("cy", "resign")
    code = family.claim("new")["code"]
    assert (family.notices("ann"), family.notices("cy")) == (["asked"], [])
    family.ask("ann", "resign")
    assert (family.notices("ann"), family.notices("cy")) == (["asked"], ["asked"])
    family.ask("cy", "answer", code=code, approve=True)
    assert (family.players[1], family.notices("ann"), family.notices("cy")) == ("new", [], [])


@pytest.mark.parametrize("store", ["sql"], indirect=True)
def test_nobody_is_left_waiting_for_an_approver_who_has_deleted_the_game(store):
    family = Claimed(store, more=["easy"])
    family.claim("new")
    family.call("ann", "DELETE", f"tables/{family.id}")
    door = family.door("new")
    assert (door["ask"]["state"], family.notices("new"), family.notices("ann")) == ("withdrawn", [], [])
    assert "nobody else" in door["people"][0]["why"]
    assert refused("unclaimable", family.claim, "newer")


def test_a_removed_guest_keeps_no_notice_that_they_could_never_clear(store):
    family = Family(store, "bob", more=[None])
    family.here.remove("bob")
    ask = family.call("new", "POST", f"tables/{family.id}/claim", occupant=family.table.occupant_of(1))["ask"]
    family.ask("ann", "answer", code=ask["code"], approve=False)
    family.sit("new")
    family.ask("ann", "seat", seat=2, level=None)
    assert family.home("new")["claims"] == []


@pytest.mark.parametrize("store", ["sql"], indirect=True)
@pytest.mark.parametrize(("device", "becomes"), [("newer", "bob"), ("bob", "newer")])
def test_a_private_link_between_the_two_browsers_settles_the_handover(store, device, becomes):
    family = Claimed(store)
    family.hand_over("new")
    family.hand_over("newer")
    carry(store, device, becomes)
    assert family.players[1] == becomes
    assert refused("not_your_seat", family.take_back, "new")
    family.call(becomes, "DELETE", f"tables/{family.id}")
    assert family.notices(becomes) == []


@pytest.mark.parametrize("store", ["sql"], indirect=True)
def test_asks_and_their_notices_follow_a_private_link(store):
    family = Claimed(store, more=["easy"])
    family.ask("ann", "resign")
    code = family.claim("new")["code"]
    carry(store, "new", "newer")
    carry(store, "ann", "newest")
    assert (family.notices("newer"), family.notices("newest")) == (["waiting"], ["asked"])
    family.ask("newest", "answer", code=code, approve=True)
    assert family.players[:2] == ["newest", "newer"]


def test_a_finished_games_link_leads_to_the_seats_of_its_rematch(store):
    family = Claimed(store)
    family.claim("new")
    family.ask("ann", "resign")
    assert (family.door("new")["people"], family.notices("new")) == ([], [])
    rematch = family.ask("ann", "rematch")["table"]
    door = family.door("new")
    assert (door["table"], [person["name"] for person in door["people"]]) == (rematch, ["Bob", "Ann"])


@pytest.mark.parametrize("agrees", [False, True])
def test_a_lost_seat_can_be_taken_back_in_the_rematch_unless_its_player_agreed(store, agrees):
    family = Claimed(store)
    family.hand_over("new")
    if agrees:
        family.call("bob", "DELETE", f"tables/{family.id}/claim")
    family.ask("ann", "resign")
    again = family.ask("ann", "rematch")
    assert family.ask("new", "rematch") == again
    assert family.notices("bob") == ([] if agrees else ["lost", "lost"])
    family.take_back("bob")
    if agrees:
        assert refused("started", family.ask, "bob", "rematch")
    else:
        assert family.ask("bob", "rematch") == again
    assert store.table(again["table"]).seats[0].player == ("new" if agrees else "bob")


def test_asks_are_limited_in_rate_and_in_number():
    family = Claimed(MemoryStore())
    for _ in range(limits.OWN_ASKS):
        family.ask("ann", "answer", code=family.claim("new")["code"], approve=False)
    assert refused("too_fast", family.claim, "new")
    for number in range(limits.ASKS_AN_HOUR - limits.OWN_ASKS):
        family.ask("ann", "answer", code=family.claim(f"pest{number}")["code"], approve=False)
    assert refused("too_fast", family.claim, "newer")
    for number in range(limits.ASKS_WAITING):
        family.hours += 1
        family.claim(f"patient{number}")
    assert refused("too_fast", family.claim, "newer")
    assert len(family.table.asks) <= limits.ASKS_AN_HOUR + limits.ASKS_WAITING


def test_a_seat_that_has_changed_browser_too_often_can_still_be_taken_back():
    family = Claimed(MemoryStore())
    for number in range(limits.HANDOVERS_A_SEAT):
        family.hours += 1
        family.hand_over(f"window{number}")
    assert refused("unclaimable", family.claim, "new")
    assert family.take_back("bob")["seated"]


def test_a_rival_who_approves_their_own_window_sees_no_card_of_the_hand(store):
    family = Claimed(store)
    family.ask("bob", "arrange", hand_number=1, cards=list(secret := family.sees("bob")["view"]["hand"]))
    family.hand_over("new")
    family.here.remove("ann")
    family.hand_over("newer")
    family.take_back("new")
    family.ask("ann", "move", move="draw")
    family.ask("ann", "move", move=f"discard {family.sees('ann')['view']['hand'][0]}")
    seen = family.sees("new")
    assert not any(f'"{card}"' in json.dumps(seen) for card in secret)
    assert (seen["options"], seen["view"]["held_points"], seen["seats"][1]["veiled"]) == (None, 0, True)
    for kind in ("preview", "move", "undo"):
        assert refused("illegal", family.ask, "new", kind, cards=["AS"], move="draw")
    assert unasked.computer_turn(family.scene).view.hand == secret
    family.take_back("bob")
    assert family.sees("bob")["view"]["hand"] == secret


def test_the_new_browser_plays_from_the_next_hand(store):
    family = Claimed(store)
    family.hand_over("new")
    family.next_hand()
    assert (len(family.sees("new")["view"]["hand"]), family.table.level_at(1)) == (7, None)


@pytest.mark.parametrize("store", ["sql"], indirect=True)
def test_the_private_link_shows_the_hand_at_once(store):
    family = Claimed(store)
    family.hand_over("new")
    carry(store, "new", "bob")
    assert len(family.sees("bob")["view"]["hand"]) == 7
