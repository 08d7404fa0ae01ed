"""Judges with Hard's network and look-ahead."""

from operator import gt, sub

from rummy500.bots.hard import seed_for
from rummy500.bots.kernel.layout import DRAWING, LEAD, OVER, PLAYING, WORTH, State
from rummy500.bots.kernel.search import Search, mean_and_noise
from rummy500.bots.kernel.translate import state_of, word_of
from rummy500.coach.judging import Decision, Verdict
from rummy500.rules.cards import Cards
from rummy500.rules.moves import DRAW
from rummy500.rules.view import View, imagine

_WHOLE_BUDGET, _BUDGETS = 1_000_000, (3_000, 12_000)  # network evaluations: in all, and for each decision
_WORLDS, _FEWEST_WORLDS = 300, 16
_SMALLEST_MISTAKE = 2.0  # points; below this the network's own errors could decide


def _position_after(decision: Decision) -> State:
    view = decision.view
    for move in decision.moves:
        view = view if move == DRAW else imagine(view, move)
    position = state_of(view)
    if decision.ends_the_hand:
        position.phase = OVER
    return position


def _alike(one: State, other: State) -> bool:
    """Whether two options of one seat put down, throw and offer the same. Its hand follows from that."""
    names = ("tabled", "piled", "below", "above", "set_fits")
    return one.points[:] == other.points[:] and all(
        getattr(one, name) == getattr(other, name) for name in names
    )


class LookaheadJudge:
    method, note = "lookahead", ""

    def __init__(self, decisions: int) -> None:
        self._budget = max(_BUDGETS[0], min(_WHOLE_BUDGET // max(1, decisions), _BUDGETS[1]))

    def verdict(self, decision: Decision) -> Verdict | None:
        search, played = Search(decision.view, seed_for(decision.view, 0)), _position_after(decision)
        if _alike(search.options(1)[0].position, played):
            return None
        best = search.best(self._budget, whole_turn=True)
        if _alike(best.position, played):
            return None
        # Fresh worlds, since those that picked the winner would flatter it.
        better, worse = search.sample([best.position, played], _WORLDS, self._budget)
        if len(better[LEAD]) < _FEWEST_WORLDS:
            better, worse = search.sample([best.position, played], _FEWEST_WORLDS, _WHOLE_BUDGET)
        gaps = {side: mean_and_noise(list(map(sub, better[side], worse[side]))) for side in (LEAD, WORTH)}
        if gt(*gaps[WORTH]):
            for side, (loss, noise) in gaps.items():
                if loss > max(noise, _SMALLEST_MISTAKE):
                    return Verdict(best.moves[0], best.moves, loss, noise, side == WORTH)
        return None

    def expected_lead(self, view: View) -> float:
        search = _for_points(view)
        return (
            search.best_worths([search.state])[0] if view.turn == view.seat else search.glance(search.state)
        )

    def worth_of_deal(self, view: View) -> float:
        search = _for_points(view)
        search.state.mover, search.state.phase = view.seat, DRAWING
        return search.best_worths([search.state])[0]

    def worth_of_draws(self, view: View, cards: Cards) -> list[float]:
        search, positions = _for_points(view), []
        state = search.state
        state.phase, state.stock_size = PLAYING, view.stock_size - 1
        state.passed[view.seat], state.idle_turns = state.piled, 0
        for card in cards:
            state.hands[view.seat] = word_of((*view.hand, card))
            positions.append(State.from_buffer_copy(state))
        return search.best_worths(positions)


def _for_points(view: View) -> Search:
    search = Search(view, 0)
    search.state.endgame = False
    return search
