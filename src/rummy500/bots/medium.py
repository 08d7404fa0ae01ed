"""A sound club player: digs into the pile, keeps live pairs and avoids the plainly dangerous discard.

The daily game is played against Medium, so its play at two-player `standard` rules must never change.
All its sums are in whole hundredths of a point, which no platform rounds differently.
"""

from rummy500.bots.patterns import faces_of, patterns_for
from rummy500.bots.player import (
    Player,
    discards,
    extra_points,
    is_last_turn,
    saved_for_opening,
    spreads_for,
    takes,
    turns_left,
    would_stall,
)
from rummy500.bots.spreads import Spread
from rummy500.rules.model.board import Board
from rummy500.rules.model.cards import BIT, JOKER, Cards, face_of, mask_of
from rummy500.rules.model.melds import SHORTEST
from rummy500.rules.model.moves import DISCARDS, DRAW, Move
from rummy500.rules.model.rule_set import decks_for
from rummy500.rules.model.view import View
from rummy500.rules.play.scoring import points_table

POINT = 100
# By turns left: how much of a held card's value counts against it, and of a meld's for each card it awaits.
BURDEN = (100, 70, 45, 25, 15, 5, 0)
HOPE = (0, 4, 7, 9, 10, 11, 12)
JOKER_HOPE = (0, 0, 1500, 2400, 2600, 2800, 2800)
GOING_OUT = 20 * POINT
FRESH_CARD = 2 * POINT
GIFT = 250
LURE = 4  # for each card of the pile that goes with the discard
SAVED = 70  # in percent: how much a card kept for the opening counts, while there is time


class Medium(Player):
    slips = 8
    saves_jokers = True

    def _deepest_take(self, view: View) -> int | None:
        return None

    def _draw_or_take(self, view: View) -> Move:
        judge = _Judge(view, self.saves_jokers)
        standing = judge.best(view.board, view.hand)
        best, most = DRAW, judge.worth(standing) + FRESH_CARD
        if not view.stock_size:
            most = -judge.held(view.hand) * POINT
        elif not view.hand:
            most += judge.going_out
        for move, board, hand in takes(view, self._deepest_take(view)):
            spread = judge.best(board, hand)
            if spread.points <= standing.points and board.kept != JOKER and would_stall(view):
                continue
            if (worth := judge.worth_after_discard(board, spread)) > most:
                best, most = move, worth
        return best

    def _play_or_discard(self, view: View) -> Move:
        judge, board = _Judge(view, self.saves_jokers), view.board
        spread = judge.best(board, view.hand)
        if spread.plays:
            return spread.first_move(board)
        wishes = judge.discard_wishes(board, spread)
        return DISCARDS[max(wishes, key=lambda card: (wishes[card], self._tie_break[card]))]


class _Judge:
    """Weighs hands and discards in one position."""

    def __init__(self, view: View, saves_jokers: bool) -> None:
        self._view, self._points = view, points_table(view.rules)
        turns = min(turns_left(view), len(BURDEN) - 1)
        self._burden, self._hope, self._joker_hope = (
            BURDEN[turns],
            HOPE[turns],
            JOKER_HOPE[turns] * saves_jokers,
        )
        if self._joker_hope:
            self._joker_hope += POINT * extra_points(view.rules, JOKER)
        self._patterns = patterns_for(view.rules)
        self.going_out = GOING_OUT + POINT * view.rules.out_bonus
        self._dead = 0
        if decks_for(view.rules, view.board.players) == 1:
            self._dead = mask_of(face_of(label) for meld in view.board.melds for label in meld.cards)

    def best(self, board: Board, hand: Cards) -> Spread:
        spreads = spreads_for(self._view, board, hand)
        return max(spreads, key=self.worth) if len(spreads) > 1 else spreads[0]

    def held(self, hand: Cards) -> int:
        return sum(self._points[card] for card in hand)

    def worth(self, spread: Spread) -> int:
        hopes = sum(hope for _, _, hope in self._hopes(spread))
        jokers = self._joker_hope * spread.hand.count(JOKER)
        saved = sum(self._savings(spread).values())
        return POINT * spread.points - self._burden * self.held(spread.hand) + hopes + jokers + saved

    def worth_after_discard(self, board: Board, spread: Spread) -> int:
        if spread.goes_out():
            return POINT * spread.points + self.going_out
        return self.worth(spread) + max(self.discard_wishes(board, spread).values())

    def discard_wishes(self, board: Board, spread: Spread) -> dict[str, int]:
        """What throwing each card gains."""
        hand, hopes = spread.hand, self._hopes(spread)
        pile, fitting = mask_of(board.pile), board.rules.shapes.fits(*spread.melds)
        if is_last_turn(self._view):
            pile = fitting = 0
        wishes, savings = {}, self._savings(spread)
        for card in discards(self._view, board, hand):
            points = self._points[card]
            wish = self._burden * points
            if hand.count(card) == 1:
                wish -= sum(hope for first, second, hope in hopes if card in (first, second))
                wish -= SHORTEST * savings.get(card, 0)  # its meld goes with it
            mates = self._patterns.mates[card] & pile
            if mates & BIT["QS"]:
                points += extra_points(board.rules, "QS")  # the card may bring a rival the queen
            if self._patterns.completes(card, pile):
                wish -= GIFT * (points + 4)
            elif BIT[card] & fitting:
                wish -= POINT * (points + 4)
            wishes[card] = wish - LURE * points * mates.bit_count()
        return wishes

    def _savings(self, spread: Spread) -> dict[str, int]:
        """What each card promises that waits only for the opening."""
        share = SAVED * (POINT - self._burden) // POINT
        return {
            card: share * self._points[card] for card in faces_of(saved_for_opening(self._view.board, spread))
        }

    def _hopes(self, spread: Spread) -> list[tuple[str, str, int]]:
        """Each pair, and what it promises."""
        points, mask = self._points, mask_of(spread.hand)
        gone, saved = self._dead | mask, saved_for_opening(self._view.board, spread)
        return [
            (a, b, self._hope * sum(points[a] + points[b] + points[c] for c in thirds if not BIT[c] & gone))
            for a, b, thirds in self._patterns.pairs_in(mask)
            if not (saved & BIT[a] and saved & BIT[b])
        ]
