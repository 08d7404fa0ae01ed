"""`rummy_call`: another seat claims the card just discarded, and lays it off."""

from functools import cache

from rummy500.rules.model.board import Board, plain_step
from rummy500.rules.model.cards import face_of
from rummy500.rules.model.errors import illegal
from rummy500.rules.model.melds import Placing, grown
from rummy500.rules.model.moves import Move
from rummy500.rules.play.meld_refusals import checked_placings
from rummy500.text import counting
from rummy500.text.card_words import about_card
from rummy500.text.sentences import Sentence, say


def why_no_call(board: Board, seat: int) -> Sentence | None:
    """Why the seat may not even try to call now. It says nothing of whether the card fits."""
    if not board.rules.rummy_call:
        return say('There is no call of "Rummy!" at this table.')
    if board.ending:
        return say("The hand is over.")
    last = board.history[-1] if board.history else None
    if last and last.move.kind == "rummy":
        return say("That discard has already been called.")
    if not last or last.move.kind != "discard":
        return say('You can call "Rummy!" only between a discard and the next draw or take.')
    if last.seat == seat:
        return say("You cannot call your own discard.")
    if board.missing_for(seat):
        return _not_opened(board.rules.opening)
    if not board.may_lay_off_for(seat):
        return say("You cannot call until you have put down a meld of your own this hand.")
    return None


@cache
def _not_opened(opening: int) -> Sentence:
    return say("You cannot call until you have opened with {points}.", points=counting.points(opening))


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
        raise illegal(
            about_card(say("Only {the_card}, which was just discarded, can be called."), board.pile[-1])
        )
    if not move.number:
        raise illegal(about_card(say("{The_card} fits no such meld on the table."), board.pile[-1]))
    meld = board.meld(move.number)
    return [
        board._replace(pile=board.pile[:-1]).with_meld(
            plain_step(seat, _call_of(move.number, way)), grown(meld, way.result, seat)
        )
        for way in checked_placings(meld.cards, move, board.rules.shapes)
    ]


def _call_of(number: int, way: Placing) -> Move:
    return Move("rummy", way.added, number, way.end)
