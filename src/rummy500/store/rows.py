"""Between the core's values and rows. A field that has no column of its own goes into the column `more`."""

from collections.abc import Iterable

from sqlalchemy import RowMapping

from rummy500.store import schema
from rummy500.table.state import Json, Seat, Table
from rummy500.table.storage.results import Result, Tally
from rummy500.table.storage.stored_form import flat_seat, flat_table, table_from

_GAME_COLUMNS, _SEAT_COLUMNS, _RESULT_COLUMNS = (
    frozenset(table.c.keys()) for table in (schema.games, schema.seats, schema.results)
)


def of_game(table: Table) -> Json:
    return _row(flat_table(table), _GAME_COLUMNS)


def of_seat(seat: Seat) -> Json:
    return _row(flat_seat(seat), _SEAT_COLUMNS)


def of_result(result: Result) -> Json:
    values = result._asdict()
    return _row(values.pop("tally")._asdict() | values, _RESULT_COLUMNS)


def table_of(game: RowMapping, seats: Iterable[RowMapping]) -> Table:
    return table_from(_values(game), map(_values, seats))


def result_from(row: RowMapping) -> Result:
    values = _values(row)
    tally = Tally(*(values[name] for name in Tally._fields))
    return Result(tally, **{name: values[name] for name in Result._fields if name in values})


def _row(values: Json, columns: frozenset[str]) -> Json:
    more = {name: values.pop(name) for name in list(values) if name not in columns}
    return values | {"more": more}


def _values(row: RowMapping) -> Json:
    return {**(row["more"] or {}), **row}
