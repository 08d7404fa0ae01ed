"""The rule sets and seat counts that a network is trained at."""

import random

import numpy as np

from kernel_source.records import STATE, blank
from rummy500.bots.kernel.layout import Array
from rummy500.bots.kernel.scope import DECLARED, SWITCHES, switch_words
from rummy500.rules.model import rule_set
from rummy500.rules.model.rule_set import Rules, cards_dealt

Table = tuple[Rules, int]


def random_table(chance: random.Random) -> Table:
    """Any game that the kernel plays."""
    players = chance.choice((2, 2, 3, 4))
    declared = {name: switch for name, switch in rule_set.SWITCHES.items() if name in DECLARED}
    chosen = {name: chance.choice(switch.values or (False, True)) for name, switch in declared.items()}
    chosen["partners"] &= players == 4
    return Rules.preset("standard", **chosen), players


def standard_tables() -> list[Table]:
    return [(Rules(), 2)]


def all_tables(seed: int) -> list[Table]:
    """Mostly the presets, and one table in five with random switches."""
    tables = []
    for preset in rule_set.PRESETS:
        rules = Rules.preset(preset)
        tables += 50 * [(rules, 2)] + 35 * [(rules, 3)] + 10 * [(rules, 4)]
        tables += 10 * [(Rules.preset(preset, partners=True), 4)]
    chance = random.Random(seed)
    return 8 * tables + [random_table(chance) for _ in range(2 * len(tables))]


def as_states(tables: list[Table]) -> tuple[Array, Array]:
    """States that are ready to be dealt, and the hand size of each."""
    states = blank(STATE, len(tables))
    words = [switch_words(rules) for rules, _ in tables]
    for name in SWITCHES:
        states[name] = [word[name] for word in words]
    states["players"] = [players for _, players in tables]
    return states, np.array([cards_dealt(*table) for table in tables])
