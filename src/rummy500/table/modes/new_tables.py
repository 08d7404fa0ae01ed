"""Lays a table for a mode, or for a rematch."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from rummy500.table import log, seating
from rummy500.table.features.lobby.state import Lobby
from rummy500.table.features.pace.state import Pace
from rummy500.table.features.watching.state import Watching
from rummy500.table.modes import daily
from rummy500.table.modes.kinds import HERE, MODES, STAND_IN_LEVEL, Setup
from rummy500.table.moment import Moment, new_token
from rummy500.table.names import UNNAMED, computer_name, numbered_name
from rummy500.table.refusals import Refusal
from rummy500.table.state import Event, Player, Seat, Table
from rummy500.text.sentences import say


def new_table(
    name: str, player: Player, moment: Moment, setup: Setup | None = None, date: str | None = None
) -> Table:
    """A table of that mode, with the player in seat 0 and no cards dealt."""
    mode = MODES[name]
    setup, date = mode.setup or setup, date if mode.dated else None
    if mode.resumed:
        raise Refusal("bad_setup", say("Practice starts from a decision in a review."))
    if setup is None:
        raise Refusal("bad_setup", say("This kind of game needs its rules and seats."))
    if mode.dated and date is None:
        raise Refusal("bad_setup", say("The daily needs today’s date."))
    if not mode.friends and None in setup.levels:
        raise Refusal("bad_setup", say("Choose a level for every computer."))
    if mode.friends and HERE in setup.levels:
        raise Refusal("bad_setup", say("Only a custom game can have several people at one screen."))
    people = _around_one_screen(setup, player) if HERE in setup.levels else {0: Seat(player.name or UNNAMED)}
    seats = [replace(people[0], player=player.id, here=False, seen=moment.now)]
    chooser = Random(date) if date else moment.chance
    for number, level in enumerate(setup.levels, 1):
        if number in people:
            seats.append(people[number])
        else:
            taken = [*seats, *people.values()]
            seats.append(Seat(computer_name(level, taken, chooser) if level else "", level=level))
    return Table(
        id=moment.chance.randbytes(8).hex(),
        mode=name,
        preset=setup.preset,
        rules=setup.rules,
        seats=tuple(seats),
        hints=setup.hints or not (mode.setup or mode.friends),
        bot_seed=daily.bot_seed(date) if date else moment.chance.getrandbits(31),
        totals=(0,) * len(seats),
        created=moment.now,
        date=date,
        pace=Pace(setup.days, 0 if setup.days else setup.clock) if mode.friends else Pace(),
        lobby=Lobby(new_token(moment)) if mode.friends else Lobby(),
    )


def _around_one_screen(setup: Setup, player: Player) -> dict[int, Seat]:
    """Everyone has a name, since "You" could be any of them."""
    typed = {0: player.name} | {number: name for number, name in enumerate(setup.names) if name}
    return {
        number: Seat(typed.get(number) or numbered_name(number), here=True)
        for number, level in enumerate([HERE, *setup.levels])
        if level == HERE
    }


def rematch_of(old: Table, reachable: Collection[str], moment: Moment) -> Table:
    """The same rules and seats, with a random deal even after the daily. Medium replaces who is not there."""
    seats = [Seat(seat.name, seat.player, seat.level, here=seat.here, seen=moment.now) for seat in old.seats]
    for number, seat in enumerate(seats):
        if seat.player and seat.player not in reachable:
            seats[number] = Seat(computer_name(STAND_IN_LEVEL, seats, moment.chance), None, STAND_IN_LEVEL)
    setup = Setup(
        old.preset,
        old.rules,
        [STAND_IN_LEVEL] * (len(seats) - 1),
        old.hints,
        days=old.pace.days,
        clock=old.pace.clock,
    )
    table = new_table(MODES[old.mode].again or old.mode, Player("", "", {}), moment, setup)
    return replace(table, seats=tuple(seats), rules=old.rules, watching=Watching(old.watching.watch))


def dealt(table: Table, moment: Moment) -> tuple[Table, Event]:
    return seating.started(table), log.deal_entry(table, None, moment).event
