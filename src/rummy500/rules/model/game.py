"""A whole game: the open board, the hands and the stock."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from numbers import Integral
from typing import Any, NamedTuple

from rummy500.rules.model.board import DRAW_STEPS, IDLE_ROUNDS, Board, Ending, Phase
from rummy500.rules.model.cards import Cards
from rummy500.rules.model.errors import illegal
from rummy500.rules.model.moves import DRAW, READY_MADE, Move
from rummy500.rules.model.positions import read_position
from rummy500.rules.model.rule_set import Rules, cards_dealt, check_seats, checked_rules, is_whole
from rummy500.rules.model.shuffling import shuffled_deck
from rummy500.rules.model.view import View
from rummy500.rules.notation.intent import move_meant
from rummy500.rules.notation.reading import as_move
from rummy500.rules.play.listing import legal_moves
from rummy500.rules.play.scoring import scored
from rummy500.rules.play.turn import after_discard, after_listed, apply, apply_call, check_phase
from rummy500.text.sentences import say


class Origin(NamedTuple):
    """How a hand began: what its record needs, and what shuffles the next."""

    deck: Cards = ()  # empty for a game set up from a position
    totals: tuple[int, ...] = ()
    playoff: bool = False
    seed: int | str | None = None


_NO_ORIGIN = Origin()


# Not `frozen`, which would triple the cost of making one. As in a Fraction, all public names are read-only.
@dataclass(slots=True, unsafe_hash=True, repr=False)
class Game:
    """An immutable game. Start one with `Game.new` or `Game.from_position`."""

    _board: Board
    _hands: tuple[Cards, ...]
    _stock: Cards
    _origin: Origin = _NO_ORIGIN
    _listed: tuple[Move, ...] = field(default=(), compare=False)  # these need no second look when played

    @classmethod
    def new(cls, rules: Rules | None = None, players: int = 2, seed: int | str | None = None) -> "Game":
        """A new game. Without a seed, each deck comes from the operating system's random source."""
        rules = checked_rules(rules)
        check_seats(rules, players)
        players = int(players)
        if isinstance(seed, Integral):
            seed = int(seed)  # NumPy's whole numbers too
        elif not isinstance(seed, int | str | None):
            raise ValueError(f"A seed is a whole number or text, not {type(seed).__name__}.")
        return deal(rules, shuffled_deck(rules, players, seed), (0,) * players, seed=seed)

    @classmethod
    def from_position(cls, position: Mapping[str, Any], rules: Rules | None = None) -> "Game":
        """A hand in progress. Cards that the position does not name are out of play."""
        return cls(*read_position(position, checked_rules(rules)))

    @property
    def rules(self) -> Rules:
        return self._board.rules

    @property
    def phase(self) -> Phase:
        return self._board.phase

    @property
    def turn(self) -> int | None:
        """The seat to move, or None between hands."""
        return self._board.turn

    def view(self, seat: int | None) -> View:
        """What a seat can see. It accepts `game.turn` as typed, but None is no seat."""
        seat = self._seat(seat)
        revealed = self._hands if self._board.ending else None
        sizes = tuple(map(len, self._hands))
        return View(seat, self._hands[seat], sizes, len(self._stock), revealed, self._board)

    def legal_moves(self) -> list[Move]:
        """Every legal move of the seat whose turn it is, each once. Lay-offs are of one card."""
        moves = legal_moves(board := self._board, self._hands[board.mover])
        self._listed = (*moves,)
        return moves

    def play(self, move: Move | str, seat: int | None = None) -> "Game":
        """The game after a move by `seat`, or by the seat whose turn it is.

        Raises `MoveError` if the move is unreadable, illegal or ambiguous.
        """
        board, hands, stock = self._board, self._hands, self._stock
        if seat is None:
            seat = board.mover
        elif (seat := self._seat(seat)) != board.turn and not board.ending and as_move(move).kind != "rummy":
            raise illegal(say("It is not your turn."))
        if move is DRAW:
            return self._draw()
        if not isinstance(move, Move):
            wanted, act = move_meant(board, hands[seat], len(stock), move), apply
        elif (move.kind == "discard" and id(move) in READY_MADE) or move in self._listed:
            wanted, act = move, after_listed
        else:
            wanted, act = as_move(move), apply
        if (kind := wanted.kind) == "draw":
            return self._draw()
        if kind == "rummy":
            return Game(apply_call(board, seat, wanted), hands, stock, self._origin)
        changed = [*hands]
        board, changed[seat] = (after_discard if kind == "discard" else act)(board, hands[seat], wanted)
        hand, hands = changed[seat], (*changed,)
        if (not hand or not stock or board.idle_turns) and (ending := self._ending(board, hand)):
            board = scored(board, hands, ending)
        return Game(board, hands, stock, self._origin)

    def next_hand(self) -> "Game":
        """Deals the next hand. Only for the phase "hand_over"."""
        board, seed = self._board, self._origin.seed
        return deal_next(self, shuffled_deck(board.rules, board.players, seed, board.hand_number + 1))

    def __repr__(self) -> str:
        board = self._board
        return (
            f"<Game hand={board.hand_number} phase={board.phase!r} turn={board.turn} totals={board.totals}>"
        )

    def _seat(self, seat: object) -> int:
        if not is_whole(seat) or not 0 <= seat < len(self._hands):
            raise ValueError(f"There is no seat {seat!r:.40} among {len(self._hands)} players.")
        return int(seat)

    def _draw(self) -> "Game":
        board, hands, stock = self._board, [*self._hands], self._stock
        if board.phase != "draw":
            check_phase(board, DRAW)
        seat = board.mover
        board = board.after(DRAW_STEPS[seat], "play", board.known, board.pile, 0)
        if not stock:
            return Game(scored(board, self._hands, "stock"), self._hands, (), self._origin)
        hands[seat] += stock[:1]
        return Game(board, tuple(hands), stock[1:], self._origin)

    def _ending(self, board: Board, hand: Cards) -> Ending | None:
        if not hand and (not board.rules.floating or board.history[-1].move.kind == "discard"):
            return "out"
        if board.phase == "play":
            return None
        if not self._stock and not board.rules.play_past_stock:
            return "stock"
        return "stalemate" if board.idle_turns >= IDLE_ROUNDS * len(self._hands) else None


def board_of(game: Game) -> Board:
    return game._board


def hands_of(game: Game) -> tuple[Cards, ...]:
    return game._hands


def stock_of(game: Game) -> Cards:
    return game._stock


def origin_of(game: Game) -> Origin:
    return game._origin


def deal(
    rules: Rules,
    deck: Cards,
    totals: tuple[int, ...],
    hand_number: int = 1,
    playoff: bool = False,
    seed: int | str | None = None,
) -> Game:
    """Deals one card at a time from the dealer's left. The next starts the pile; the rest is the stock."""
    players = len(totals)
    first, dealt = (hand_number - 1) % players, cards_dealt(rules, players) * players
    hands = tuple(deck[(seat - first) % players : dealt : players] for seat in range(players))
    pile, unopened = deck[dealt : dealt + 1], (rules.opening,) * players if rules.opening else ()
    board = Board(rules, hand_number, totals, playoff, ((),) * players, pile, mover=first, unopened=unopened)
    return Game(board, hands, deck[dealt + 1 :], Origin(deck, totals, playoff, seed))


def deal_next(game: Game, deck: Cards) -> Game:
    board = game._board
    if board.phase != "hand_over":
        raise illegal("The game is over." if board.winners else "This hand is not over yet.")
    return deal(board.rules, deck, board.totals, board.hand_number + 1, board.playoff, game._origin.seed)
