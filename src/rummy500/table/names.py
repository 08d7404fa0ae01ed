"""Names and other text that players type."""

import random
import re
import unicodedata
from collections.abc import Iterable, Sequence

from rummy500.bots.levels import LEVELS
from rummy500.table import limits
from rummy500.table.refusals import Refusal
from rummy500.table.state import Seat
from rummy500.text.sentences import Sentence, say
from rummy500.text.visible import shows_anything

# No two share an initial, here or with a level's character, so that one letter can mark who played a card.
SPARE_NAMES = ("Ada", "Cleo", "Dev", "Elsa", "Felix", "Greta", "Hugo", "Iris", "Jonah", "Kira")
UNNAMED = "You"  # as it is stored
_YOU = say("You")
_LONG_NAME = say("A name can have at most {number} characters.")
_LONG_MESSAGE = say("A message can have at most {number} characters.")

# These would reorder the text around a name. Joiners stay: some scripts and emoji need them.
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def computer_name(level: str, seats: Iterable[Seat], chooser: random.Random) -> str:
    """The level's own name, unless someone in those seats has it."""
    taken = [seat.name for seat in seats]
    if level in LEVELS and LEVELS[level].name not in taken:  # the terminal seats other bots too
        return LEVELS[level].name
    initials = {name[:1].upper() for name in taken}
    return chooser.choice([name for name in SPARE_NAMES if name[0] not in initials])


def shown_name(name: str) -> str:
    if numbered := re.fullmatch("Player ([1-8])", name):
        return say("Player {number}", number=numbered[1])
    return _YOU if name == UNNAMED else name


def numbered_name(seat: int) -> str:
    """For a person who gave none, around one screen or in a file. `shown_name` translates it."""
    return f"Player {seat + 1}"


def shown_names(seats: Sequence[Seat]) -> list[str]:
    """Each seat's name. Of two that are the same, whoever came later is numbered, wherever they sit."""
    names = [shown_name(seat.name) for seat in seats]
    if len(set(names)) == len(names):
        return names
    arrivals = [number if seat.occupant is None else seat.occupant for number, seat in enumerate(seats)]
    taken: set[str] = set()
    for number in sorted(range(len(seats)), key=arrivals.__getitem__):
        count = 1
        while names[number] and names[number] in taken:
            count += 1
            names[number] = f"{seats[number].name} {count}"
        taken.add(names[number])
    return names


def clean_name(text: str) -> str:
    return _one_line(text, limits.NAME_CHARACTERS, _LONG_NAME)


def recorded_name(name: str, seat: int) -> str:
    """A record's name, cut to what a table takes."""
    return clean_name(name[: limits.NAME_CHARACTERS]) or numbered_name(seat)


def required_name(text: str) -> str:
    if name := clean_name(text):
        return name
    raise Refusal("bad_request", say("Type your name first, so that the others know who you are."))


def clean_chat(text: str) -> str:
    if line := _one_line(text, limits.CHAT_CHARACTERS, _LONG_MESSAGE):
        return line
    raise Refusal("bad_request", say("Type a message first."))


def _one_line(text: str, longest: int, too_long: Sentence) -> str:
    """The text on one line without control characters; empty if nothing of it would show."""
    kept = (
        char
        for char in unicodedata.normalize("NFC", text)
        if char.isspace() or not (unicodedata.category(char) == "Cc" or char in _DIRECTION_OVERRIDES)
    )
    line = " ".join("".join(kept).split())
    if len(line) > longest:
        raise Refusal("too_long", too_long.filled(number=longest))
    return line if shows_anything(line) else ""
