"""Hard in plain Python: counts cards, remembers what was picked up, baits, blocks and sheds in time."""

from typing import NamedTuple

from rummy500.bots.appraisal import MORE_SEATS, TWO_SEATS, Appraisal
from rummy500.bots.medium import Medium
from rummy500.bots.player import (
    HOLDING_ON,
    Player,
    is_going_nowhere,
    likely_held,
    opponents,
    spreads_for,
    takes,
    would_stall,
)
from rummy500.bots.spreads import Spread
from rummy500.rules.model.board import Board
from rummy500.rules.model.cards import JOKER, Cards
from rummy500.rules.model.moves import DISCARDS, DRAW, Move
from rummy500.rules.model.rule_set import side_of
from rummy500.rules.model.view import View
from rummy500.rules.play.scoring import held_points, table_points

# The others' hands are a guess, so a loss must be this clear before the end of the hand is put off.
CLEAR_LOSS = 10


class _Plan(NamedTuple):
    """An end to the turn."""

    worth: float
    spread: Spread
    discard: str


class PlainHard(Player):
    def choose(self, view: View) -> Move:
        # It starves the pile so well that at a table of its kind nobody may ever open.
        if view.board.missing_for(view.seat) and is_going_nowhere(view):
            return Medium(self.seed, self._missed_calls).choose(view)
        return super().choose(view)

    def _draw_or_take(self, view: View) -> Move:
        options = list(takes(view))
        if not options:
            return DRAW
        appraisal, standing = self._appraisal(view), spreads_for(view, view.board, view.hand)
        best = DRAW
        most = max(map(appraisal.after_draw, standing)) if view.stock_size else _worth_of_ending(view)
        playable = max(spread.points for spread in standing)
        for move, board, hand in options:
            plan = self._plan(appraisal, board, _spreads(view, board, hand))
            if plan.spread.points <= playable and board.kept != JOKER and would_stall(view):
                continue
            if plan.worth > most:
                best, most = move, plan.worth
        return best

    def _play_or_discard(self, view: View) -> Move:
        spreads = _spreads(view, view.board, view.hand)
        if len(spreads) == 1 and spreads[0].plays:
            return spreads[0].first_move(view.board)
        plan = self._plan(self._appraisal(view), view.board, spreads)
        return plan.spread.first_move(view.board) if plan.spread.plays else DISCARDS[plan.discard]

    def _appraisal(self, view: View) -> Appraisal:
        return Appraisal(view, TWO_SEATS if view.board.players == 2 else MORE_SEATS)

    def _plan(self, appraisal: Appraisal, board: Board, spreads: list[Spread]) -> _Plan:
        plans = []
        for spread in spreads:
            if spread.goes_out():
                plans.append(_Plan(appraisal.going_out(spread), spread, "".join(spread.hand)))
            else:
                worths = appraisal.after_discards(board, spread)
                card = max(worths, key=lambda card: (worths[card], self._tie_break[card]))
                plans.append(_Plan(worths[card], spread, card))
        return max(plans, key=lambda plan: plan.worth)


def _spreads(view: View, board: Board, hand: Cards) -> list[Spread]:
    """It goes out when it can, unless that would lose the game."""
    spreads = spreads_for(view, board, hand)
    score = spreads[0].points + view.rules.out_bonus
    if spreads[0].goes_out() and view.stock_size >= board.players and _ending_loses(view, score):
        return spreads_for(view, board, hand, keep=HOLDING_ON)
    return spreads


def _worth_of_ending(view: View) -> float:
    """Of drawing from the empty stock. Any take is better than ending the game with a loss."""
    held = held_points(view.rules, view.hand)
    return float("-inf") if _ending_loses(view, -held) else -held


def _ending_loses(view: View, from_hand: int) -> bool:
    """Whether a rival would clearly win the game, if the hand ended with this seat's cards scoring so."""
    rules, board = view.rules, view.board
    scores = [
        down + (from_hand if seat == view.seat else -likely_held(view, seat))
        for seat, down in enumerate(table_points(board))
    ]

    def total(seat: int) -> int:
        side = [score for other, score in enumerate(scores) if side_of(rules, other) == side_of(rules, seat)]
        return board.totals[seat] + sum(side)

    best = max(map(total, opponents(view)))
    return (board.playoff or best >= rules.target) and best >= total(view.seat) + CLEAR_LOSS
