"""Casual: a sound player whose eye seldom goes below the top of the pile, and who spends a joker at once."""

from rummy500.bots.chance import roll
from rummy500.bots.medium import Medium
from rummy500.bots.player import is_going_nowhere
from rummy500.rules.model.view import View

_GLANCE = 2  # cards
_DIGS_ONE_TURN_IN = 11


class Casual(Medium):
    slips = 25
    saves_jokers = False

    def _deepest_take(self, view: View) -> int | None:
        if view.board.missing or is_going_nowhere(view):
            return None
        return _GLANCE if roll(self.seed, *view.board.pile) % _DIGS_ONE_TURN_IN else None
