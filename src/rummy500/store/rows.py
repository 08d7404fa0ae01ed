"""Between the core's values and rows. A field that has no column of its own goes into the column `more`."""

from collections.abc import Iterable
from dataclasses import asdict, fields
from typing import Any

from sqlalchemy import RowMapping

from rummy500.store import schema
from rummy500.table.state import Json, Seat, Table, table_from
from rummy500.table.storage.results import Result, Tally

_GAME_FIELDS = [field.name for field in fields(Table) if field.name != "seats"]
_SEAT_FIELDS = [field.name for field in fields(Seat)]
_GAME_COLUMNS, _SEAT_COLUMNS, _RESULT_COLUMNS = (
    frozenset(table.c.keys()) for table in (schema.games, schema.seats, schema.results)
)


def of_game(table: Table) -> Json:
    values = {name: getattr(table, name) for name in _GAME_FIELDS}
    return _row(values | {"rules": asdict(table.rules)}, _GAME_COLUMNS)


def of_seat(seat: Seat) -> Json:
    return _row({name: getattr(seat, name) for name in _SEAT_FIELDS}, _SEAT_COLUMNS)


def of_result(result: Result) -> Json:
    values = result._asdict()
    return _row(values.pop("tally")._asdict() | values, _RESULT_COLUMNS)


def table_of(game: RowMapping, seats: Iterable[RowMapping]) -> Table:
    return table_from(_values(game, _GAME_FIELDS), (_values(seat, _SEAT_FIELDS) for seat in seats))


def result_from(row: RowMapping) -> Result:
    return Result(Tally(*(row[name] for name in Tally._fields)), **_values(row, Result._fields))


def _row(values: Json, columns: frozenset[str]) -> Json:
    more = {name: values.pop(name) for name in list(values) if name not in columns}
    return values | {"more": more}


def _values(row: RowMapping, names: Iterable[str]) -> Json:
    stored: dict[Any, Any] = {**(row["more"] or {}), **row}
    return {name: stored[name] for name in names if name in stored}
