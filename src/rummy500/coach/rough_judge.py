"""Judges by the plain-Python Hard's rules of thumb, where the kernel cannot: with two decks, or no numba."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import eq

from rummy500.bots.appraisal import MORE_SEATS, TWO_SEATS, Appraisal
from rummy500.bots.patterns import PAIRS
from rummy500.bots.plain_hard import PlainHard
from rummy500.bots.player import likely_held, spreads_for
from rummy500.bots.spreads import Spread
from rummy500.coach.judging import Decision, Verdict
from rummy500.rules.cards import BIT, JOKER, Cards
from rummy500.rules.listing import legal_takes
from rummy500.rules.moves import DRAW, Move
from rummy500.rules.rule_set import side_of
from rummy500.rules.scoring import card_points, held_points, table_points
from rummy500.rules.view import View, imagine

_DOUBT = 8.0  # points that rules of thumb may well be out by
_JOKER_WORTH = 30.0
_DEEPEST_TAKE = 20


def _rest_of_turn(view: View) -> Iterator[Move]:
    while view.hand and view.turn == view.seat:
        yield (move := PlainHard().choose(view))
        view = imagine(view, move)


def _best_worth(view: View, appraisal: Appraisal) -> float:
    """Of the best end to the turn."""
    return max(
        appraisal.going_out(spread)
        if spread.goes_out()
        else max(appraisal.after_discards(view.board, spread).values())
        for spread in spreads_for(view, view.board, view.hand)
    )


def _draw_verdict(view: View, appraisal: Appraisal, played: Move) -> Verdict | None:
    """Weighs the draw and a few takes, since a long pile offers dozens and each is slow to weigh."""
    if not view.stock_size:  # whether to end the hand hangs on the totals, which the appraisal ignores
        return None
    takes = [take for take in legal_takes(view.board, view.hand) if take.number <= _DEEPEST_TAKE]
    worths = {DRAW: max(map(appraisal.after_draw, spreads_for(view, view.board, view.hand)))}
    for take in (played, *takes[:2], *takes[-2:]):
        if take not in worths:
            worths[take] = _best_worth(imagine(view, take), appraisal)
    best = max(worths, key=worths.__getitem__)
    lost = worths[best] - worths[played]
    return Verdict(best, [best], lost, _DOUBT) if lost > _DOUBT else None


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
        appraisal = Appraisal(view, TWO_SEATS if view.board.players == 2 else MORE_SEATS)
        if view.phase == "draw":
            return _draw_verdict(view, appraisal, decision.moves[0])
        lost = _best_worth(view, appraisal) - _worth(view, appraisal, decision.moves)
        if lost <= _DOUBT or all(map(eq, _rest_of_turn(view), decision.moves)):
            return None
        return Verdict(next(_rest_of_turn(view)), _rest_of_turn(view), lost, _DOUBT)

    def expected_lead(self, view: View) -> float:
        """The lead on the table, less half of what is held: about that much never gets played."""
        sides: dict[int, float] = {}
        for seat, points in enumerate(table_points(view.board)):
            held = held_points(view.rules, view.hand) if seat == view.seat else likely_held(view, seat)
            side = side_of(view.rules, seat)
            sides[side] = sides.get(side, 0) + points - held / 2
        own = sides.pop(side_of(view.rules, view.seat))
        return own - sum(sides.values()) / len(sides)

    def worth_of_deal(self, view: View) -> float:
        hand = sorted(view.hand)
        return sum(_worth_of_card(view, tuple(hand[:index]), card) for index, card in enumerate(hand))

    def worth_of_draws(self, view: View, cards: Cards) -> list[float]:
        return [_worth_of_card(view, view.hand, card) for card in cards]
