"""Says in plain words what is special at a table."""

from rummy500.rules.model.rule_set import JOKERS, SWITCHES, Rules


def matters(name: str, rules: Rules, players: int) -> bool:
    """Whether a switch can make any difference at such a table."""
    if name in ("hand_size", "hand_size_for_two"):
        return (players == 2) == (name == "hand_size_for_two")
    if name == "last_discard":
        return not rules.floating
    return name == "jokers" or SWITCHES[name].group != JOKERS or rules.jokers > 0


def special_rules(rules: Rules, players: int) -> dict[str, str]:
    """A sentence for each switch that makes the table differ from the `standard` preset."""
    standard = Rules()
    return {
        name: switch.sentence(getattr(rules, name))
        for name, switch in SWITCHES.items()
        if getattr(rules, name) != getattr(standard, name) and matters(name, rules, players)
    }
