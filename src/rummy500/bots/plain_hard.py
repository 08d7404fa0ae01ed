"""Hard in plain Python: counts cards, remembers what was picked up, baits, blocks and sheds in time.

It weighs the position after each discard it could make, in points. Sums of floats are written as loops,
because `sum` rounds them differently from Python 3.12 on.
"""

from typing import NamedTuple

from rummy500.bots.counting import Count, Rival
from rummy500.bots.patterns import MATES, PAIRS, faces_of, fits_any, pairs_in, points_table
from rummy500.bots.player import Player, discards, likely_held, opponents, spreads_for, takes, would_stall
from rummy500.bots.spreads import Spread
from rummy500.rules.board import Board
from rummy500.rules.cards import BIT, JOKER, Cards, mask_of
from rummy500.rules.moves import DISCARDS, DRAW, Move
from rummy500.rules.view import View


class Weights(NamedTuple):
    end_small: float = 0.28
    end_stock: float = 1.0
    burden_floor: float = 0.05
    burden: float = 1.2
    hope: float = 2.2
    hope_pile: float = 0.5
    hope_rivals: float = 0.3
    ready: float = 0.7
    depth: float = 1.5
    card: float = 0.5
    joker: float = 28.0
    gift: float = 1.0
    gift_layoff: float = 0.7
    gift_depth: float = 1.5
    gift_later: float = 1.0
    gift_crowd: float = 0.6
    fresh: float = 3.0
    near_out: float = 0.15
    out: float = 0.5
    base: float = 3.0
    opening: float = 0.5
    spare_joker: float = 0.5


W = Weights()


class PlainHard(Player):
    weights = W

    def _draw_or_take(self, view: View) -> Move:
        options = list(takes(view))
        if not options:
            return DRAW
        outlook = _Outlook(view, self.weights)
        best, most = DRAW, outlook.after_draw()
        standing = max(spread.points for spread in spreads_for(view, view.board, view.hand))
        for move, board, hand in options:
            worth, spread, _ = self._plan(outlook, view, board, hand)
            if spread.points <= standing and board.kept != JOKER and would_stall(view):
                continue
            if worth > most:
                best, most = move, worth
        return best

    def _play_or_discard(self, view: View) -> Move:
        _, spread, card = self._plan(_Outlook(view, self.weights), view, view.board, view.hand)
        return spread.first_move(view.board) if spread.plays else DISCARDS[card]

    def _plan(self, outlook: "_Outlook", view: View, board: Board, hand: Cards) -> tuple[float, Spread, str]:
        """The best end to the turn: its worth, the plays and the discard."""
        plans = []
        for spread in spreads_for(view, board, hand):
            if spread.goes_out():
                return outlook.going_out(spread), spread, "".join(spread.hand)
            worths = outlook.after_discards(board, spread)
            card = max(worths, key=lambda card: (worths[card], self._tie_break[card]))
            plans.append((worths[card], spread, card))
        return max(plans, key=lambda plan: plan[0])


class _Outlook:
    def __init__(self, view: View, w: Weights) -> None:
        self._view, self._count, self._points = view, Count(view), points_table(view.rules)
        self.w = w
        players = view.board.players
        survival = 1.0
        for seat, size in enumerate(view.hand_sizes):
            if seat != view.seat:
                survival *= 1 - min(0.9, w.end_small * 3 / (2 + size * size * 0.5))
        rounds = view.stock_size / players
        ending = max(1 - survival, min(1.0, w.end_stock / max(rounds, 0.01)) if rounds < 8 else 0)
        if rounds < 1:
            ending = 1.0
        self._time = 1 - ending
        self._burden = min(1.0, w.burden_floor + w.burden * ending)
        self._hope = w.hope * self._time * self._time * (1 + w.hope_rivals * (players - 2) / 2) / max(12, self._count.total)
        rivals = opponents(view)
        self._catch = sum(likely_held(view, seat) for seat in rivals) / len(rivals)
        self._crowd = 1 / (1 + w.gift_crowd * (len(rivals) - 1))
        self._ready = w.ready * self._time / (1 + 0.15 * (players - 2))
        if not view.stock_size and not view.rules.play_past_stock:
            self._crowd = 0.0

    def going_out(self, spread: Spread) -> float:
        return spread.points + self.w.out * self._catch + 10

    def after_draw(self) -> float:
        view, w = self._view, self.w
        if not view.stock_size:
            return -sum(self._points[card] for card in view.hand)
        best = -1e9
        for spread in spreads_for(view, view.board, view.hand):
            keep, changes = self._hand(view.board.pile, spread)
            best = max(best, keep + self._size(len(spread.hand)) - self._exposed(view.board.pile, spread))
        return best + w.fresh

    def after_discards(self, board: Board, spread: Spread) -> dict[str, float]:
        keep, changes = self._hand(board.pile, spread)
        keep += self._size(len(spread.hand) - 1)
        exposed = self._exposed(board.pile, spread)
        depths = _depths(board.pile)
        fitting = fits_any(spread.melds, board.rules.big_sets)
        return {
            card: keep + changes[card] - max(exposed, self._gift(card, depths, fitting))
            for card in discards(board, spread.hand)
        }

    def _size(self, cards: int) -> float:
        w = self.w
        return self._time * (w.card * cards + w.near_out * self._catch / max(1, cards))

    def _hand(self, pile: Cards, spread: Spread) -> tuple[float, dict[str, float]]:
        """What the spread and the cards left are worth, and how throwing each card changes that."""
        w, points, unseen, hand = self.w, self._points, self._count.unseen, spread.hand
        depths, mask, piled = _depths(pile), mask_of(hand), mask_of(pile)
        changes = {card: self._burden * points[card] for card in hand}
        worth = spread.points - self._burden * sum(points[card] for card in hand)
        jokers = hand.count(JOKER)
        if jokers:
            worth += w.joker * self._time * (1 + w.spare_joker * (jokers - 1))
        ready = 0.0
        parked = 0
        for a, b, thirds in pairs_in(mask | piled):
            held = [card for card in (a, b) if BIT[card] & mask]
            if not held:
                continue
            pair = points[a] + points[b] + w.base
            depth = 0 if len(held) == 2 else depths[b if held[0] == a else a]
            hope = 0.0
            for c in thirds:
                if c in depths or (BIT[c] & mask and depth):
                    gain = pair + points[c] + w.depth * max(depth, depths.get(c, 0))
                    if gain > ready:
                        ready, parked = gain, (BIT[a] | BIT[b] | BIT[c]) & mask
                else:
                    hope += unseen[c] * (pair + points[c] + w.depth * depth)
            hope *= self._hope * (w.hope_pile if depth else 1)
            worth += hope
            for card in held:
                if hand.count(card) == 1:
                    changes[card] -= hope if depth else hope * (1 - w.hope_pile)
        worth += self._ready * ready
        if parked.bit_count() == 1:
            changes[faces_of(parked)[0]] -= self._ready * ready
        else:
            for card in faces_of(parked):
                changes[card] -= self._burden * points[card] * (1 - self._ready)
        fitting = fits_any(spread.melds, self._view.rules.big_sets)
        for card in faces_of(fitting & piled):
            pass
        return worth, changes

    def _exposed(self, pile: Cards, spread: Spread) -> float:
        """What the rivals can surely take from the pile as it lies."""
        w, points = self.w, self._points
        depths, piled = _depths(pile), mask_of(pile)
        most = 0.0
        for card in faces_of(piled & fits_any(spread.melds, self._view.rules.big_sets)):
            most = max(most, w.gift_layoff * points[card] + w.gift_depth * depths[card])
        return most * self._crowd

    def _gift(self, card: str, depths: dict[str, int], fitting: int) -> float:
        """What the rivals can expect to win from the pile with this card on top."""
        w, points, count = self.w, self._points, self._count
        total = w.gift_layoff * points[card] + w.base if BIT[card] & fitting else 0.0
        sure = 0.0
        later = w.gift_later / count.total
        for a, b in PAIRS[card]:
            depth = max(depths.get(a, 0), depths.get(b, 0))
            prize = w.gift * (points[card] + points[a] + points[b] + w.base) + w.gift_depth * depth
            missing = [other for other in (a, b) if other not in depths]
            missed = 1.0
            for rival in count.rivals:
                chance = 1.0
                for other in missing:
                    chance *= min(1.0, count.chance(rival, other) + later * count.unseen[other])
                if rival.has_joker and missing:
                    chance = max(chance, 0.5 if len(missing) == 1 else max(count.chance(rival, o) for o in missing) * 0.5)
                missed *= 1 - chance
            if missed < 0.01:
                sure = max(sure, prize)
            else:
                total += (1 - missed) * prize
        return (total + sure) * self._crowd


def _depths(pile: Cards) -> dict[str, int]:
    """How many cards come with each face of the pile."""
    return {card: len(pile) - place for place, card in enumerate(pile)}
