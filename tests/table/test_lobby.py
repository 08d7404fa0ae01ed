"""Setting up a table of friends, and playing again."""

import pytest

from rummy500.table.features.lobby.lobby import inviter
from rummy500.table.features.rematches.rematches import latest_for
from rummy500.table.modes.new_tables import dealt, rematch_of
from rummy500.table.refusals import Refusal
from rummy500.table.storage.memory import MemoryStore
from tests.table.family import Family


def column(message, key):
    return [seat[key] for seat in message["seats"]]


def finished(store, *guests, **table):
    family = Family(store, *guests, **table)
    family.ask("ann", "start")
    for guest in guests:
        family.ask(guest, "resign")
    if family.table.status != "over":
        family.ask("ann", "resign")
    return family


def test_the_host_moves_and_stays_host_and_a_repeat_moves_nobody_again(store):
    family = Family(store, "bob", more=[None, "easy"])
    occupants = column(family.sees("ann"), "occupant")
    family.ask("bob", "read", line=3)
    for _ in range(2):
        family.ask("ann", "swap", id="same", seat=0, other=2)
    family.ask("ann", "swap", seat=1, other=3)
    assert family.players == [None, "easy", "ann", "bob"]
    ann, bob = family.sees("ann"), family.sees("bob")
    assert (ann["host"], bool(ann["invite"]), bob["invite"]) == (2, True, None)
    assert (column(ann, "occupant")[2:], ann["chat_read"], bob["chat_read"]) == (occupants[:2], 0, 3)
    assert [(game["seat"], game["closes"]) for game in family.home("ann")["unfinished"]] == [(2, True)]
    family.sit("new")
    family.ask("new", "resign")
    assert (family.table.status, family.players[0]) == ("lobby", None)
    family.ask("ann", "resign")
    assert family.table.status == "over"


@pytest.mark.parametrize(
    ("player", "kind", "fields", "code"),
    [
        ("bob", "swap", {"seat": 0, "other": 1}, "not_host"),
        ("bob", "shuffle", {}, "not_host"),
        ("ann", "swap", {"seat": 0, "other": 3}, "illegal"),
        ("ann", "seat", {"seat": 1, "level": None, "occupant": 2}, "stale"),
        ("ann", "start", {"players": 3}, "stale"),
        ("ann", "start", {}, "open_seats"),
    ],
)
def test_a_refused_change_of_seats_changes_nothing(store, player, kind, fields, code):
    before = (family := Family(store, "bob", more=[None])).table
    with pytest.raises(Refusal) as refusal:
        family.ask(player, kind, **fields)
    assert (refusal.value.code, family.table) == (code, before)


def test_a_shuffle_reaches_every_order_and_ends_with_the_start():
    family, orders = Family(MemoryStore(), "bob", "cy"), set()
    for _ in range(200):
        family.ask("ann", "shuffle")
        orders.add(tuple(family.players))
        assert family.players[family.scene.host] == "ann"
    assert len(orders) == 6
    family.ask("ann", "start")
    with pytest.raises(Refusal, match="already started"):
        family.ask("ann", "shuffle")


def test_a_new_guest_does_not_inherit_the_voice_of_one_who_left(store):
    family = Family(store, "bob")
    occupant = family.table.occupant_of(1)
    family.ask("bob", "resign")
    family.sit("new")
    assert family.table.occupant_of(1) not in (occupant, family.table.occupant_of(0))


@pytest.mark.parametrize(
    ("guests", "words", "hand", "stock"),
    [
        (["bob"], "2 play, with one deck and 13 cards each", 13, 25),
        (["bob", "cy", "di"], "4 play, with one deck and 7 cards each", 7, 23),
        (["bob", "cy", "di", "ed"], "5 play, with two decks and 7 cards each", 7, 68),
    ],
)
def test_starting_with_those_who_came_deals_what_was_promised(store, guests, words, hand, stock):
    family = Family(store, *guests, more=[None] * 2, hand_size_for_two=13)
    family.ask("ann", "swap", seat=0, other=len(guests) + 2)
    offer = family.sees("ann")["short_start"]
    assert words in offer["words"]
    for _ in range(2):
        family.ask("ann", "start", players=offer["players"])
    seen = family.sees("ann")
    assert (family.players, seen["host"], seen["short_start"]) == ([*guests, "ann"], len(guests), None)
    assert (len(seen["view"]["hand"]), seen["view"]["stock_size"]) == (hand, stock)
    assert len(seen["view"]["totals"]) == len(guests) + 1


@pytest.mark.parametrize(("guests", "partners", "why"), [(["bob"], True, "four"), ([], False, "second")])
def test_computers_fill_the_seats_that_cannot_be_dropped(store, guests, partners, why):
    family = Family(store, *guests, more=[None] * 2, partners=partners)
    offer = family.sees("ann")["short_start"]
    assert (offer["players"], why in offer["words"]) == (None, True)
    with pytest.raises(Refusal, match=why):
        family.ask("ann", "start", players=len(guests) + 1)
    family.ask("ann", "start", level="easy")
    assert (family.table.status, family.players) == ("playing", ["ann", *guests, "easy", "easy"])
    assert len({seat.name for seat in family.table.seats}) == len(family.players)


def test_a_rematch_rotates_keeps_partners_and_the_host_and_deals_once_all_accept(store):
    family = finished(store, "bob", "cy", more=["easy"], partners=True)
    family.ask("cy", "read", line=2)
    old, occupants = family.id, column(family.sees("ann"), "occupant")
    again = family.ask("bob", "rematch")
    assert family.ask("bob", "rematch") == family.ask("ann", "rematch") == again
    assert column(family.sees("cy"), "again") == [True, True, None, None]
    family.id = again["table"]
    assert (family.players, family.scene.host) == (["bob", "cy", "easy", "ann"], 3)
    assert (family.sees("cy")["view"], family.home("cy")["unfinished"][0]["invited"]) == (None, True)
    for _ in range(2):
        family.ask("cy", "accept")
    seen = family.sees("cy")
    assert (seen["status"], seen["chat_read"]) == ("playing", 2)
    assert column(seen, "occupant") == [*occupants[1:], occupants[0]]
    family.id = old
    with pytest.raises(Refusal, match="already started"):
        family.ask("cy", "decline")


@pytest.mark.parametrize("where", ["old table", "new table", "home"])
def test_who_declines_is_not_waited_for_and_not_dealt_in(store, where):
    family = finished(store, "bob", "cy")
    old, new = family.id, family.ask("bob", "rematch")["table"]
    family.ask("cy", "rematch")
    if where == "old table":
        for _ in range(2):
            family.ask("ann", "decline")
        assert column(family.sees("bob"), "again") == [False, True, True]
    family.id = new
    if where == "new table":
        family.ask("ann", "resign")
    if where == "home":
        family.call("ann", "DELETE", f"tables/{new}")
    seen = family.sees("bob")
    assert (column(seen, "declined_by"), seen["host"]) == (["", "", "Ann"], 0)
    assert family.home("ann")["unfinished"] == []
    family.ask("bob", "start", players=2)
    assert family.players == ["bob", "cy"]
    family.id = old
    with pytest.raises(Refusal, match="no seat left"):
        family.ask("ann", "rematch")


def test_one_who_declined_can_still_join_while_their_seat_is_open(store):
    family = finished(store, "bob")
    new = family.ask("ann", "rematch")["table"]
    family.ask("bob", "decline")
    assert family.ask("bob", "rematch") == {"table": new}
    family.id = new
    assert (family.table.status, family.players) == ("playing", ["bob", "ann"])


def test_a_rematch_can_start_without_one_who_never_answers(store):
    family = finished(store, "bob")
    family.id = family.ask("bob", "rematch")["table"]
    with pytest.raises(Refusal):
        family.ask("ann", "start", level="easy")
    family.ask("bob", "start", level="easy")
    assert (family.players, family.scene.host, family.home("ann")["unfinished"]) == (["bob", "easy"], 0, [])


def test_a_rematch_that_the_first_release_dealt_at_once_is_joined_as_it_is(store):
    family = finished(store, "bob")
    theirs = rematch_of(family.table, ["ann", "bob"], family.now()).with_lobby(invite=None)
    store.create_rematch(family.id, *dealt(theirs, family.now()))
    assert family.ask("bob", "rematch") == family.ask("ann", "rematch") == {"table": theirs.id}
    family.id = theirs.id
    family.ask("ann", "move", move="draw")
    assert (family.players, family.scene.number) == (["ann", "bob"], 2)


def test_a_rematchs_invitation_comes_from_somebody_who_has_joined_it(store):
    family = finished(store, "bob", "cy")
    family.id = family.ask("cy", "rematch")["table"]
    assert family.players[inviter(family.table)] == "cy"
    family.ask("ann", "accept")
    assert family.players[inviter(family.table)] == "ann"


def test_a_rematch_that_its_asker_leaves_is_called_off_and_can_be_offered_again(store):
    family = finished(store, "bob")
    first = family.ask("bob", "rematch")["table"]
    family.ask("bob", "decline")
    assert (store.table(first).status, family.home("ann")["unfinished"]) == ("over", [])
    assert family.ask("ann", "rematch")["table"] != first
    assert column(family.sees("ann"), "again") == [True, None]


def test_the_finished_table_learns_what_became_of_the_rematch(store):
    family = finished(store, "bob", "cy")
    old = family.id

    def news():
        family.id = old
        return family.ask("ann", "rematch_news")["rematch"]

    assert news() is None
    family.ask("bob", "rematch")
    assert news() == "open"
    family.ask("bob", "decline")
    assert news() == "called_off"
    family.id = family.ask("bob", "rematch")["table"]
    family.ask("bob", "start", level="easy")
    assert news() == "without_you"


@pytest.mark.parametrize("store", ["sql"], indirect=True)
def test_playing_again_without_one_who_removed_the_game_asks_first_and_their_chat_is_gone(store):
    family = finished(store, "bob", "cy")
    for player in ("ann", "bob"):
        family.ask(player, "chat", text=f"It is {player}")
    family.call("bob", "DELETE", f"records/{family.id}")
    assert [line.text for line in store.news(family.id).chat] == ["It is ann", ""]
    assert (family.ask("ann", "rematch"), family.table.rematch) == ({"gone": ["Bob"]}, None)
    assert family.ask("ann", "rematch", anyway=True) == {"table": family.table.rematch}


@pytest.mark.parametrize("store", ["sql"], indirect=True)
def test_deleted_chat_also_leaves_a_rematch_that_its_author_declined(store):
    family = finished(store, "bob")
    family.ask("bob", "chat", text="Never again")
    new = family.ask("ann", "rematch")["table"]
    family.ask("bob", "decline")
    family.call("bob", "DELETE", f"records/{family.id}")
    assert [line.text for line in store.news(new).chat] == [""]


def test_a_used_invitation_leads_on_to_the_rematch(store):
    family = finished(store, "bob")
    new = family.ask("ann", "rematch")["table"]
    assert [latest_for(store, family.table, player).id for player in ("new", "bob")] == [new, family.id]


def test_two_people_of_one_name_keep_their_numbers_when_they_swap_seats(store):
    family = Family(store, "bob")
    family.call("bob", "PATCH", "player", name="Ann")
    family.ask("ann", "swap", seat=0, other=1)
    assert (family.players, column(family.sees("ann"), "name")) == (["bob", "ann"], ["Ann 2", "Ann"])
