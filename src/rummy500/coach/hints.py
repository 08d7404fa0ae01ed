"""Hard's move, and why."""

from typing import NamedTuple

from rummy500.bots.hard import Hard
from rummy500.coach.reasons import reason_for
from rummy500.rules.moves import Move
from rummy500.rules.view import View


class Hint(NamedTuple):
    move: Move
    reason: str


def hint(view: View) -> Hint:
    """For the seat whose turn it is. The same view always gets the same hint."""
    move = Hard().choose(view)
    return Hint(move, reason_for(view, move))
