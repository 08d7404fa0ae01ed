"""Races the mover's best options against each other on ever more sampled worlds."""

from collections.abc import Sequence
from ctypes import c_double
from math import fsum, sqrt
from operator import sub
from typing import NamedTuple

from rummy500.bots.kernel import running
from rummy500.bots.kernel.layout import (
    CLASSIC,
    FEW,
    FIGURES,
    LARGE_TABLE,
    MANY,
    MOST_RUNNERS,
    MOST_WORLDS,
    PAIR,
    WORTH,
    Progress,
    State,
)
from rummy500.bots.kernel.translate import moves_between, state_of
from rummy500.rules.model.moves import Move
from rummy500.rules.model.rule_set import Rules
from rummy500.rules.model.view import View

# How many of its own decisions the seat looks ahead, by network. A turn has two, and costs most at the
# tables with jokers or many seats.
_DEPTHS = {CLASSIC: 3, PAIR: 2, FEW: 2, MANY: 2}
_MARGIN = 10.0  # options that the network rates so far behind its favourite are not tried
_ROUNDS = (16, 16, 24, 32, 48, 64, 96, 128)  # worlds
_NETWORK_WORLDS = 14  # the network's own opinion counts as so many worlds
_ENDGAME_DOUBT = 7  # a few points can swing a game, so the network's opinion of one is so much rougher
_SURE = 1.8  # standard errors behind the leader at which an option drops out
_TRIFLE = 0.3  # points that are not worth more samples
_BATCHES, _STEPS_APART = 8, 4

Samples = list[list[float]]  # of one option: [figure][world]


def network_for(rules: Rules | State, players: int) -> int:
    """Every network is told all the rules. Each has studied one kind of table longest."""
    if players > 2:
        return FEW if players < LARGE_TABLE else MANY
    return PAIR if rules.jokers or rules.keep_top_card or rules.two_decks or rules.opening else CLASSIC


class Option(NamedTuple):
    moves: list[Move]  # a draw or take, or all the rest of the turn
    position: State
    worth: float


class Search:
    """One seat's thoughts about one position. They depend on the view and the seed alone.

    The instance keeps nothing between calls, so searches may take turns. Any method may raise KernelError.
    """

    def __init__(self, seen: View | State, seed: int) -> None:
        """Of a state it reads only what the mover can see."""
        self.state = state_of(seen) if isinstance(seen, View) else seen
        self._seat: int = seen.seat if isinstance(seen, View) else seen.mover
        self.network = network_for(self.state, self.state.players)
        self._progress = Progress(random=seed)

    def glance(self, position: State) -> float:
        """The lead that the network alone expects from an option."""
        kernel = running.instance()
        kernel.put("state", position)
        return kernel.call("glance", self.network, self._seat)

    def best_worths(self, positions: Sequence[State]) -> list[float]:
        """The worth of the mover's best option in each position, by the network alone."""
        if len(positions) > MOST_WORLDS:
            raise ValueError(f"The kernel has room for {MOST_WORLDS} positions.")
        kernel = running.instance()
        kernel.put("worlds", (State * len(positions))(*positions))
        return list(kernel.get("worths", c_double * self._ask(kernel, "rate", len(positions))))

    def options(self, most: int = MOST_RUNNERS) -> list[Option]:
        """The best options by the network alone, the best first."""
        kernel = running.instance()
        count = self._ask(kernel, "shortlist", min(most, MOST_RUNNERS))
        found = zip(kernel.get("options", State * count), kernel.get("worths", c_double * count), strict=True)
        return [Option(moves_between(self.state, position), position, worth) for position, worth in found]

    def sample(self, positions: Sequence[State], count: int, budget: int, depth: int = 0) -> list[Samples]:
        """How each position fares in the same fresh worlds: fewer than `count` if the budget runs out."""
        if len(positions) > MOST_RUNNERS or count > MOST_WORLDS:
            raise ValueError(f"The kernel has room for {MOST_RUNNERS} options in {MOST_WORLDS} worlds.")
        kernel, stride = running.instance(), MOST_RUNNERS * FIGURES
        kernel.put("options", (State * len(positions))(*positions))
        done = self._ask(kernel, "sample", depth or _DEPTHS[self.network], len(positions), count, budget)
        results = kernel.get("results", c_double * (done * stride))
        return [
            [results[option * FIGURES + figure :: stride] for figure in range(FIGURES)]
            for option in range(len(positions))
        ]

    def worlds(self, count: int) -> list[State]:
        """Guesses at the hidden cards, from far enough apart in the walk to differ."""
        self.sample([], count * _STEPS_APART, 1)
        return list(running.instance().get("worlds", State * (count * _STEPS_APART)))[::_STEPS_APART]

    def best(self, budget: int, whole_turn: bool = False) -> Option:
        """The winner of the race. Unless `whole_turn`, it ends as soon as the next move is settled."""
        runners, doubt = self.options(), _ENDGAME_DOUBT if self.state.endgame else 1
        runners = [option for option in runners if option.worth >= runners[0].worth - _MARGIN * doubt]
        worths: list[list[float]] = [[] for _ in runners]
        for count in _ROUNDS:
            left = budget - self._progress.evaluations
            if left <= 0 or len(runners) == 1 or (not whole_turn and _agree_on_a_play(runners)):
                break
            more = self.sample([option.position for option in runners], count, left)
            worths = [old + new[WORTH] for old, new in zip(worths, more, strict=True)]
            staying = _still_in_the_race(runners, worths, _NETWORK_WORLDS / doubt)
            runners, worths = [runners[index] for index in staying], [worths[index] for index in staying]
        return runners[0]

    def _ask(self, kernel: running.Instance, entry: str, *numbers: int) -> int:
        kernel.put("state", self.state)
        kernel.put("scratch", self._progress)
        count = int(kernel.call(entry, self.network, *numbers))
        self._progress = kernel.get("scratch", Progress)
        return count


def mean_and_deviation(values: Sequence[float]) -> tuple[float, float]:
    """Exact sums give every Python the same moves, and `statistics` is a hundred times slower."""
    mean = fsum(values) / len(values)
    return mean, sqrt(fsum([(value - mean) * (value - mean) for value in values]) / len(values))


def mean_and_noise(values: Sequence[float]) -> tuple[float, float]:
    """The noise is two standard errors, of single worlds or of batches, whichever is greater.

    Worlds come from one walk, so neighbours can be alike, and they then tell less than their number suggests.
    """
    mean, deviation = mean_and_deviation(values)
    error = deviation / sqrt(len(values) - 1)
    if (size := len(values) // _BATCHES) > 1:
        batches = [fsum(values[start : start + size]) / size for start in range(0, size * _BATCHES, size)]
        error = max(error, mean_and_deviation(batches)[1] / sqrt(_BATCHES - 1))
    return mean, 2 * error


def _agree_on_a_play(runners: list[Option]) -> bool:
    first = runners[0].moves[0]
    return first.kind != "discard" and all(first in option.moves for option in runners)


def _still_in_the_race(runners: list[Option], worths: list[list[float]], trust: float) -> list[int]:
    """The options that may yet prove best, the leader first."""
    weight = len(worths[0]) + trust
    scores = [
        (fsum(own) + trust * option.worth) / weight for option, own in zip(runners, worths, strict=True)
    ]
    leader, *others = sorted(range(len(runners)), key=lambda index: -scores[index])

    def hopeful(index: int) -> bool:
        _, deviation = mean_and_deviation(list(map(sub, worths[index], worths[leader])))
        return scores[index] + _SURE * deviation / sqrt(weight) > scores[leader] + _TRIFLE

    return [leader, *filter(hopeful, others)]
