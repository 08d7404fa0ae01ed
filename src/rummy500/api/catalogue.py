"""What can be played, as the page's screens and forms show it. It is the same for every player."""

from dataclasses import asdict

from rummy500.bots.levels import LEVELS, same_without_kernel
from rummy500.history.stats import KINDS
from rummy500.rules.model.rule_set import GROUPS, PRESETS, SWITCHES, Rules, Switch
from rummy500.table import limits
from rummy500.table.modes.kinds import MODES
from rummy500.table.state import Json


def catalogue() -> Json:
    return {
        "levels": {
            name: {
                "title": level.title,
                "line": level.line,
                "name": level.name,
                "portrait": level.portrait,
                "searches": level.searches,
                "on_home": level.on_home,
            }
            for name, level in LEVELS.items()
        },
        "same_without_kernel": same_without_kernel(),
        "modes": {name: mode._asdict() | {"setup": bool(mode.setup)} for name, mode in MODES.items()},
        "kinds": KINDS,
        "presets": {name: asdict(Rules.preset(name)) for name in PRESETS},
        "switches": [
            _switch(name, switch)
            for group in GROUPS
            for name, switch in SWITCHES.items()
            if switch.group == group
        ],
        "limits": {"name": limits.NAME_CHARACTERS, "chat": limits.CHAT_CHARACTERS},
    }


def _switch(name: str, switch: Switch) -> Json:
    shown: Json = {
        "name": name,
        "group": switch.group,
        "group_title": GROUPS[switch.group],
        "title": switch.title,
        "line": switch.line,
    }
    if isinstance(switch.values, range):
        return shown | {"min": switch.values[0], "max": switch.values[-1]}
    return shown | {"values": switch.values} if switch.values else shown
