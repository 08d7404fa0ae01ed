"""Judges by the plain-Python Hard's rules of thumb, where the kernel does not play."""

from collections.abc import Sequence
from functools import reduce
from heapq import nlargest

from rummy500.bots.appraisal import Appraisal
from rummy500.bots.plain_hard import PlainHard
from rummy500.bots.rough import (
    DOUBT,
    appraisal_of,
    best_worth,
    draw_worths,
    ends_to_the_turn,
    moves_of,
    rough_lead,
)
from rummy500.bots.spreads import Spread
from rummy500.coach.choices import Choice, choice_of, distinct, rest_of_turn
from rummy500.coach.judging import Value
from rummy500.coach.stories import Story
from rummy500.rules.model.cards import BIT, JOKER, Cards
from rummy500.rules.model.moves import Move
from rummy500.rules.model.view import View, imagine
from rummy500.rules.play.scoring import card_points, held_points, table_points

_JOKER_WORTH, _TRIFLE = 30.0, 1.0


def _value(lead: float, loss: float, sure: bool) -> Value:
    if sure and loss > DOUBT:
        return Value(lead - loss, "worse", loss, DOUBT)
    return Value(lead - loss, "equal" if sure and abs(loss) < _TRIFLE else "unsure", loss, DOUBT)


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
    melds = [
        held_points(view.rules, (card, a, b))
        for a, b in view.rules.shapes.pairs[card]
        if a in hand and b in hand
    ]
    fitting = view.board.fits
    return max(melds, default=card_points(view.rules, card) if BIT[card] & fitting else 0)


class RoughJudge:
    method = "rough"

    def move(self, view: View) -> Move:
        return PlainHard().choose(view)

    def shortlist(self, view: View, most: int) -> list[Choice]:
        appraisal = appraisal_of(view)
        if view.phase == "draw":
            worths = draw_worths(view, appraisal)
            return [choice_of(view, [move]) for move in nlargest(most, worths, key=worths.__getitem__)]
        ends = nlargest(most, ends_to_the_turn(view, appraisal), key=lambda end: end[0])
        return distinct(choice_of(view, moves_of(view, spread, card)) for _, spread, card in ends)

    def challenger(self, view: View, played: Choice) -> Choice:
        if view.phase == "draw":
            return self.shortlist(view, 1)[0]
        appraisal = appraisal_of(view)
        if best_worth(view, appraisal) - _worth(view, appraisal, played.moves) <= DOUBT:
            return played  # a long turn takes working out
        return choice_of(view, rest_of_turn(PlainHard(), view))

    def weigh(self, view: View, choices: Sequence[Choice]) -> list[Value]:
        appraisal = appraisal_of(view)
        if view.phase == "draw":
            draws = draw_worths(view, appraisal, *(choice.moves[0] for choice in choices))
            worths = [draws[choice.moves[0]] for choice in choices]
        else:
            worths = [_worth(view, appraisal, choice.moves) for choice in choices]
        # Whether to end the hand hangs on the totals, which the appraisal ignores.
        sure, lead = view.phase == "play" or view.stock_size > 0, rough_lead(choices[0].after)
        return [_value(lead, worths[0] - worth, sure) for worth in worths]

    def stories(self, view: View, choices: Sequence[Choice]) -> list[list[Story]]:
        return []

    def expected_lead(self, view: View) -> float:
        return rough_lead(view)

    def worth_of_deal(self, view: View) -> float:
        hand = sorted(view.hand)
        return sum(_worth_of_card(view, tuple(hand[:index]), card) for index, card in enumerate(hand))

    def worth_of_draws(self, view: View, cards: Cards) -> list[float]:
        return [_worth_of_card(view, view.hand, card) for card in cards]
