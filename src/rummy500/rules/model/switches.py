"""What a switch of the rules is: its choices, and all that a player reads about it."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import Any, NamedTuple

from rummy500.text.counting import cards, points
from rummy500.text.sentences import Sentence, say

GAME, PILE, MELDING, GOING_OUT, JOKERS, SCORING = "game", "pile", "melding", "going_out", "jokers", "scoring"
GROUPS = {
    GAME: say("The game"),
    PILE: say("The pile"),
    MELDING: say("Melding"),
    GOING_OUT: say("Going out"),
    JOKERS: say("Jokers"),
    SCORING: say("Scoring"),
}


class Switch(NamedTuple):
    group: str  # of the forms
    title: Sentence
    summary: Sentence  # for a form. Of a switch that is on or off, it is also what holds when it is on
    values: Sequence[int] | None = None  # None for on or off
    says: Sentence | None = None  # of a table with some value: its {number}, {points} or {cards}
    exceptions: Mapping[int, Sentence] = {}  # the values that need a sentence of their own
    # For the guide:
    topic: str | None = None  # its section, if not its group's. "" leaves it to the sentences that name it
    otherwise: Sentence | None = None  # what holds at its default
    more: Sentence | None = None  # details, at any other value

    def sentence(self, value: int) -> Sentence:
        """What holds at a table with this value, or with the switch on."""
        wording = self.exceptions.get(value) or self.says or self.summary
        blanks = {"number": value, "points": points(value), "cards": cards(value)}
        return wording.filled(**{name: blank for name, blank in blanks.items() if f"{{{name}}}" in wording})


def on_or_off(group: str, title: Sentence, summary: Sentence, **words: Any) -> Any:
    return field(default=False, metadata={"switch": Switch(group, title, summary, **words)})


def number(
    default: int, values: Sequence[int], group: str, title: Sentence, summary: Sentence, **words: Any
) -> Any:
    return field(default=default, metadata={"switch": Switch(group, title, summary, values, **words)})
