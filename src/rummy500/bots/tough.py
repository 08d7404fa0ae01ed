"""Tough: Hard's judgement at a glance. It plays nothing out in its head."""

from rummy500.bots.hard import Hard
from rummy500.bots.kernel.search import Search
from rummy500.rules.model.moves import Move
from rummy500.rules.model.view import View


class Tough(Hard):
    def _by_the_kernel(self, view: View) -> Move:
        return Search(view, self.seed).options(1)[0].moves[0]
