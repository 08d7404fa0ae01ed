"""The kinds of game. A new mode is one entry here: other code asks for its traits, never for its name."""

from collections.abc import Sequence
from typing import NamedTuple

from rummy500.bots.levels import LEVELS
from rummy500.rules.model.rule_set import Rules
from rummy500.table.modes import daily
from rummy500.text.sentences import say, say_in


class Setup(NamedTuple):
    preset: str
    rules: Rules
    levels: Sequence[str | None]  # from seat 1; None leaves the seat open, and `HERE` seats a person
    hints: bool = True
    names: Sequence[str] = ()  # from seat 0, of the people around one screen
    days: bool = False
    clock: float = 0


class Mode(NamedTuple):
    title: str
    setup: Setup | None = None  # without one, the player fills in a form
    friends: bool = False  # it has a lobby, a host and a chat
    dated: bool = False  # the date fixes its decks and its computer
    one_hand: bool = False  # it ends with its hand, and is never listed or counted
    guided: bool = False  # its hand is arranged, and follows a script
    resumed: bool = False  # it starts in the middle of a recorded hand
    again: str | None = None  # the mode that follows it, if that is another


def _against(*levels: str, rules: Rules | None = None, hints: bool = True) -> Setup:
    return Setup("standard", rules or Rules(), levels, hints)


HERE = "here"
PRACTICE = "practice"
DAILY_LEVEL = "medium"

MODES = {
    **{name: Mode(level.title, _against(name)) for name, level in LEVELS.items()},
    # Translators: the daily game, which is played to 250 points.
    "daily": Mode(say("Quick 250"), _against(DAILY_LEVEL, rules=daily.RULES), dated=True, again="quick"),
    "quick": Mode(say("Game to 250"), _against(DAILY_LEVEL, rules=daily.RULES)),
    "three": Mode(say("3 players"), _against("medium", "medium")),
    "custom": Mode(say("Custom game")),
    "friends": Mode(say("With friends"), friends=True),
    "lesson": Mode(
        say("First hand"), _against("easy", hints=False), one_hand=True, guided=True, again="easy"
    ),
    PRACTICE: Mode(say_in("kind of game", "Practice"), one_hand=True, resumed=True),
}

AMONG_FRIENDS = [name for name, mode in MODES.items() if mode.friends]
RESUMED = [name for name, mode in MODES.items() if mode.resumed]
UNLISTED = [name for name, mode in MODES.items() if mode.one_hand]
STAND_IN_LEVEL = "medium"
