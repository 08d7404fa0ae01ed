"""A table as every store keeps it: flat JSON, in which each feature's value is spread out."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, fields
from typing import Any

from rummy500.rules.model.rule_set import Rules
from rummy500.table.features.seat_requests.state import Ask, Handover
from rummy500.table.state import Json, Seat, Table

_STORED_AS = {
    "occupant": "voice",
    "of": "call_of",
    "until": "call_until",
    "over": "call_over",
    "spent": "call_spent",
}
_LISTS_OF: dict[str, Any] = {"asks": Ask, "handovers": Handover}
# For each field, the class of its feature's value, or None if it is stored as it is.
_LAYOUTS: dict[type, dict[str, Any]] = {
    kind: {
        each.name: type(each.default) if hasattr(each.default, "_fields") else None for each in fields(kind)
    }
    for kind in (Table, Seat)
}


def flat_seat(seat: Seat) -> Json:
    return _flat(seat)


def flat_table(table: Table) -> Json:
    """Without its seats."""
    row = _flat(table) | {"rules": asdict(table.rules)}
    del row["seats"]
    return row


def table_from(row: Mapping[Any, Any], seats: Iterable[Mapping[Any, Any]]) -> Table:
    """What a row lacks gets its default."""
    parts: Json = {
        "rules": Rules(**row["rules"]),
        "seats": tuple(Seat(**_nested(Seat, seat)) for seat in seats),
    }
    return Table(**_nested(Table, row) | parts)


def _flat(value: Table | Seat) -> Json:
    row: Json = {}
    for name, feature in _LAYOUTS[type(value)].items():
        row |= getattr(value, name)._asdict() if feature else {name: getattr(value, name)}
    return {_STORED_AS.get(name, name): part for name, part in row.items()}


def _nested(kind: type, row: Mapping[Any, Any]) -> Json:
    layout = _LAYOUTS[kind]
    features = {name: each(**_picked(each._fields, row)) for name, each in layout.items() if each}
    return _picked([name for name in layout if name not in features], row) | features


def _picked(names: Iterable[str], row: Mapping[Any, Any]) -> Json:
    """JSON gives lists back for tuples."""
    found = {name: row[key] for name in names if (key := _STORED_AS.get(name, name)) in row}
    for name, value in found.items():
        if isinstance(value, list | tuple):
            found[name] = tuple(map(_LISTS_OF[name]._make, value) if name in _LISTS_OF else value)
    return found
