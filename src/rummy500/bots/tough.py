"""Tough: Hard's judgement at a glance. It plays nothing out in its head, and in time loses patience."""

from rummy500.bots.hard import Hard
from rummy500.bots.kernel.search import Search
from rummy500.rules.moves import Move
from rummy500.rules.view import View

_PATIENT_TURNS = 12  # after these, it holds no play back


class Tough(Hard):
    def _by_the_kernel(self, view: View) -> Move:
        search = Search(view, self.seed)
        turns = sum(seat == view.seat and move.kind == "discard" for seat, move, _ in view.board.history)
        if turns >= _PATIENT_TURNS and not search.state.endgame:
            search.state.eager = 1 << view.seat
        return search.options(1)[0].moves[0]
