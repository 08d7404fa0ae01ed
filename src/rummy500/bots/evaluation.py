"""Hard's opinion of a seat's best options, for people who write bots."""

from contextlib import suppress
from math import fsum, nan
from typing import NamedTuple
from warnings import warn

from rummy500.bots.calling import noticed_call
from rummy500.bots.chance import whole_seed
from rummy500.bots.hard import seed_for
from rummy500.bots.kernel.layout import LEAD, WORTH
from rummy500.bots.kernel.running import KernelError
from rummy500.bots.kernel.search import Search, mean_and_noise
from rummy500.bots.medium import Medium
from rummy500.bots.player import decision
from rummy500.rules.model.errors import illegal
from rummy500.rules.model.moves import Move
from rummy500.rules.model.view import View, imagine

_BUDGET, _WORLDS, _FEWEST_WORLDS = 48_000, 200, 16  # network evaluations, and worlds
_NO_LIMIT = 10**9


class Evaluation(NamedTuple):
    moves: list[Move]  # a draw or take, after any call; or all the rest of the turn
    lead: float  # in points, at the end of the hand. It is not a number where the kernel cannot run
    error: float


def evaluate(view: View, seed: int | str = 0) -> list[Evaluation]:
    """Up to eight options of the seat to move, the best first. They depend on the view and the seed alone."""
    if not isinstance(view, View):
        raise ValueError(f"evaluate takes a view, such as game.view(game.turn), not a {type(view).__name__}.")
    seed = whole_seed(seed)
    if view.turn != view.seat:
        raise illegal("It is not this seat's turn, so it has no options.")
    if not view.stock_size and not view.board.history:
        warn("This position's stock is empty, so a draw ends the hand. Give it a 'stock'.", stacklevel=2)
    if call := noticed_call(view, seed, missed_percent=0):
        return [
            option._replace(moves=[call, *option.moves]) for option in evaluate(imagine(view, call), seed)
        ]
    with suppress(KernelError):
        return _looking_ahead(view, seed)
    return [Evaluation(decision(Medium(seed).choose, view), nan, nan)]


def _looking_ahead(view: View, seed: int) -> list[Evaluation]:
    search = Search(view, seed_for(view, seed))
    options = search.options()
    positions = [option.position for option in options]
    samples = search.sample(positions, _WORLDS, _BUDGET)
    if len(samples[0][LEAD]) < _FEWEST_WORLDS:
        samples = search.sample(positions, _FEWEST_WORLDS, _NO_LIMIT)
    ranked = sorted(zip(options, samples, strict=True), key=lambda pair: -fsum(pair[1][WORTH]))
    return [Evaluation(option.moves, *mean_and_noise(figures[LEAD])) for option, figures in ranked]
