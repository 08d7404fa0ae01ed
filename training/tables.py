"""The rule sets and seat counts that the networks are trained at."""

import random
from typing import Any

import numpy as np

from kernel_source.records import STATE, blank
from rummy500.bots.kernel.layout import CLASSIC, Array
from rummy500.bots.kernel.search import network_for
from rummy500.bots.kernel.translate import switch_words
from rummy500.rules.model.rule_set import PRESETS, SWITCHES, Rules, cards_dealt

Table = tuple[Rules, int]

_SEATS = {2: 16, 3: 5, 4: 5, 5: 2, 6: 3, 7: 1, 8: 2}  # and how often each is drawn
_TABLES = 40_000
_HOUSE_RULES = [
    name for name in SWITCHES if name != "target" and not any(name in own for own in PRESETS.values())
]
_HARD_TO_LEARN = ["two_decks", "opening", "round_the_corner"]


def random_table(chance: random.Random) -> Table:
    """A preset as it is, a preset with a few house rules, or any switches at all."""
    (players,), (preset,) = chance.choices(list(_SEATS), list(_SEATS.values())), chance.sample([*PRESETS], 1)
    kind, chosen = chance.random(), dict[str, Any]()
    if kind < 0.12:
        chosen = {name: chance.choice(switch.values or (False, True)) for name, switch in SWITCHES.items()}
    elif kind < 0.5:
        preset = chance.choice([preset, "standard"])
        for name in chance.sample(_HOUSE_RULES + 2 * _HARD_TO_LEARN, chance.choice((1, 1, 2, 3))):
            chosen[name] = chance.choice(SWITCHES[name].values or (True,))
    chosen["partners"] = players == 4 and chance.random() < 0.25
    return Rules.preset(preset, **chosen), players


def all_tables(seed: int) -> list[Table]:
    chance = random.Random(seed)
    return [random_table(chance) for _ in range(_TABLES)]


def tables_of(network: int, tables: list[Table]) -> list[Table]:
    """Those that a network plays at. Most games of two are under the standard rules."""
    own = [table for table in tables if network_for(*table) == network]
    return own + [(Rules(), 2)] * len(own) if network == CLASSIC else own


def as_states(tables: list[Table]) -> tuple[Array, Array]:
    """States that are ready to be dealt, and the hand size of each."""
    states = blank(STATE, len(tables))
    words = [switch_words(*table) for table in tables]
    for name in words[0]:
        states[name] = [word[name] for word in words]
    return states, np.array([cards_dealt(*table) for table in tables])
