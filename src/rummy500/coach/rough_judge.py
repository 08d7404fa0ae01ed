"""Judges by the plain-Python Hard's rules of thumb, where the kernel does not play."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import eq

from rummy500.bots.appraisal import Appraisal
from rummy500.bots.patterns import PAIRS
from rummy500.bots.plain_hard import PlainHard
from rummy500.bots.rough import DOUBT, appraisal_of, best_worth, draw_worths, rough_lead
from rummy500.bots.spreads import Spread
from rummy500.coach.judging import Decision, Verdict
from rummy500.rules.cards import BIT, JOKER, Cards
from rummy500.rules.moves import Move
from rummy500.rules.scoring import card_points, held_points, table_points
from rummy500.rules.view import View, imagine

_JOKER_WORTH = 30.0


def _rest_of_turn(view: View) -> Iterator[Move]:
    while view.hand and view.turn == view.seat:
        yield (move := PlainHard().choose(view))
        view = imagine(view, move)


def _draw_verdict(view: View, appraisal: Appraisal, played: Move) -> Verdict | None:
    if not view.stock_size:  # whether to end the hand hangs on the totals, which the appraisal ignores
        return None
    worths = draw_worths(view, appraisal, played)
    best = max(worths, key=worths.__getitem__)
    lost = worths[best] - worths[played]
    return Verdict(best, [best], lost, DOUBT) if lost > DOUBT else None


def _worth(view: View, appraisal: Appraisal, moves: Sequence[Move]) -> float:
    """Of the end to a turn that was played."""
    after = reduce(imagine, [move for move in moves if move.kind != "discard"], view)
    gain = table_points(after.board)[view.seat] - table_points(view.board)[view.seat]
    spread = Spread(after.hand, tuple(meld.cards for meld in after.board.melds), points=gain)
    if spread.goes_out():
        return appraisal.going_out(spread)
    worths = appraisal.after_discards(after.board, spread)
    return worths.get(moves[-1].cards[0], max(worths.values()) - _JOKER_WORTH)


def _worth_of_card(view: View, hand: Cards, card: str) -> float:
    """The points that the card makes playable."""
    if card == JOKER:
        return _JOKER_WORTH
    melds = [held_points(view.rules, (card, a, b)) for a, b in PAIRS[card] if a in hand and b in hand]
    fitting = view.board.fits
    return max(melds, default=card_points(view.rules, card) if BIT[card] & fitting else 0)


class RoughJudge:
    method = "rough"
    note = (
        "This review is rough: it goes by rules of thumb, without looking ahead, so only large mistakes show."
    )

    def verdict(self, decision: Decision) -> Verdict | None:
        view = decision.view
        appraisal = appraisal_of(view)
        if view.phase == "draw":
            return _draw_verdict(view, appraisal, decision.moves[0])
        lost = best_worth(view, appraisal) - _worth(view, appraisal, decision.moves)
        if lost <= DOUBT or all(map(eq, _rest_of_turn(view), decision.moves)):
            return None
        return Verdict(next(_rest_of_turn(view)), _rest_of_turn(view), lost, DOUBT)

    def expected_lead(self, view: View) -> float:
        return rough_lead(view)

    def worth_of_deal(self, view: View) -> float:
        hand = sorted(view.hand)
        return sum(_worth_of_card(view, tuple(hand[:index]), card) for index, card in enumerate(hand))

    def worth_of_draws(self, view: View, cards: Cards) -> list[float]:
        return [_worth_of_card(view, view.hand, card) for card in cards]
