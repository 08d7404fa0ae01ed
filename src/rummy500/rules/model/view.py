"""What one seat can see."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from rummy500.rules.model.board import Board, Phase, replaced
from rummy500.rules.model.cards import Cards
from rummy500.rules.model.errors import illegal
from rummy500.rules.model.moves import Move
from rummy500.rules.model.rule_set import Rules, checked_rules
from rummy500.rules.model.seen import first_pile, read_seen
from rummy500.rules.play.calls import legal_calls
from rummy500.rules.play.listing import legal_moves
from rummy500.rules.play.scoring import table_points
from rummy500.rules.play.turn import apply

if TYPE_CHECKING:
    from rummy500.rules.model.game import Game


@dataclass(frozen=True, slots=True)
class View:
    """One seat's hand and the open table. It holds no hidden card and no way back to the game."""

    seat: int
    hand: Cards
    hand_sizes: tuple[int, ...]
    stock_size: int
    revealed: tuple[Cards, ...] | None
    board: Board = field(repr=False)

    @classmethod
    def from_json(cls, seen: Mapping[str, Any], rules: Rules | None = None) -> "View":
        """The view with the keys of `to_json`. It needs only `hand`, `pile` and `hand_sizes`."""
        return cls(*read_seen(seen, checked_rules(rules)))

    @property
    def rules(self) -> Rules:
        return self.board.rules

    @property
    def phase(self) -> Phase:
        return self.board.phase

    @property
    def turn(self) -> int | None:
        return self.board.turn

    def legal_moves(self) -> list[Move]:
        """This seat's legal moves: out of turn, only its calls of "Rummy!"."""
        return (
            legal_moves(self.board, self.hand)
            if self.turn == self.seat
            else legal_calls(self.board, self.seat)
        )

    def sample(self, seed: int | str) -> "Game":
        """A game in which this seat sees just this, with the hidden cards dealt as the seed has it."""
        from rummy500.rules.model.sampling import sample  # it makes a Game, which makes views

        return sample(self, seed)

    def to_json(self) -> dict[str, Any]:
        return {
            "seat": self.seat,
            "hand": list(self.hand),
            "hand_sizes": list(self.hand_sizes),
            "stock_size": self.stock_size,
            "revealed": None if self.revealed is None else [list(hand) for hand in self.revealed],
            **open_json(self.board),
            "history": [[step.seat, str(step.move)] for step in self.board.history],
            "first_pile": list(first_pile(self.board)),
            "hand_number": self.board.hand_number,
            "playoff": self.board.playoff,
        }


def open_json(board: Board) -> dict[str, Any]:
    """The keys of a view that the board alone gives, but for its history."""
    return {
        "turn": board.turn,
        "phase": board.phase,
        "dealer": board.dealer,
        "pile": list(board.pile),
        "melds": [{"cards": list(meld.cards), "by": list(meld.by)} for meld in board.melds],
        "owed": board.owed,
        "opening_missing": [board.missing_for(seat) for seat in range(board.players)],
        "known": [list(cards) for cards in board.known],
        "table_points": table_points(board),
        "totals": list(board.totals),
        "winners": list(board.winners),
    }


def imagine(view: View, move: Move) -> View:
    """The view after the seat's own move in turn, other than a draw. Going out is not scored."""
    if move.kind == "draw" or view.turn != view.seat:
        raise illegal("Only a seat's own move with cards it can see can be imagined.")
    board, hand = apply(view.board, view.hand, move)
    return replace(view, board=board, hand=hand, hand_sizes=replaced(view.hand_sizes, view.seat, len(hand)))
