"""The course of a turn, and the habits that Easy, Casual and Medium share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator

from rummy500.bots.calling import noticed_call
from rummy500.bots.chance import roll
from rummy500.bots.patterns import faces_of, patterns_for
from rummy500.bots.spreads import Planner, Spread
from rummy500.rules.model.board import Board
from rummy500.rules.model.cards import BIT, JOKER, Cards, mask_of
from rummy500.rules.model.errors import illegal
from rummy500.rules.model.moves import DISCARDS, Move
from rummy500.rules.model.rule_set import Rules, decks_for, side_of
from rummy500.rules.model.view import View, imagine
from rummy500.rules.play.listing import legal_takes
from rummy500.rules.play.scoring import points_table
from rummy500.rules.play.turn import apply, discardable

UNSEEN_CARD_POINTS = 7
PARTNER_MARGIN = 25
HOLDING_ON = 2  # the cards that a seat keeps before its discard, so as not to go out
LEAST_PACE, TELLING_HANDS = 20, 4  # points a hand, and how many hands it takes to tell
RIVALS_TURN = 5  # the least that one more turn is worth to the other side
_WEIGHED_TAKES = (
    6,
    2,
)  # from the top and from the bottom: two decks' pile can offer sixty, each slow to weigh
_PLAIN_POINTS = {card: points_table(Rules())[card] for card in (JOKER, "QS")}


class Player(ABC):
    """Plans the rest of the turn afresh for every move, so it needs no memory."""

    slips = 0  # under `rummy_call`, the percentage of fitting cards that it throws. More rivals share it

    def __init__(self, seed: int = 0, missed_calls: int = 0) -> None:
        self.seed, self._missed_calls = seed, missed_calls
        self._tie_break = {card: roll(seed, card) for card in BIT}

    def choose(self, view: View) -> Move:
        if view.turn != view.seat:
            raise illegal("It is not this seat's turn, so there is no move to choose.")
        if view.phase == "draw":
            return noticed_call(view, self.seed, self._missed_calls) or self._draw_or_take(view)
        move = self._play_or_discard(view)
        may_slip = self._missed_calls and view.rules.rummy_call and move.kind in ("layoff", "discard")
        return (may_slip and self._slip(view)) or move

    def _slip(self, view: View) -> Move | None:
        """Nobody could ever call against players who always see that a card fits."""
        board = view.board
        for card in discardable(board, view.hand) if len(view.hand) > HOLDING_ON else ():
            chance = roll(self.seed, "slip", board.hand_number, card) % (100 * (board.players - 1))
            if BIT[card] & board.fits and chance < self.slips:
                return DISCARDS[card]
        return None

    @abstractmethod
    def _draw_or_take(self, view: View) -> Move: ...

    @abstractmethod
    def _play_or_discard(self, view: View) -> Move: ...


def decision(choose: Callable[[View], Move], view: View) -> list[Move]:
    """A bot's draw or take, or else all the rest of its turn."""
    moves = [choose(view)]
    while view.phase == "play" and (view := imagine(view, moves[-1])).hand and view.turn == view.seat:
        moves.append(choose(view))
    return moves


def takes(view: View, deepest: int | None = None) -> Iterator[tuple[Move, Board, Cards]]:
    """Each legal take worth weighing, with the board and the hand after it."""
    moves = [move for move in legal_takes(view.board, view.hand) if deepest is None or move.number <= deepest]
    if decks_for(view.rules, view.board.players) > 1 and len(moves) > sum(_WEIGHED_TAKES):
        shallowest, deep = _WEIGHED_TAKES
        moves = moves[:shallowest] + moves[-deep:]
    for move in moves:
        yield move, *apply(view.board, view.hand, move)


def spreads_for(view: View, board: Board, hand: Cards, overlooked: int = 0) -> list[Spread]:
    """The spreads worth weighing. One that goes out stands alone, unless cards are to be kept."""
    keep = HOLDING_ON if _would_catch_partner(view) else 0
    spreads = Planner(board, hand, max(keep, view.rules.floating), overlooked).spreads()
    if view.rules.floating:
        spreads = _or_floating(view, spreads, Planner(board, hand, 0, overlooked).spreads(), keep)
    if out := [spread for spread in spreads if spread.goes_out()]:
        if keep and len(out) < len(spreads):
            return [spread for spread in spreads if not spread.goes_out()]
        return [max(out, key=lambda spread: spread.points)]
    return spreads


def _or_floating(view: View, discarding: list[Spread], unbounded: list[Spread], keep: int) -> list[Spread]:
    """It floats unless it can go out, and that is worth more than the last card's points."""
    floats = [spread for spread in (*discarding, *unbounded) if not spread.hand]
    if not floats:
        return discarding
    afloat = max(floats, key=lambda spread: spread.points)
    outs = [spread for spread in discarding if len(spread.hand) == 1 and not keep]
    worth_more = [spread for spread in outs if spread.points + _worth_of_ending_now(view) >= afloat.points]
    return worth_more or [afloat]


def _worth_of_ending_now(view: View) -> int:
    """A floater goes out a turn later, if the rivals let it, and they shed cards meanwhile."""
    bonus, rivals = view.rules.out_bonus, opponents(view)
    if is_last_turn(view):
        return bonus
    held = sum(likely_held(view, seat) for seat in rivals) // len(rivals)
    return RIVALS_TURN + held // 4 + (bonus if turns_left(view) <= 2 else bonus // 4)


def _would_catch_partner(view: View) -> bool:
    """Whether going out now would cost the partner much more than it costs the other side."""
    if not view.rules.partners or view.stock_size < view.board.players:
        return False
    theirs = sum(likely_held(view, seat) for seat in opponents(view))
    return likely_held(view, (view.seat + 2) % 4) - theirs >= PARTNER_MARGIN


def opponents(view: View) -> list[int]:
    """The other side's seats, in the order they play."""
    rules, players = view.rules, view.board.players
    seats = [(view.seat + step) % players for step in range(1, players)]
    return [seat for seat in seats if side_of(rules, seat) != side_of(rules, view.seat)]


def likely_held(view: View, seat: int) -> int:
    """About how many points a seat holds."""
    known, points = view.board.known[seat], points_table(view.rules)
    return sum(points[card] for card in known) + UNSEEN_CARD_POINTS * (view.hand_sizes[seat] - len(known))


def extra_points(rules: Rules, card: str) -> int:
    """What a house rule adds to a joker or the queen of spades."""
    return points_table(rules)[card] - _PLAIN_POINTS[card] if card in _PLAIN_POINTS else 0


def discards(view: View, board: Board, hand: Cards) -> list[str]:
    """The faces that may go once any debt is paid. A joker, or a card that could be called, goes last."""
    allowed = [card for card in dict.fromkeys(hand) if card != board.kept] or [hand[0]]
    if is_last_turn(view) and extra_points(view.rules, JOKER):
        return allowed
    allowed = [card for card in allowed if card != JOKER] or allowed
    if _a_rival_may_call(view):
        return [card for card in allowed if not BIT[card] & board.fits] or allowed
    return allowed


def _a_rival_may_call(view: View) -> bool:
    if not view.rules.rummy_call or is_last_turn(view):
        return False
    return any(
        view.board.may_lay_off_for(seat) and not view.board.missing_for(seat) for seat in opponents(view)
    )


def saved_for_opening(board: Board, spread: Spread) -> int:
    """The mask of the held cards that could go down, but for the points that an opening still lacks."""
    if not board.missing or spread.plays:
        return 0
    mask, patterns = mask_of(spread.hand), patterns_for(board.rules)
    return mask & board.fits | mask_of(card for card in faces_of(mask) if patterns.completes(card, mask))


def would_stall(view: View) -> bool:
    """Whether taking the free top card without playing would only pass cards round."""
    board = view.board
    thrown = Move("discard", board.pile[-1:])
    return board.idle_turns >= 2 * board.players or any(
        step.move == thrown and step.seat == view.seat for step in board.history
    )


def is_going_nowhere(view: View) -> bool:
    """Whether all the totals lag. Where few ever open, hands cost more than they bring, and no game ends."""
    hands = view.board.hand_number - 1
    return hands >= TELLING_HANDS and max(view.board.totals) < LEAST_PACE * hands


def turns_left(view: View) -> int:
    """About how many more turns this seat will get after this one."""
    fewest = min(size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
    return min(fewest, view.stock_size // view.board.players)


def is_last_turn(view: View) -> bool:
    """Whether the hand ends with this turn's discard, which can then help nobody."""
    return not view.stock_size and not view.rules.play_past_stock
