"""A seat's options for a screen or a bot, worked out without listing every meld."""

from typing import NamedTuple

from rummy500.rules.board import Board
from rummy500.rules.cards import BIT, JOKER, Cards, face_of, mask_of, meaning_of
from rummy500.rules.debts import can_finish_after, gaps, pays
from rummy500.rules.errors import MoveError
from rummy500.rules.listing import legal_layoffs
from rummy500.rules.melds import FULL_RUN, SHORTEST, Meld, Reading
from rummy500.rules.moves import Move, play_of
from rummy500.rules.new_melds import new_melds
from rummy500.rules.turn import apply, meanings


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
    def cost(move: Move) -> tuple[int, int]:
        # Where nothing pays at once, the way is a chain of lay-offs.
        plays_left = 0 if pays(board, move) else _chain_through(board, hand, move, owed)
        return plays_left, list(map(face_of, move.cards)).count(JOKER)

    triples = [play_of(0, Reading(meld, meld)) for meld in new_melds(hand, board.rules.big_sets, SHORTEST)]
    return next(
        move
        for move in sorted(triples + legal_layoffs(board, hand), key=cost)
        if move.number or can_finish_after(board, hand, move, move.cards)
    )


def _chain_through(board: Board, hand: Cards, move: Move, owed: str) -> int:
    """The length of the shortest chain to the owed card that the move starts, or more than any has."""
    if not move.number:
        return FULL_RUN
    link, missing = BIT.get(meaning_of(move.cards[0]), 0), ~mask_of(hand)
    needed = gaps(board.melds[move.number - 1].cards, board.rules.big_sets).get(owed, [])
    chains = [gap for gap in needed if gap & link and (gap & missing).bit_count() <= hand.count(JOKER)]
    return min((gap.bit_count() for gap in chains), default=FULL_RUN)
