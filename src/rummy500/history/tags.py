"""The tags that make a record one player's copy of a game. See docs/contributing/storage.md."""

import datetime
import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from rummy500.rules.records import Record
from rummy500.table.modes.kinds import HERE
from rummy500.table.state import Event, Table
from rummy500.table.storage.results import Result, stand_in_hands

PERSON = "person"


def tags_of(table: Table, seat: int, events: Sequence[Event], result: Result | None) -> dict[str, str]:
    """There is no result while the game is going on for that seat."""
    tags = {
        "id": table.origin or table.id,
        "date": date_of(table),
        "mode": table.mode,
        "seat": str(seat),
        "levels": " ".join(each.level or (HERE if each.here else PERSON) for each in table.seats),
        "hints": "used" if table.seats[seat].hinted else "",
        "stand-in": _as_ranges(stand_in_hands(seat, events)),
        "left": _leavers(events),
    }
    if result:
        tags["ended"] = datetime.datetime.fromtimestamp(result.tally.at, datetime.UTC).isoformat()
        tags["first-try" if table.date else "counted"] = "yes" if result.tally.counts else "no"
    return {name: value for name, value in tags.items() if value}


def to_go_on(table: Table, seat: int, events: Sequence[Event]) -> dict[str, str]:
    """What an unfinished game needs besides."""
    own = table.seats[seat]
    tags = {
        "bot-seed": str(table.bot_seed),
        "hints-allowed": "yes" if table.hints else "no",
        "first-try": "yes" if own.first_try else "no",
        "order": " ".join((str(own.arranged_hand), *own.arranged)),
    }
    return tags | {"ended": datetime.datetime.fromtimestamp(events[-1].at, datetime.UTC).isoformat()}


def date_of(table: Table) -> str:
    return table.date or datetime.date.fromtimestamp(table.created).isoformat()


def own_seat(record: Record) -> int | None:
    seat = record.tags.get("seat", "")
    return int(seat) if seat in map(str, range(len(record.players))) else None


def hands_not_played(record: Record, seat: int) -> set[int]:
    """By the seat's player. Of another seat than its own, a copy says only when it resigned."""
    numbers = range(record.first_hand, record.first_hand + len(record.hands))
    if seat != own_seat(record):
        return set(numbers[leavers(record).get(seat, len(numbers)) :])
    text = record.tags.get("stand-in", "")
    spans = [(int(low), int(high or low)) for low, high in re.findall("([0-9]{1,9})(?:-([0-9]{1,9}))?", text)]
    return {number for number in numbers if any(low <= number <= high for low, high in spans)}


def leavers(record: Record) -> dict[int, int]:
    """In the order of their resigning, each seat and how many hands were finished by then."""
    found = re.findall("([0-9]):([0-9]{1,9})", record.tags.get("left", ""))
    return {int(seat): int(hands) for seat, hands in found if int(seat) in record.resigned}


def _leavers(events: Iterable[Event]) -> str:
    found, hands = [], 0
    for event in events:
        hands += bool(event.outcome)
        if event.kind == "resign":
            found.append(f"{event.seat}:{hands}")
    return " ".join(found)


def _as_ranges(numbers: Iterable[int]) -> str:
    runs = groupby(enumerate(sorted(numbers)), key=lambda pair: pair[1] - pair[0])
    spans = ([number for _, number in run] for _, run in runs)
    return " ".join(f"{span[0]}-{span[-1]}" if span[1:] else str(span[0]) for span in spans)
