"""What a position is worth to the plain-Python Hard, in points."""

import math
from typing import NamedTuple

from rummy500.bots.counting import Count
from rummy500.bots.patterns import faces_of, patterns_for
from rummy500.bots.player import (
    discards,
    extra_points,
    is_last_turn,
    likely_held,
    opponents,
    saved_for_opening,
)
from rummy500.bots.spreads import Spread
from rummy500.rules.model.board import Board
from rummy500.rules.model.cards import BIT, JOKER, Cards, mask_of
from rummy500.rules.model.melds import SHORTEST
from rummy500.rules.model.view import View
from rummy500.rules.play.scoring import points_table


class Weights(NamedTuple):
    # The chance that the hand ends before the next turn.
    small_hand: float
    short_stock: float
    # The share of a held card's value that counts against it: always, and by that chance.
    burden: float
    late_burden: float
    # Draws that a pair can wait for its third card, if both are held, or if one lies in the pile.
    pair: float
    split_pair: float
    near_layoff: float  # the same for a card that one more would link to a run on the table
    bait: float  # the share of a meld that waits in the pile, ready to be taken next turn
    meld: float  # a meld's worth beyond its points
    depth: float  # each further card that comes with a take
    card: float  # each card held, since it may yet be played
    near_out: float  # the share of the rivals' cards that a last card is about to catch
    joker: float
    out: float  # going out, beyond the points
    draw: float  # any card from the stock
    lucky_draw: float  # the share of what that card may score at once
    # The share that counts of what rivals win from the pile: surely, perhaps, or by laying off.
    gift: float
    lure: float
    layoff: float
    gift_depth: float  # each further card that a rival gets with it
    rival_draws: float  # how long a rival has to find the card that it lacks


# With more seats hands are shorter, and a gift to one rival costs less.
TWO_SEATS = Weights(
    small_hand=1.5, short_stock=1.3, burden=0.03, late_burden=0.7, pair=7.0, split_pair=0.8, near_layoff=3.0,
    bait=0.25, meld=0.8, depth=1.0, card=6.0, near_out=1.0, joker=54.0, draw=1.8, lucky_draw=0.6, out=30.0,
    gift=1.8, lure=1.9, layoff=0.5, gift_depth=2.2, rival_draws=0.8,
)  # fmt: skip
MORE_SEATS = Weights(
    small_hand=0.6, short_stock=0.6, burden=0.07, late_burden=1.3, pair=7.4, split_pair=0.7, near_layoff=7.0,
    bait=0.2, meld=1.5, depth=0.7, card=0.3, near_out=0.3, joker=39.0, draw=1.2, lucky_draw=1.1, out=18.0,
    gift=0.5, lure=0.2, layoff=0.2, gift_depth=0.7, rival_draws=1.4,
)  # fmt: skip

_SAVED = 0.7  # the share that counts of a meld that is still too small to open with


class Appraisal:
    def __init__(self, view: View, weights: Weights) -> None:
        self._view, self._weights, self._points = view, weights, points_table(view.rules)
        self._patterns = patterns_for(view.rules)
        self._out = weights.out + view.rules.out_bonus
        self._time = _chance_of_another_turn(view, weights)
        self._count = Count(view, weights.rival_draws * self._time)
        burden = weights.burden + weights.late_burden * (1 - self._time)
        self._burden = min(1.0, burden) if self._time else 1.0
        rivals = opponents(view)
        self._catch = sum(likely_held(view, seat) for seat in rivals) / len(rivals)

    def going_out(self, spread: Spread) -> float:
        return spread.points + self._out + self._catch / 2

    def after_draw(self, spread: Spread) -> float:
        """The worth of leaving the pile alone, for a hand that has this spread already."""
        if not self._view.hand:  # afloat, so any card puts it out
            return self.going_out(spread) + self._weights.draw
        pile = self._view.board.pile
        worth, _ = self._holding(pile, spread, bait=0)
        fitting = self._view.rules.shapes.fits(*spread.melds)
        worth += self._size(len(spread.hand)) - self._exposed(_depths(pile), fitting)
        return worth + self._weights.draw + self._weights.lucky_draw * self._luck(spread.hand, fitting)

    def _luck(self, hand: Cards, fitting: int) -> float:
        """The points that the next card of the stock is likely to put on the table at once."""
        points, unseen = self._points, self._count.unseen
        # A card that is laid off also lets another be thrown.
        relief = self._out + self._catch / 2 if len(hand) == 1 else self._weights.meld
        gains = {card: points[card] + relief for card in (*faces_of(fitting), JOKER)}
        for a, b, thirds in self._patterns.pairs_in(mask_of(hand)):
            gains |= {c: points[a] + points[b] + points[c] + relief for c in thirds}
        return math.fsum(unseen[card] * gain for card, gain in gains.items()) / self._count.total

    def after_discards(self, board: Board, spread: Spread) -> dict[str, float]:
        """The worth of ending the turn with the spread and each discard."""
        worth, changes = self._holding(board.pile, spread, self._weights.bait * self._time)
        worth += self._size(len(spread.hand) - 1)
        depths, fitting = _depths(board.pile), board.rules.shapes.fits(*spread.melds)
        exposed = self._exposed(depths, fitting)
        # A card that fits the table but is held back will score later.
        for card in faces_of(fitting & mask_of(spread.hand)):
            worth += self._time * self._points[card]
            changes[card] -= self._time * self._points[card]
        worths = {}
        for card in discards(self._view, board, spread.hand):
            gift = 0.0 if is_last_turn(self._view) else max(exposed, self._gift(card, depths, fitting))
            worths[card] = worth + changes[card] - gift
        return worths

    def _size(self, cards: int) -> float:
        weights = self._weights
        return self._time * (weights.card * cards + weights.near_out * self._catch / max(1, cards))

    def _holding(self, pile: Cards, spread: Spread, bait: float) -> tuple[float, dict[str, float]]:
        """What the spread and the cards left are worth, and how throwing each card changes that."""
        weights, points, unseen, hand = self._weights, self._points, self._count.unseen, spread.hand
        depths, mask = _depths(pile), mask_of(hand)
        changes = {card: self._burden * points[card] for card in hand}
        worth = spread.points - self._burden * sum(points[card] for card in hand)
        worth += weights.joker * self._time**2 * hand.count(JOKER) ** 0.75
        worth += self._time * extra_points(self._view.rules, JOKER) * hand.count(JOKER)
        saved = saved_for_opening(self._view.board, spread)
        # Lay-offs that wait for the opening are counted with the discards.
        for card in faces_of(saved & ~self._view.board.fits):
            worth += (promise := _SAVED * self._time * points[card])
            changes[card] -= SHORTEST * promise  # its meld goes with it
        per_draw = self._time**2 / max(12, self._count.total)
        ready, needed = 0.0, 0
        for a, b, thirds in self._patterns.pairs_in(mask | mask_of(pile)):
            held = [card for card in (a, b) if BIT[card] & mask]
            if not held or (saved & BIT[a] and saved & BIT[b]):
                continue
            depth = 0 if len(held) == 2 else depths[b if held[0] == a else a]
            pair, hope = points[a] + points[b] + weights.meld, 0.0
            for c in thirds:
                if c not in depths:
                    hope += unseen[c] * per_draw * (pair + points[c] + weights.depth * depth)
                elif (gain := pair + points[c] + weights.depth * max(depth, depths[c])) > ready:
                    ready, needed = gain, mask_of(held)
            draws = weights.split_pair if depth else weights.pair
            worth += draws * hope
            for card in held:
                if hand.count(card) == 1:
                    changes[card] -= hope * (draws if depth else draws - weights.split_pair)
        for card, link in self._patterns.links_to_runs(spread.melds, mask):
            hope = weights.near_layoff * unseen[link] * per_draw * (points[card] + weights.meld)
            worth += hope
            changes[card] -= hope
        if needed.bit_count() == 1:
            changes[faces_of(needed)[0]] -= bait * ready
        return worth + bait * ready, changes

    def _exposed(self, depths: dict[str, int], fitting: int) -> float:
        """What the rivals win by taking a card that lies in the pile already and laying it off."""
        if is_last_turn(self._view):
            return 0.0
        prizes = [self._layoff(card, depth) for card, depth in depths.items() if BIT[card] & fitting]
        return max(prizes, default=0.0)

    def _layoff(self, card: str, depth: int) -> float:
        weights = self._weights
        return weights.layoff * (self._points[card] + weights.meld + weights.gift_depth * depth)

    def _gift(self, card: str, depths: dict[str, int], fitting: int) -> float:
        """What the rivals can expect to win from the pile with this card on top."""
        weights, points = self._weights, self._points
        sure, likely = self._layoff(card, 1) if BIT[card] & fitting else 0.0, 0.0
        for a, b in self._patterns.pairs[card]:
            depth = max(depths.get(a, 0), depths.get(b, 0))
            prize = points[card] + points[a] + points[b] + weights.meld + weights.gift_depth * depth
            chance = self._count.chance_of(None if a in depths else a, None if b in depths else b)
            if chance == 1:
                sure = max(sure, weights.gift * prize)
            else:
                likely += weights.lure * chance * prize
        return sure + likely


def _chance_of_another_turn(view: View, weights: Weights) -> float:
    rounds = view.stock_size / view.board.players
    if rounds < 1:
        return 0.0
    chance = max(0.0, 1 - weights.short_stock / (1 + rounds * rounds / 2))
    for seat, size in enumerate(view.hand_sizes):
        if seat != view.seat:
            chance *= 1 - weights.small_hand / (2 + size * size / 2)
    return chance


def _depths(pile: Cards) -> dict[str, int]:
    """How many cards come with each face of the pile."""
    return {card: len(pile) - place for place, card in enumerate(pile)}
