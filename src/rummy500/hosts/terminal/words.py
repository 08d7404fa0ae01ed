"""Cards, moves and results as a person would say them."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from rummy500.rules.model.board import IDLE_ROUNDS, Board, Step
from rummy500.rules.model.cards import JOKER, RANKS, SUIT_SIGNS, Cards
from rummy500.rules.model.moves import Move
from rummy500.table.views import narration

_SIGNS = str.maketrans({"T": "10", **SUIT_SIGNS})
_SUIT_ORDER = "SHCD"  # colours alternate
_NUMBERED = {  # here melds are shown with numbers
    "layoff": "laid off {cards} on meld {number}",
    "swap": "swapped {cards} for the joker of meld {number}",
    "rummy": "called Rummy with {cards} on meld {number}",
}


def signs(labels: Iterable[str]) -> str:
    """Cards as they are shown, and as they may be typed back: "10♥ JK=J♥"."""
    return " ".join(labels).translate(_SIGNS)


def typed(move: Move | str) -> str:
    """A move's notation, with suit signs."""
    return str(move).translate(_SIGNS)


def arranged(hand: Cards, by_rank: bool = False) -> str:
    """A hand in order, with a wider gap between its suits or its ranks."""

    def place(card: str) -> tuple[int, int]:
        if card == JOKER:
            return len(RANKS), 0
        rank, suit = RANKS.index(card[0]), _SUIT_ORDER.index(card[1])
        return (rank, suit) if by_rank else (suit, rank)

    groups = groupby(sorted(hand, key=place), key=lambda card: place(card)[0])
    return "   ".join(signs(group) for _, group in groups)


def told(step: Step, drawn: Cards = ()) -> str:
    """Without its subject, which has a column of its own."""
    wording, cards = narration.wording(step, drawn)
    text = _NUMBERED.get(step.move.kind, wording.named)
    return text.format(name="", cards=signs(cards), number=step.move.number).strip(" .")


def ending(board: Board, names: Sequence[str]) -> str:
    if board.ending == "out":
        return f"{names[board.mover]} went out."
    if board.ending == "stock":
        return "The stock ran out."
    return f"Stalemate: {IDLE_ROUNDS} rounds passed with no card drawn or played."


def verdict(board: Board, names: Sequence[str]) -> str:
    """Who has won, or why nobody has yet though the target is reached. Else nothing."""
    if board.winners:
        winners = " and ".join(names[seat] for seat in board.winners)
        return f"{winners} won the game with {board.totals[board.winners[0]]} points."
    return "The lead is tied, so play goes on until it is not." if board.playoff else ""
