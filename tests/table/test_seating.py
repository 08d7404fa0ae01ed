from dataclasses import replace
from types import SimpleNamespace

import pytest

from rummy500 import Rules
from rummy500.hosts.server.tables import attendance
from rummy500.table import seating
from rummy500.table.modes import kinds
from rummy500.table.modes.new_tables import new_table
from rummy500.table.moment import this_moment
from rummy500.table.names import clean_name
from rummy500.table.scene import Scene
from rummy500.table.state import Player, Seat


def table_of(people, totals, **switches):
    """`people` has a P for each person and a C for each computer."""
    setup = kinds.Setup("standard", Rules(**switches), ["easy"] * (len(people) - 1))
    seats = [Seat(player=str(at)) if kind == "P" else Seat(level="easy") for at, kind in enumerate(people)]
    table = new_table("friends", Player("0", "Ann", {}), this_moment(), setup)
    return seating.started(replace(table, seats=tuple(seats), totals=totals))


@pytest.mark.parametrize(
    ("people", "totals", "partners", "winners"),
    [
        ("PCC", (90, 10, 20), False, (2,)),
        ("PPC", (90, 10, 20), False, ()),
        ("PCCC", (90, 10, 90, 10), True, (1, 3)),
        ("PPCP", (90, 10, 90, 10), True, (1, 3)),
        ("PCPC", (90, 10, 90, 10), True, ()),
    ],
)
def test_a_resignation_ends_the_game_unless_a_person_still_has_a_rival(people, totals, partners, winners):
    table = seating.resigned(table_of(people, totals, partners=partners), 0, this_moment())
    assert (table.winners, table.status) == (winners, "over" if winners else "playing")


@pytest.mark.parametrize("set_by", [0, -3600, 3600])
def test_a_player_is_absent_after_a_minute_however_the_clock_is_set(monkeypatch, set_by):
    start, seen = 10**6 + set_by, []
    table = table_of("PP", (0, 0)).with_seat(1, visits=("dead",), seen=start - 100)
    here = attendance.Attendance("this", started=-500, beats={"dead": start})
    for passed, offset in ((1, 0), (59, set_by), (61, set_by)):
        clocks = {"time": lambda now=start + passed + offset: now, "monotonic": lambda now=passed: now}
        monkeypatch.setattr(attendance, "time", SimpleNamespace(**clocks))
        seen.append(here.presence(table, connected=(), left={table.seats[0].player: 0}))
    assert seen == [("away", "connected"), ("away", "away"), ("absent", "absent")]


def test_nobody_waits_for_a_seat_with_a_stand_in_until_its_player_is_back():
    table = table_of("PPP", (0, 0, 0)).with_seat(0, stand_in=True)
    assert Scene(table, None, ("away", "away", "absent")).present == [1]
    assert Scene(table, None, ("connected", "absent", "connected")).present == [2]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Zoe\u0308\t Li ", "Zoë Li"),
        ("\u202eAnn\x1b[2J", "Ann[2J"),
        ("علی\u200cقلی", "علی\u200cقلی"),
        ("<img src=x>", "<img src=x>"),
        ("\u200b\u00a0", ""),
        ("\u3164\u2800", ""),
    ],
)
def test_a_name_keeps_its_script_and_loses_control_characters(typed, kept):
    assert clean_name(typed) == kept
