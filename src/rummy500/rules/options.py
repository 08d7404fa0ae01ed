"""A seat's options for a screen or a bot, worked out without listing every meld."""

from typing import NamedTuple

from rummy500.rules.board import Board
from rummy500.rules.cards import BIT, JOKER, Cards, face_of, meaning_of
from rummy500.rules.debts import can_finish, gaps
from rummy500.rules.errors import MoveError
from rummy500.rules.listing import legal_layoffs
from rummy500.rules.melds import SHORTEST, Meld, Reading
from rummy500.rules.moves import Move
from rummy500.rules.new_melds import new_melds
from rummy500.rules.turn import apply, meanings, play_of, put_down


class Play(NamedTuple):
    move: Move
    result: Meld  # the meld as it would lie afterwards


def plays_of(board: Board, hand: Cards, cards: Cards, number: int = 0) -> list[Play]:
    """Each legal way to add the cards to meld `number`, or to start one with them if that is 0.

    Raises `MoveError` with the reason if there is none.
    """
    outcomes = meanings(board, hand, Move("layoff" if number else "meld", cards, number))
    return [Play(after.history[-1].move, after.melds[number - 1]) for after, _ in outcomes]


def refusal(board: Board, hand: Cards, move: Move) -> str | None:
    """Why a take, meld, lay-off or discard would be refused, if it would."""
    try:
        apply(board, hand, move)
    except MoveError as error:
        return str(error)
    return None


def way_to_pay(board: Board, hand: Cards) -> list[Play]:
    """A short series of plays that puts the owed card down, sparing jokers. Empty if none is owed."""
    plays = []
    while board.owed:
        move = _step_towards(board, hand, board.owed)
        board, hand = apply(board, hand, move)
        plays.append(Play(move, board.melds[move.number - 1]))
    return plays


def _step_towards(board: Board, hand: Cards, owed: str) -> Move:
    def cost(move: Move) -> tuple[bool, bool, int]:
        faces = list(map(face_of, move.cards))
        pays = owed in faces and not (move.number and board.rules.take_for_new_meld)
        # Where nothing pays at once, the way is a chain of lay-offs.
        return not pays, not pays and not _shortens_chain(board, move, owed), faces.count(JOKER)

    triples = [Reading(meld, meld) for meld in new_melds(hand, board.rules.big_sets, SHORTEST)]
    moves = [play_of(0, way) for way in triples] + legal_layoffs(board, hand)
    return next(
        move
        for move in sorted(moves, key=cost)
        if move.number or can_finish(*put_down(board, hand, 0, Reading(move.cards, move.cards)))
    )


def _shortens_chain(board: Board, move: Move, owed: str) -> bool:
    if not move.number:
        return False
    needed = gaps(board.melds[move.number - 1].cards, board.rules.big_sets).get(owed, [])
    return any(gap & BIT.get(meaning_of(move.cards[0]), 0) for gap in needed)
