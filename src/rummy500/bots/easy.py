"""A beginner: seldom looks under the top of the pile, overlooks lay-offs and never thinks of danger."""

from rummy500.bots.chance import roll
from rummy500.bots.medium import Medium
from rummy500.bots.patterns import faces_of, patterns_for
from rummy500.bots.player import (
    Player,
    discards,
    extra_points,
    is_going_nowhere,
    saved_for_opening,
    spreads_for,
    takes,
    turns_left,
    would_stall,
)
from rummy500.bots.spreads import Spread
from rummy500.rules.model.board import Board
from rummy500.rules.model.cards import BIT, JOKER, Cards, mask_of, without
from rummy500.rules.model.moves import DISCARDS, DRAW, Move
from rummy500.rules.model.view import View
from rummy500.rules.play.scoring import points_table

DEEPEST_TAKE = 3
DIGS_ONE_TURN_IN = 4
OVERLOOKS_ONE_IN = 3
LATE_TURNS = 2  # with no more left than this, the end is near


class Easy(Player):
    slips = 80

    def choose(self, view: View) -> Move:
        # Even a beginner digs for an opening, and learns when nobody gets anywhere.
        is_stuck = view.board.missing_for(view.seat) or is_going_nowhere(view)
        if is_stuck and view.phase == "draw":
            return Medium(self.seed, self._missed_calls).choose(view)
        return super().choose(view)

    def _draw_or_take(self, view: View) -> Move:
        held = _best(view, view.board, view.hand).points
        best, most = DRAW, held
        digs = not roll(self.seed, *view.board.pile) % DIGS_ONE_TURN_IN
        for move, board, hand in takes(view, DEEPEST_TAKE if digs else 1):
            points = _best(view, board, hand).points
            if points > most:
                best, most = move, points
            elif board.kept and _likes_top_card(view):
                best = move
        return best

    def _play_or_discard(self, view: View) -> Move:
        board, hand = view.board, view.hand
        spread = _best(view, board, hand)
        if spread.plays and not spread.goes_out():
            noticed = _best(view, board, hand, self._overlooked(view))
            # A card that is about to be thrown gets a second look.
            if noticed.plays or self._discard(view) not in without(hand, spread.hand):
                spread = noticed
        return spread.first_move(board) if spread.plays else DISCARDS[self._discard(view)]

    def _overlooked(self, view: View) -> int:
        """The lay-offs missed this turn."""
        board = view.board
        fitting = board.fits & mask_of(view.hand)
        turn = sum(step.move.kind == "discard" for step in board.history)
        return mask_of(
            card for card in faces_of(fitting) if not roll(self.seed, turn, card) % OVERLOOKS_ONE_IN
        )

    def _discard(self, view: View) -> str:
        """The dearest loose card. But high cards help to open, and a dear queen is a risk."""
        board, rules, hand = view.board, view.rules, view.hand
        mask, points, mates = mask_of(hand), points_table(rules), patterns_for(rules).mates
        saved, late = saved_for_opening(board, Spread(hand, ())), turns_left(view) <= LATE_TURNS
        direction = -1 if board.missing and not late else 1

        def wish(card: str) -> tuple[int, bool, bool, int, int]:
            danger = extra_points(rules, card) if late else 0
            spare, loose = not BIT[card] & saved, not mask & mates[card]
            return danger, spare, loose, direction * points[card], self._tie_break[card]

        return max(discards(view, board, hand), key=wish)


def _best(view: View, board: Board, hand: Cards, overlooked: int = 0) -> Spread:
    """The most points, but a joker waits for cards to play with until the end is near."""
    extra = extra_points(view.rules, JOKER)
    waiting = 20 + extra if turns_left(view) > LATE_TURNS + bool(extra) else 0
    return max(
        spreads_for(view, board, hand, overlooked),
        key=lambda spread: spread.points + waiting * spread.hand.count(JOKER),
    )


def _likes_top_card(view: View) -> bool:
    """A free card is welcome if it is a joker, or pairs a card while another is loose enough to throw."""
    top, mask, mates = view.board.pile[-1], mask_of(view.hand), patterns_for(view.rules).mates
    if not view.stock_size or would_stall(view):
        return False
    pairs = any(card[0] == top[0] and card not in (top, JOKER) for card in view.hand)
    loose = any(card != JOKER and not (mask | BIT[top]) & mates[card] for card in view.hand)
    return top == JOKER or (pairs and loose)
