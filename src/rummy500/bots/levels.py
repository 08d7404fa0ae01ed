"""The levels, from the weakest. A new level is one entry here, and every host and form offers it."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from rummy500.bots.calling import noticed_call
from rummy500.bots.casual import Casual
from rummy500.bots.chance import whole_seed
from rummy500.bots.easy import Easy
from rummy500.bots.hard import Hard, Sharp, Tough
from rummy500.bots.medium import Medium
from rummy500.rules.model.moves import Move
from rummy500.rules.model.view import View
from rummy500.text.sentences import say, say_in


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """A legal move for the seat whose turn it is. It depends on the view and the seed alone."""


class Level(NamedTuple):
    title: str
    tagline: str
    name: str  # its character's. No two share an initial
    portrait: str  # a key in web/js/art/characters.js
    make: Callable[[int, int], Bot]  # from a seed and `missed_calls`
    searches: bool = False  # with the kernel, which takes long enough for a host to queue it apart
    missed_calls: int = 0  # the percentage of its chances to call "Rummy!" that it overlooks
    on_home: bool = False  # it has one of the home screen's tiles


LEVELS = {
    # Translators: each level has a title, and a line about its computer player.
    "easy": Level(
        say_in("level", "Easy"), say("Relaxed"), "Pip", "page", Easy, missed_calls=50, on_home=True
    ),
    # Translators: it seldom takes many cards from the discard pile.
    "casual": Level(
        say_in("level", "Casual"), say("Seldom digs deep"), "Rosa", "gardener", Casual, missed_calls=35
    ),
    "medium": Level(
        say_in("level", "Medium"),
        say("A club player"),
        "Bruno",
        "clubman",
        Medium,
        missed_calls=20,
        on_home=True,
    ),
    "sharp": Level(
        say_in("level", "Sharp"),
        say("Watches your every take"),
        "Mei",
        "tactician",
        Sharp,
        searches=True,
        missed_calls=10,
    ),
    "tough": Level(
        say_in("level", "Tough"), say("Sets traps in the pile"), "Otto", "captain", Tough, searches=True
    ),
    "hard": Level(
        say_in("level", "Hard"), say("Counts cards"), "Vera", "sovereign", Hard, searches=True, on_home=True
    ),
}


def call_for(level: str, seed: int | str, view: View) -> Move | None:
    """The level's call of "Rummy!", if any. The seat may be out of turn. In turn, `choose` agrees."""
    return noticed_call(view, whole_seed(seed), LEVELS[level].missed_calls)
