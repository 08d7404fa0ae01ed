"""A match: each deal is played from every seat, so that the luck of the cards largely cancels."""

import math
import statistics
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from typing import NamedTuple

from rummy500.bots.arena.hands import play_hand
from rummy500.rules.model.game import Game, board_of
from rummy500.rules.model.rule_set import Rules, side_of
from rummy500.rules.records import Record

# Student's t at 95% for one to four degrees of freedom, where the series in `_student` is too rough.
_FEW_DEALS = (12.706, 4.303, 3.182, 2.776)


class Deal(NamedTuple):
    lead: float  # the first bot's points a hand, minus the mean of the others'
    records: list[str]


@dataclass(frozen=True)
class Match:
    """`first` holds one seat, or one partnership, and `second` all the others."""

    first: str
    second: str
    rules: Rules
    players: int
    seed: int = 0
    keeps_records: bool = False
    move_seconds: float | None = None

    @property
    def hands_a_deal(self) -> int:
        return 2 if self.rules.partners else self.players

    def deals_for(self, hands: int) -> int:
        return -(-hands // self.hands_a_deal)

    def play(self, deals: range) -> list[Deal]:
        with redirect_stdout(sys.stderr):  # a bot's prints must not spoil the result
            return [self._deal(f"arena/{self.seed}/{number}") for number in deals]

    def _deal(self, seed: str) -> Deal:
        dealt = Game.new(self.rules, self.players, seed)
        sides = [side_of(self.rules, seat) for seat in range(self.players)]
        leads, records = [], []
        for ours in range(self.hands_a_deal):
            names = [self.first if side == ours else self.second for side in sides]
            end = play_hand(dealt, names, seed, self.move_seconds)
            totals = board_of(end).totals
            theirs = [total for total, side in zip(totals, sides, strict=True) if side != ours]
            leads.append(totals[ours] * len(theirs) - sum(theirs))
            if self.keeps_records:
                records.append(str(Record.from_games([end], names)))
        return Deal(sum(leads) / (len(leads) * len(theirs)), records)


def mean_and_interval(leads: Sequence[float]) -> tuple[float, float | None]:
    """The mean of the deals' leads, and the half-width of its 95% interval. One deal gives none."""
    mean, count = statistics.fmean(leads), len(leads)
    if count == 1:
        return mean, None
    return mean, _student(count - 1) * statistics.stdev(leads) / math.sqrt(count)


def _student(freedom: int) -> float:
    if freedom <= len(_FEW_DEALS):
        return _FEW_DEALS[freedom - 1]
    return 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3
