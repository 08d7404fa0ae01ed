"""What each mode sets up."""

import random
import secrets
import time
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from rummy500.rules.cards import Cards
from rummy500.rules.shuffling import shuffled_deck
from rummy500.rules.switches import Rules, check_seats
from rummy500.store.rows import Player, Seat, Table
from rummy500.tables import daily, lesson
from rummy500.tables.names import UNNAMED, computer_name
from rummy500.tables.refusals import Refusal, no_table


class Setup(NamedTuple):
    preset: str
    rules: Rules
    levels: Sequence[str | None]  # from seat 1; None leaves the seat open
    hints: bool = True


FIXED_SETUPS = {
    "easy": Setup("standard", Rules(), ["easy"]),
    "medium": Setup("standard", Rules(), ["medium"]),
    "hard": Setup("standard", Rules(), ["hard"]),
    "daily": Setup("standard", daily.RULES, ["medium"]),
    "quick": Setup("standard", daily.RULES, ["medium"]),
    "three": Setup("standard", Rules(), ["medium", "medium"]),
    "lesson": Setup("standard", Rules(), ["easy"], hints=False),
}


def checked_setup(
    preset: str, switches: Mapping[str, int | bool], levels: Sequence[str | None], hints: bool
) -> Setup:
    try:
        rules = Rules.preset(preset, **switches)
        check_seats(rules, len(levels) + 1)
    except ValueError as error:
        raise Refusal("bad_setup", str(error)) from None
    return Setup(preset, rules, levels, hints)


def new_table(mode: str, player: Player, setup: Setup | None = None, date: str | None = None) -> Table:
    """A table with the player in seat 0 and no cards dealt."""
    setup, date = FIXED_SETUPS.get(mode, setup), date if mode == "daily" else None
    if setup is None:
        raise Refusal("bad_setup", "This kind of game needs its rules and seats.")
    if mode == "daily" and date is None:
        raise Refusal("bad_setup", "The daily needs today’s date.")
    if mode != "friends" and None in setup.levels:
        raise Refusal("bad_setup", "Choose a level for every computer.")
    now, bot_seed = time.time(), daily.bot_seed(date) if date else _random_seed()
    seats, chooser = [Seat(player.name or UNNAMED, player.id, seen=now)], random.Random(date)
    for level in setup.levels:
        name = computer_name((seat.name for seat in seats), chooser) if level else ""
        seats.append(Seat(name, level=level))
    return Table(
        id=_random_id(),
        mode=mode,
        preset=setup.preset,
        rules=setup.rules,
        seats=tuple(seats),
        hints=setup.hints or mode == "custom",
        bot_seed=bot_seed,
        totals=(0,) * len(seats),
        created=now,
        date=date,
        invite=secrets.token_urlsafe(16) if mode == "friends" else None,
    )


def rematch_of(table: Table, reachable: Collection[str]) -> Table:
    """The same rules and seats, with a random deal even after the daily. Medium replaces who cannot come."""
    now = time.time()
    seats = [Seat(seat.name, seat.player, seat.level, seen=now) for seat in table.seats]
    for number, seat in enumerate(seats):
        if seat.player and seat.player not in reachable:
            seats[number] = Seat(
                computer_name((seat.name for seat in seats), random.Random()), level="medium"
            )
    return Table(
        id=_random_id(),
        mode="quick" if table.mode == "daily" else table.mode,
        preset=table.preset,
        rules=table.rules,
        seats=tuple(seats),
        hints=table.hints,
        bot_seed=_random_seed(),
        totals=(0,) * len(table.seats),
        created=now,
    )


def deck_for(table: Table, hand_number: int) -> Cards:
    if table.mode == "lesson":
        return lesson.DECK
    if table.date:
        return daily.deck(table.date, hand_number)
    return shuffled_deck(table.rules, len(table.seats))


def checked_id(text: str) -> str:
    if not (text.isascii() and text.isalnum()):
        raise no_table()
    return text


def _random_id() -> str:
    return secrets.token_hex(8)


def _random_seed() -> int:
    return secrets.randbits(31)
