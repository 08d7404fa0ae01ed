"""A seat's options for a screen or a bot, worked out without listing every meld."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rummy500.rules.model.board import Board
from rummy500.rules.model.cards import BIT, JOKER, Cards, face_of, mask_of, meaning_of
from rummy500.rules.model.errors import MoveError, illegal
from rummy500.rules.model.melds import FULL_RUN, SHORTEST, Meld
from rummy500.rules.model.moves import Move, play_of
from rummy500.rules.play.calls import after_call
from rummy500.rules.play.debts import can_finish_after, pays
from rummy500.rules.play.layoffs import Option
from rummy500.rules.play.listing import fitting_cards, starts
from rummy500.rules.play.new_melds import new_melds, triples_with
from rummy500.rules.play.opening import plays_to_open
from rummy500.rules.play.turn import apply, meanings, put_down
from rummy500.text.sentences import say


class Play(NamedTuple):
    move: Move
    result: Meld  # the meld as it would lie afterwards


def plays_of(board: Board, hand: Cards, cards: Cards, number: int = 0) -> list[Play]:
    """Each legal way to add the cards to meld `number`, or to start one with them if that is 0.

    Raises `MoveError` with the reason if there is none.
    """
    outcomes = meanings(board, hand, Move("layoff" if number else "meld", cards, number))
    return [_last_play(after) for after, _ in outcomes]


def swaps_of(board: Board, hand: Cards, cards: Cards, number: int) -> list[Play]:
    """As `plays_of`, for putting one card in the place of a joker of meld `number`."""
    if len(cards) != 1:
        raise illegal(say("A joker is swapped for one card."))
    return [_last_play(after) for after, _ in meanings(board, hand, Move("swap", cards, number))]


def calls_of(board: Board, seat: int, number: int) -> list[Play]:
    """As `plays_of`, for any seat's call of the last discard onto meld `number`."""
    return list(map(_last_play, after_call(board, seat, Move("rummy", board.pile[-1:], number))))


def _last_play(board: Board) -> Play:
    move = board.history[-1].move
    return Play(move, board.melds[move.number - 1])


def refusal(board: Board, hand: Cards, move: Move) -> str | None:
    """Why any move but a draw would be refused, if it would."""
    try:
        apply(board, hand, move)
    except MoveError as error:
        return str(error)
    return None


def way_to_pay(board: Board, hand: Cards) -> list[Play]:
    """A short series of plays that puts the owed card down, sparing jokers. Empty if none is owed."""
    if board.owed and board.missing:
        return way_to_open(board, hand, until_paid=True)
    plays = []
    while board.owed:
        move = _step_towards(board, hand, board.owed)
        board, hand = apply(board, hand, move)
        plays.append(_last_play(board))
    return plays


def way_to_open(board: Board, hand: Cards, until_paid: bool = False) -> list[Play]:
    """Plays that make up what is missing from the mover's opening, and pay any debt. Empty if none can."""
    plays = []
    for number, way in (board.missing and plays_to_open(board, hand)) or ():
        board = put_down(board, play_of(number, way), way.result)
        plays.append(_last_play(board))
        if until_paid and not board.owed:
            break
    return plays


def _step_towards(board: Board, hand: Cards, owed: str) -> Move:
    missing, jokers = ~mask_of(hand), hand.count(JOKER)

    def cost(option: Option) -> tuple[int, int]:
        # Where nothing pays at once, the way is a chain of lay-offs.
        move = option[0]
        plays_left = 0 if pays(board, move) else _chain_through(board, move, owed, missing, jokers)
        return plays_left, list(map(face_of, move.cards)).count(JOKER)

    return next(
        move
        for options in _candidates(board, hand, owed)
        for move, result in sorted(options, key=cost)
        if can_finish_after(board, hand, move, result)
    )


def _candidates(board: Board, hand: Cards, owed: str) -> Iterator[Sequence[Option]]:
    """What pays at once; failing that, any lay-off; failing that, any triple, which may allow lay-offs."""
    paying = starts(triples_with(owed, hand, board.rules.shapes))
    yield [*paying, *(option for option in fitting_cards(board, (owed,)) if pays(board, option[0]))]
    yield fitting_cards(board, hand)
    yield starts(new_melds(hand, board.rules.shapes, SHORTEST))


def _chain_through(board: Board, move: Move, owed: str, missing: int, jokers: int) -> int:
    """The length of the shortest chain to the owed card that the move starts, or more than any has."""
    if not move.number:
        return FULL_RUN
    link = BIT.get(meaning_of(move.cards[0]), 0)
    needed = board.rules.shapes.gaps(board.melds[move.number - 1].cards).get(owed, [])
    chains = [gap for gap in needed if gap & link and (gap & missing).bit_count() <= jokers]
    return min((gap.bit_count() for gap in chains), default=FULL_RUN)
