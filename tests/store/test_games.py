from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from rummy500 import Rules
from rummy500.store import chat, games, players
from rummy500.table import seating
from rummy500.table.modes import kinds
from rummy500.table.modes.new_tables import dealt, new_table
from rummy500.table.moment import this_moment
from rummy500.table.refusals import Refusal
from rummy500.table.state import ChatLine
from rummy500.table.storage.store import Conflict

DATE = "2026-12-25"


def begin(database, mode="easy", player=None, **more):
    table, first = dealt(
        new_table(mode, player or players.create(database)[0], now := this_moment(), **more), now
    )
    return replace(table, id=games.create(database, table, first)), first


def lobby(database, player=None):
    table = new_table(
        "friends", player or players.create(database)[0], this_moment(), kinds.Setup("home", Rules(), [None])
    )
    games.create(database, table, None)
    return table


def resign(database, table):
    games.change(database, table.id, lambda table: seating.resigned(table, 0, this_moment()))


def test_a_table_comes_back_as_it_went_in(database):
    table, first = begin(
        database, "custom", setup=kinds.Setup("jokers", Rules.preset("jokers"), ["hard"] * 7)
    )
    assert games.news(database, table.id) == (table, [first], [])
    assert games.news(database, "missing") is None


def test_a_number_is_taken_once_and_a_batch_is_all_or_nothing(database):
    table, first = begin(database)
    with pytest.raises(Conflict):
        games.append(database, [first._replace(number=2), first])
    with pytest.raises(Conflict):
        games.change(database, table.id, lambda table: replace(table, status="over"), first)
    with pytest.raises(Conflict):
        games.append(database, [first._replace(game="missing")])
    assert games.news(database, table.id) == (table, [first], [])


def test_loading_reads_the_current_hand_alone(database):
    table, first = begin(database)
    games.append(database, [first._replace(number=2, outcome={"hand": 1})])
    games.change(database, table.id, lambda table: replace(table, hand_start=3), first._replace(number=3))
    assert [event.number for event in games.news(database, table.id).events] == [3]
    assert [event.number for event in games.news(database, table.id, after=1).events] == [2, 3]


def test_guests_who_race_for_the_last_seat_get_one(database):
    table, guests = lobby(database), [players.create(database)[0].id for _ in range(4)]

    def sit(guest):
        try:
            return (
                games.change(
                    database, table.id, lambda table: seating.with_guest(table, guest, "Bob", this_moment())
                )
                .seats[1]
                .player
            )
        except Refusal as refusal:
            return refusal.code

    with ThreadPoolExecutor() as threads:
        answers = list(threads.map(sit, guests))
    assert answers.count("full") == 3
    assert games.invited_to(database, table.lobby.invite).seats[1].player in answers


def test_racing_starts_of_a_daily_make_one_first_try(database):
    player, _ = players.create(database)
    with ThreadPoolExecutor() as threads:
        tables = list(threads.map(lambda _: begin(database, "daily", player, date=DATE)[0], range(4)))
    assert len({table.id for table in tables}) == 1
    resign(database, tables[0])
    again, _ = begin(database, "daily", player, date=DATE)
    assert [games.news(database, table.id).table.seats[0].first_try for table in (tables[0], again)] == [
        True,
        False,
    ]


def test_only_the_last_lines_of_chat_are_kept(database, monkeypatch):
    monkeypatch.setattr(chat, "CHAT_LINES_KEPT", 2)
    table = lobby(database)
    for request in "abbcd":
        chat.say(database, table.id, ChatLine(0, 0, "Ann", f"🂡 {request}", request))
    assert [(line.number, line.text) for line in games.news(database, table.id).chat] == [
        (3, "🂡 c"),
        (4, "🂡 d"),
    ]


def test_unfinished_games_are_listed_by_their_last_move(database):
    player, _ = players.create(database)
    (old, first), (new, _), (ended, _) = (begin(database, player=player) for _ in range(3))
    resign(database, ended)
    games.append(database, [first._replace(number=2, turn=1, at=first.at + 60)])
    listed = games.unfinished(database, player.id, 5)
    assert [(game.table.id, game.turn) for game in listed] == [(old.id, 1), (new.id, 0)]
    friends = lobby(database, player)
    assert [game.table.id for game in games.unfinished(database, player.id, 2)] == [friends.id, old.id]


def test_old_and_surplus_private_links_stop_working(database):
    player, _ = players.create(database)
    oldest, _, newest = (players.new_link(database, player.id, kept=2) for _ in range(3))
    assert players.carry(database, oldest, 60, None) is players.carry(database, newest, -1, None) is None
    assert players.by_cookie(database, newest) is None
    assert players.by_cookie(database, players.carry(database, newest, 60, None).cookie) == player


def test_two_devices_that_become_one_player_keep_the_earlier_try_of_a_daily(database):
    (phone, cookie), (laptop, _) = players.create(database), players.create(database)
    tables = [begin(database, "daily", player, date=DATE)[0] for player in (phone, laptop)]
    players.carry(database, players.new_link(database, laptop.id, 1), 60, cookie)
    seats = [games.news(database, table.id).table.seats[0] for table in tables]
    assert [(seat.player, seat.first_try) for seat in seats] == [(laptop.id, True), (laptop.id, False)]
    assert players.by_cookie(database, cookie) is None
