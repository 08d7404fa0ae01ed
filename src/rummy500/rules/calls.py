"""`rummy_call`: another seat claims the card just discarded, and lays it off."""

from rummy500.rules.board import Board, plain_step
from rummy500.rules.card_words import name_of
from rummy500.rules.cards import face_of
from rummy500.rules.errors import illegal
from rummy500.rules.meld_refusals import checked_placings
from rummy500.rules.melds import Placing, grown
from rummy500.rules.moves import Move


def why_no_call(board: Board, seat: int) -> str | None:
    """Why the seat may not even try to call now. It says nothing of whether the card fits."""
    if not board.rules.rummy_call:
        return 'There is no call of "Rummy!" at this table.'
    if board.ending:
        return "The hand is over."
    last = board.history[-1] if board.history else None
    if last and last.move.kind == "rummy":
        return "That discard has already been called."
    if not last or last.move.kind != "discard":
        return 'You can call "Rummy!" only between a discard and the next draw or take.'
    if last.seat == seat:
        return "You cannot call your own discard."
    if board.missing_for(seat):
        return f"You cannot call until you have opened with {board.rules.opening} points."
    if not board.may_lay_off_for(seat):
        return "You cannot call until you have put down a meld of your own this hand."
    return None


def legal_calls(board: Board, seat: int) -> list[Move]:
    if why_no_call(board, seat):
        return []
    return [
        _call_of(number, way)
        for number, meld in enumerate(board.melds, 1)
        for way in board.rules.shapes.placings(meld.cards, board.pile[-1:])
    ]


def after_call(board: Board, seat: int, move: Move) -> list[Board]:
    """The board after each thing that the call could mean. Raises if there is none."""
    if why := why_no_call(board, seat):
        raise illegal(why)
    if tuple(map(face_of, move.cards)) != board.pile[-1:]:
        raise illegal(f"Only the {name_of(board.pile[-1])}, which was just discarded, can be called.")
    if not move.number:
        raise illegal(f"The {name_of(board.pile[-1])} fits no such meld on the table.")
    meld = board.meld(move.number)
    return [
        board._replace(pile=board.pile[:-1]).with_meld(
            plain_step(seat, _call_of(move.number, way)), grown(meld, way.result, seat)
        )
        for way in checked_placings(meld.cards, move, board.rules.shapes)
    ]


def _call_of(number: int, way: Placing) -> Move:
    return Move("rummy", way.added, number, way.end)
