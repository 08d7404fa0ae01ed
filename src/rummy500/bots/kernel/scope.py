"""The tables that the kernel plays. Everything else goes to the plain-Python Hard."""

from dataclasses import fields

from rummy500.rules.model.rule_set import Rules

SEATS = range(2, 5)

# A state has a word for each of these. Add a switch only once the kernel's rules follow it.
SWITCHES = (
    "jokers",
    "big_sets",
    "keep_top_card",
    "play_past_stock",
    "low_ace",
    "fives",
    "last_discard",
    "meld_before_layoff",
    "take_for_new_meld",
    "partners",
    "target",
    "rummy_call",
    "floating",
    "joker_swap",
    "joker_points",
    "spade_queen",
    "out_bonus",
)
DECLARED = frozenset({*SWITCHES, "hand_size", "hand_size_for_two"})  # these two matter only to the deal


def switch_words(rules: Rules) -> dict[str, int]:
    """The rules as a state holds them. Floating takes the place of a last discard."""
    return {name: getattr(rules, name) for name in SWITCHES} | {"last_discard": rules.must_keep}


def covers(rules: Rules, players: int) -> bool:
    """Whether the kernel declares the seat count, and every switch that is off its default."""
    changed = {switch.name for switch in fields(rules) if getattr(rules, switch.name) != switch.default}
    return players in SEATS and changed <= DECLARED
