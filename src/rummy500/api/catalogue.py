"""What can be played, as the page's screens and forms show it. It is the same for every player."""

from dataclasses import asdict

from rummy500.bots.levels import LEVELS
from rummy500.history.score_pad import PAD_SWITCHES
from rummy500.history.stats import KINDS
from rummy500.rules.guide import card_values, guide
from rummy500.rules.model.rule_set import PRESETS, SWITCHES, Rules
from rummy500.rules.model.switches import GROUPS, Switch
from rummy500.table import limits
from rummy500.table.modes.kinds import MODES
from rummy500.table.state import Json
from rummy500.text import card_words


def catalogue() -> Json:
    return {
        "levels": {
            name: {
                "title": level.title,
                "tagline": level.tagline,
                "name": level.name,
                "portrait": level.portrait,
                "searches": level.searches,
                "on_home": level.on_home,
            }
            for name, level in LEVELS.items()
        },
        "modes": {name: mode._asdict() | {"setup": bool(mode.setup)} for name, mode in MODES.items()},
        "kinds": KINDS,
        "presets": {name: asdict(Rules.preset(name)) for name in PRESETS},
        "switches": [
            _switch(name, switch)
            for group in GROUPS
            for name, switch in SWITCHES.items()
            if switch.group == group
        ],
        "pad_switches": PAD_SWITCHES,
        "guide": guide_for(Rules(), 2),
        "cards": card_words.for_a_page(),
        "limits": {"name": limits.NAME_CHARACTERS, "chat": limits.CHAT_CHARACTERS},
    }


def guide_for(rules: Rules, players: int) -> Json:
    return {"sections": guide(rules, players), "values": card_values(rules)}


def _switch(name: str, switch: Switch) -> Json:
    shown: Json = {
        "name": name,
        "group": switch.group,
        "group_title": GROUPS[switch.group],
        "title": switch.title,
        "summary": switch.summary,
    }
    if isinstance(switch.values, range):
        return shown | {"min": switch.values[0], "max": switch.values[-1]}
    return shown | {"values": switch.values} if switch.values else shown
