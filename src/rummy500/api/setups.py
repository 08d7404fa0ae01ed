"""The form for a game of the player's own making."""

from typing import Any

from rummy500.bots.levels import LEVELS
from rummy500.rules.guide import matters
from rummy500.rules.model.rule_set import SWITCHES, Rules, check_seats
from rummy500.table.features.pace.waiting import CLOCKS
from rummy500.table.fields import Fields, is_among, is_word
from rummy500.table.modes.kinds import HERE, Setup
from rummy500.table.names import clean_name
from rummy500.table.refusals import Refusal, sentence_of
from rummy500.table.state import Json

_MOST_ENTRIES = 30


def read_form(fields: Fields) -> Json:
    """As it is remembered, which need not be playable."""

    def are_switches(given: Any) -> bool:
        sized = isinstance(given, dict) and len(given) <= _MOST_ENTRIES
        return sized and all(is_word(name) and isinstance(value, int) for name, value in given.items())

    def are_seats(given: Any) -> bool:
        sized = isinstance(given, list) and len(given) <= _MOST_ENTRIES
        return sized and all(is_among(level, (*LEVELS, HERE, None)) for level in given)

    def are_names(given: Any) -> bool:
        sized = isinstance(given, list) and len(given) <= _MOST_ENTRIES
        return sized and all(isinstance(name, str) for name in given)

    defaults = {"preset": "standard", "switches": {}, "hints": False, "days": False, "clock": 0}
    fields = Fields(defaults | fields.given)
    form = {
        "preset": fields.word("preset"),
        "switches": fields.get("switches", are_switches, "whole numbers or true or false, by name"),
        "seats": fields.get("seats", are_seats, "a list of levels"),
        "hints": fields.choice("hints", (False, True)),
        "days": fields.choice("days", (False, True)),
        "clock": fields.choice("clock", CLOCKS),
    }
    if "names" in fields:
        form["names"] = list(map(clean_name, fields.get("names", are_names, "a list of names")))
    return form


def idle_switches(form: Json) -> list[str]:
    """Those that make no difference at such a table, so the form leaves them out."""
    try:
        rules = Rules.preset(form["preset"], **form["switches"])
    except ValueError:
        return []
    return [name for name in SWITCHES if not matters(name, rules, len(form["seats"]) + 1)]


def checked(form: Json) -> Setup:
    try:
        rules = Rules.preset(form["preset"], **form["switches"])
        check_seats(rules, len(form["seats"]) + 1)
    except ValueError as error:
        raise Refusal("bad_setup", sentence_of(error)) from None
    names = form.get("names", ())
    return Setup(form["preset"], rules, form["seats"], form["hints"], names, form["days"], form["clock"])
