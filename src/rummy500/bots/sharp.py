"""Sharp: head to head it judges as Tough does, but has not learnt to hold a play back."""

from rummy500.bots.hard import Hard
from rummy500.bots.kernel.search import Search
from rummy500.bots.plain_hard import PlainHard
from rummy500.rules.model.moves import Move
from rummy500.rules.model.view import View


class Sharp(Hard):
    def _by_the_kernel(self, view: View) -> Move:
        # Among more players holding back gains so little that this would be Tough's equal.
        if view.board.players > 2:
            return PlainHard(self.seed, self._missed_calls).choose(view)
        search = Search(view, self.seed)
        if not search.state.endgame:  # there, going out at once could throw the game away
            search.state.eager = 1 << view.seat
        return search.options(1)[0].moves[0]
