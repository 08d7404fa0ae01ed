"""Hard: a value network with a look-ahead over sampled hidden cards. See docs/hard.md."""

from itertools import takewhile

from rummy500.bots import warmup
from rummy500.bots.chance import roll
from rummy500.bots.kernel.scope import covers
from rummy500.bots.plain_hard import PlainHard
from rummy500.rules.errors import illegal
from rummy500.rules.moves import Move
from rummy500.rules.switches import Rules, decks_for
from rummy500.rules.view import View

_BUDGET = 24_000  # network evaluations for one move


def kernel_plays(rules: Rules, players: int) -> bool:
    """Whether Hard looks ahead at such a table, rather than playing by rules of thumb. It loads nothing."""
    return covers(rules, players) and warmup.available()


def has_kernel(players: int) -> bool:
    """Whether the kernel plays at such a table. Just after installing, this waits for the compiler."""
    return decks_for(players) == 1 and warmup.wait()


def seed_for(view: View, seed: int) -> int:
    """Fresh samples for every move, from nothing that the seat cannot see."""
    return roll(seed, view.board.hand_number, len(view.board.history), *sorted(view.hand))


def _budget_for(view: View) -> int:
    """It shrinks with each play, so that a turn of many plays stays short."""
    plays = takewhile(lambda step: step.move.kind in ("meld", "layoff"), reversed(view.board.history))
    return _BUDGET * 4 // (4 + len(list(plays)))


class Hard:
    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def choose(self, view: View) -> Move:
        if view.turn != view.seat:
            raise illegal("It is not this seat's turn, so there is no move to choose.")
        if not (kernel_plays(view.rules, view.board.players) and warmup.wait()):
            return PlainHard(self.seed).choose(view)
        from rummy500.bots.kernel.search import Search

        return Search(view, seed_for(view, self.seed)).best(_budget_for(view)).moves[0]
