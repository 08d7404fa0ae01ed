"""A match: each deal is played from every seat, so that the luck of the cards largely cancels."""

import sys
from contextlib import redirect_stdout
from dataclasses import dataclass
from typing import NamedTuple

from rummy500.bots.arena.hands import play_hand
from rummy500.rules.model.game import Game, board_of
from rummy500.rules.model.rule_set import Rules, side_of
from rummy500.rules.records import Record

LONGEST_GAME = 500  # in hands. Two bots that never score would play for ever


class Deal(NamedTuple):
    lead: float  # the first bot's points a hand, minus the mean of the others'
    records: list[str]
    wins: int  # of whole games, by the first bot
    unfinished: int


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
    whole_games: bool = False  # then a deal is a game's run of decks, and the word "hand" means a game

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
        leads, records, wins, unfinished = [], [], 0, 0
        for ours in range(self.hands_a_deal):
            names = [self.first if side == ours else self.second for side in sides]
            ends = [play_hand(dealt, names, seed, self.move_seconds)]
            while self.whole_games and ends[-1].phase == "hand_over" and len(ends) < LONGEST_GAME:
                ends.append(play_hand(ends[-1].next_hand(), names, seed, self.move_seconds))
            totals, winners = board_of(ends[-1]).totals, board_of(ends[-1]).winners
            wins, unfinished = wins + (ours in winners), unfinished + (not winners)
            theirs = [total for total, side in zip(totals, sides, strict=True) if side != ours]
            leads.append(totals[ours] * len(theirs) - sum(theirs))
            if self.keeps_records:
                records.append(str(Record.from_games(ends, names)))
        return Deal(sum(leads) / (len(leads) * len(theirs)), records, wins, unfinished)
