"""Hard: a value network with a look-ahead over sampled hidden cards. See docs/hard.md."""

from contextlib import suppress
from itertools import takewhile

from rummy500.bots.calling import noticed_call
from rummy500.bots.chance import roll
from rummy500.bots.kernel import running
from rummy500.bots.kernel.search import Search
from rummy500.bots.plain_hard import PlainHard
from rummy500.rules.model.errors import illegal
from rummy500.rules.model.moves import Move
from rummy500.rules.model.rule_set import Rules
from rummy500.rules.model.view import View

_BUDGET = 24_000  # network evaluations for one move


def kernel_plays(rules: Rules, players: int) -> bool:
    """Whether Hard looks ahead at such a table, rather than playing by rules of thumb. It loads nothing."""
    return running.available()


def seed_for(view: View, seed: int) -> int:
    """Fresh samples for every move, from nothing that the seat cannot see."""
    return roll(seed, view.board.hand_number, len(view.board.history), *sorted(view.hand))


def _budget_for(view: View) -> int:
    """It shrinks with each play, so that a turn of many plays stays short."""
    own = takewhile(lambda step: step.seat == view.seat, reversed(view.board.history))
    plays = takewhile(lambda step: step.move.kind in ("meld", "layoff", "swap"), own)
    return _BUDGET * 4 // (4 + len(list(plays)))


class Hard:
    def __init__(self, seed: int = 0, missed_calls: int = 0) -> None:
        self.seed, self._missed_calls = seed, missed_calls

    def choose(self, view: View) -> Move:
        if view.turn != view.seat:
            raise illegal("It is not this seat's turn, so there is no move to choose.")
        if call := noticed_call(view, self.seed, self._missed_calls):
            return call
        if kernel_plays(view.rules, view.board.players):
            with suppress(running.KernelError):
                return self._by_the_kernel(view)
        return PlainHard(self.seed, self._missed_calls).choose(view)

    def _by_the_kernel(self, view: View) -> Move:
        return Search(view, seed_for(view, self.seed)).best(_budget_for(view)).moves[0]
