"""Lists every legal move."""

from functools import cache, lru_cache

from rummy500.rules.board import Board
from rummy500.rules.cards import BIT, Cards, face_of, mask_of
from rummy500.rules.debts import can_finish, can_pay
from rummy500.rules.melds import Reading, extensions
from rummy500.rules.moves import DISCARDS, DRAW, Move
from rummy500.rules.new_melds import new_melds
from rummy500.rules.turn import discardable, is_free_take, play_of, put_down


def legal_moves(board: Board, hand: Cards) -> list[Move]:
    if board.phase == "draw":
        return [DRAW, *legal_takes(board, hand)]
    if board.phase != "play":
        return []
    plays = [(0, Reading(meld, meld)) for meld in new_melds(hand, board.rules.big_sets)]
    moves = _without_dead_ends(board, hand, plays + _layoffs(board, hand))
    return moves + [DISCARDS[card] for card in discardable(board, hand)]


def legal_takes(board: Board, hand: Cards) -> list[Move]:
    takes, mask = [], mask_of(hand)
    for count, card in enumerate(reversed(board.pile), 1):
        hand += (card,)
        mask |= BIT[card]
        if can_pay(board, hand, mask, card) or is_free_take(board, count):
            takes.append(_take(count))
    return takes


def legal_layoffs(board: Board, hand: Cards) -> list[Move]:
    return _without_dead_ends(board, hand, _layoffs(board, hand))


@cache
def _take(count: int) -> Move:
    return Move("take", number=count)


@lru_cache(maxsize=8192)
def _extensions_by_face(meld: Cards, big_sets: bool) -> list[tuple[str, Reading]]:
    return [(face_of(way.added[0]), way) for way in extensions(meld, big_sets)]


def _layoffs(board: Board, hand: Cards) -> list[tuple[int, Reading]]:
    if not board.may_lay_off:
        return []
    big_sets = board.rules.big_sets
    return [
        (number, way)
        for number, meld in enumerate(board.melds, 1)
        for face, way in _extensions_by_face(meld.cards, big_sets)
        if face in hand
    ]


def _without_dead_ends(board: Board, hand: Cards, plays: list[tuple[int, Reading]]) -> list[Move]:
    if board.owed or board.rules.last_discard:
        plays = [play for play in plays if can_finish(*put_down(board, hand, *play))]
    return [play_of(*play) for play in plays]
