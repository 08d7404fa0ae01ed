"""Races the mover's best options against each other on ever more sampled worlds."""

from functools import cache
from typing import NamedTuple

import numpy as np

from rummy500.bots.kernel import entries, weights
from rummy500.bots.kernel.layout import STATE, Array, Network, State, blank, workspace
from rummy500.bots.kernel.lookahead import WORTH
from rummy500.bots.kernel.translate import moves_between, state_of
from rummy500.rules.moves import Move
from rummy500.rules.switches import Rules
from rummy500.rules.view import View

# How many of its own decisions the seat looks ahead, by network. A turn has two, and costs most at the
# tables that the general network plays.
_DEPTHS = {"standard": 3, "general": 2}
_MOST_OPTIONS = 8
_MARGIN = 10.0  # options that the network rates so far behind its favourite are not tried
_ROUNDS = (16, 16, 24, 32, 48, 64, 96, 128)  # worlds
_NETWORK_WORLDS = 14  # the network's own opinion counts as so many worlds
_ENDGAME_DOUBT = 7  # a few points can swing a game, so the network's opinion of one is so much rougher
_SURE = 1.8  # standard errors behind the leader at which an option drops out
_TRIFLE = 0.3  # points that are not worth more samples


@cache
def _networks() -> dict[str, Network]:
    return weights.load(weights.SHIPPED)


def _network_for(rules: Rules, players: int) -> str:
    standard = players == 2 and rules == Rules(target=rules.target, hand_size=rules.hand_size)
    return "standard" if standard else "general"


class Option(NamedTuple):
    moves: list[Move]  # a draw or take, or all the rest of the turn
    position: State
    worth: float


class Search:
    """One seat's thoughts about one position. They depend on the view and the seed alone."""

    def __init__(self, view: View, seed: int) -> None:
        self.state, self._seat = state_of(view), view.seat
        name = _network_for(view.rules, view.board.players)
        self._network, self._depth = _networks()[name], _DEPTHS[name]
        self._scratch, self._work = workspace(seed)
        self._spare = blank(STATE)

    def glance(self, position: State) -> float:
        """The lead that the network alone expects from an option."""
        return entries.glance(position, self._network, self._scratch, self._seat)

    def best_worth(self) -> float:
        """The worth of the mover's best option, by the network alone."""
        worths = np.zeros(1)
        entries.shortlist(self.state, self._network, self._scratch, self._work, self._spare, worths)
        return float(worths[0])

    def options(self, most: int = _MOST_OPTIONS) -> list[Option]:
        """The best options by the network alone, the best first."""
        positions, worths = blank(STATE, most), np.zeros(most)
        count = entries.shortlist(self.state, self._network, self._scratch, self._work, positions, worths)
        return [
            Option(moves_between(self.state, positions[n]), positions[n], worths[n]) for n in range(count)
        ]

    def sample(self, positions: list[State], count: int, budget: int) -> Array:
        """[world, option, LEAD or WORTH] on fresh worlds: fewer than `count` if the budget runs out."""
        options, worlds = blank(STATE, len(positions)), blank(STATE, count)
        for index, position in enumerate(positions):
            options[index] = position
        results = np.zeros((count, len(positions), 2))
        entries.deal_worlds(self.state, _networks()["reader"], self._scratch, worlds)
        limit = self._scratch["evaluations"] + budget
        done = entries.look_ahead(
            self._seat, options, worlds, self._depth, limit, self._network, self._scratch, self._work, results
        )
        return results[:done]

    def best(self, budget: int, whole_turn: bool = False) -> Option:
        """The winner of the race. Unless `whole_turn`, it ends as soon as the next move is settled."""
        runners, doubt = self.options(), _ENDGAME_DOUBT if self.state["endgame"] else 1
        runners = [option for option in runners if option.worth >= runners[0].worth - _MARGIN * doubt]
        worths = np.zeros((0, len(runners)))
        for count in _ROUNDS:
            left = budget - self._scratch["evaluations"]
            if left <= 0 or len(runners) == 1 or (not whole_turn and _agree_on_a_play(runners)):
                break
            more = self.sample([option.position for option in runners], count, left)
            worths = np.concatenate([worths, more[:, :, WORTH]])
            opinions = np.array([option.worth for option in runners])
            staying = _still_in_the_race(worths, opinions, _NETWORK_WORLDS / doubt)
            runners, worths = [runners[index] for index in staying], worths[:, staying]
        return runners[0]


def _agree_on_a_play(runners: list[Option]) -> bool:
    first = runners[0].moves[0]
    return first.kind != "discard" and all(first in option.moves for option in runners)


def _still_in_the_race(worths: Array, opinions: Array, trust: float) -> Array:
    """The options that may yet prove best, the leader first."""
    weight = len(worths) + trust
    scores = (worths.sum(axis=0) + trust * opinions) / weight
    order = np.argsort(-scores, kind="stable")
    errors = (worths - worths[:, order[:1]]).std(axis=0) / weight**0.5
    hopeful = scores + _SURE * errors > scores[order[0]] + _TRIFLE
    hopeful[order[0]] = True
    return order[hopeful[order]]
