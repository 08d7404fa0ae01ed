"""The library's pages say what it does."""

import doctest
import re
from dataclasses import asdict
from pathlib import Path

import pytest

from rummy500 import Game, Record, Rules
from rummy500.table.modes import daily
from tests.rules.samples import PRESETS

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return next(DOCS.glob(f"*/{name}.md")).read_text("utf-8")


def example(name, language):
    (code,) = re.findall(f"```{language}\n(.*?)```", page(name), re.DOTALL)
    return code


@pytest.mark.parametrize("name", ["library", "records", "pettingzoo", "learning"])
def test_the_example_runs(name):
    assert "assert " in example(name, "python")
    exec(example(name, "python"), {})


def test_the_sessions_print_what_they_show_and_the_dailys_cards():
    test = doctest.DocTestParser().get_doctest(page("library"), {}, "library", None, 0)
    assert doctest.DocTestRunner().run(test) == (0, 7)
    assert str(list(daily.deck("2026-01-01", 1)[:6])) in page("library")


def test_the_example_record_is_as_the_library_writes_it():
    record = Record.read(example("records", "text"))
    assert str(Record.from_games(record.replay(), record.players, record.tags)) == example("records", "text")


def test_the_table_of_switches_matches_the_presets():
    rows = re.findall(r"^\| `(\w+)` \|.*\| (\w+) \| (\w+) \| (\w+) \|$", page("rules"), re.MULTILINE)
    for column, preset in enumerate(PRESETS, 1):
        stated = {row[0]: int({"no": 0, "yes": 1}.get(row[column], row[column])) for row in rows}
        assert stated == asdict(Rules.preset(preset))


def test_every_key_of_a_view_is_listed():
    assert [key for key in Game.new().view(0).to_json() if f"`{key}`" not in page("library")] == []
