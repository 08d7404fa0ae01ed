"""The upper levels: a value network, with a look-ahead or at a glance. See docs/contributing/computers.md."""

from contextlib import suppress
from itertools import takewhile

from rummy500.bots.calling import noticed_call
from rummy500.bots.chance import roll
from rummy500.bots.kernel.layout import TOUGH_DOUBT
from rummy500.bots.kernel.running import KernelError
from rummy500.bots.kernel.search import Search
from rummy500.bots.medium import Medium
from rummy500.bots.player import is_going_nowhere
from rummy500.rules.model.errors import illegal
from rummy500.rules.model.moves import Move
from rummy500.rules.model.view import View

_BUDGET = 24_000  # network evaluations for one move


def seed_for(view: View, seed: int) -> int:
    """Fresh samples for every move, from nothing that the seat cannot see."""
    return roll(seed, view.board.hand_number, len(view.board.history), *sorted(view.hand))


def budget_at(players: int, plays: int = 0) -> int:
    """It grows with the table up to six seats, and shrinks with each play, so that a turn stays short."""
    return _BUDGET * min(6, max(4, players)) // (4 + plays)


def _budget_for(view: View) -> int:
    own = takewhile(lambda step: step.seat == view.seat, reversed(view.board.history))
    plays = takewhile(lambda step: step.move.kind in ("meld", "layoff", "swap"), own)
    return budget_at(view.board.players, len(list(plays)))


class Hard:
    """Where the kernel cannot run, it and the levels below play as Medium."""

    def __init__(self, seed: int = 0, missed_calls: int = 0) -> None:
        self.seed, self._missed_calls = seed, missed_calls

    def choose(self, view: View) -> Move:
        if view.turn != view.seat:
            raise illegal("It is not this seat's turn, so there is no move to choose.")
        if call := noticed_call(view, self.seed, self._missed_calls):
            return call
        # It starves the pile so well that at a table of its kind nobody may ever open, and no game end.
        if not (view.board.missing_for(view.seat) and is_going_nowhere(view)):
            with suppress(KernelError):
                return self._by_the_kernel(Search(view, seed_for(view, self.seed)), view)
        return Medium(self.seed, self._missed_calls).choose(view)

    def _by_the_kernel(self, search: Search, view: View) -> Move:
        return search.best(_budget_for(view)).moves[0]


class Tough(Hard):
    """Hard's judgement at a glance. It plays nothing out in its head."""

    doubt = TOUGH_DOUBT

    def _by_the_kernel(self, search: Search, view: View) -> Move:
        seed, options = seed_for(view, self.seed), search.options()
        worths = [option.worth + self.doubt * roll(seed, rank) / 2**32 for rank, option in enumerate(options)]
        return options[worths.index(max(worths))].moves[0]


class Sharp(Tough):
    """It judges less finely, and has not learnt to hold a play back."""

    doubt = 7.0

    def _by_the_kernel(self, search: Search, view: View) -> Move:
        if not search.state.endgame:  # there, going out at once could throw the game away
            search.state.eager = 1 << view.seat
        return super()._by_the_kernel(search, view)
