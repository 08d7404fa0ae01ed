"""Lists every legal move. Simulations spend their time here, so cheap tests come before costly ones."""

from collections.abc import Iterable
from functools import lru_cache
from operator import itemgetter

from rummy500.rules.model.board import Board
from rummy500.rules.model.cards import BIT, JOKER, Cards, mask_of
from rummy500.rules.model.melds import Placing
from rummy500.rules.model.moves import DISCARDS, DRAW, TAKES, Move, play_of
from rummy500.rules.model.shapes import PLAIN_SHAPES
from rummy500.rules.play.calls import legal_calls
from rummy500.rules.play.debts import can_finish, can_finish_after, can_pay
from rummy500.rules.play.layoffs import Option
from rummy500.rules.play.new_melds import meld_groups, new_melds
from rummy500.rules.play.swaps import legal_swaps
from rummy500.rules.play.turn import after_take, discardable


def legal_moves(board: Board, hand: Cards) -> list[Move]:
    phase, rules = board.phase, board.rules
    if phase != "play":
        if phase != "draw":
            return []
        moves = [DRAW, *legal_takes(board, hand)]
        return moves + legal_calls(board, board.mover) if rules.rummy_call else moves
    mask = mask_of(hand)
    options: list[Option] = []
    if (rules.jokers and JOKER in hand) or rules.round_the_corner:
        options += starts(new_melds(hand, rules.shapes))
        options += fitting_cards(board, hand)
    else:
        for group in meld_groups(mask):
            options += _natural_starts(group)
        if mask & board.fits:
            options += fitting_cards(board, hand, mask)
    moves = _without_dead_ends(board, hand, options) if options else []
    if board.owed or (rules.opening and board.must_open):
        return moves
    if rules.joker_swap:
        moves += legal_swaps(board, hand)
    # Most hands have no twins and no card that is barred.
    if 1 < mask.bit_count() == len(hand) and not board.kept:
        moves += itemgetter(*hand)(DISCARDS)
    else:
        moves += map(DISCARDS.__getitem__, discardable(board, hand))
    return moves


def legal_takes(board: Board, hand: Cards) -> list[Move]:
    pile, fits, rules = board.pile, board.fits, board.rules
    takes, mask, neighbours = [], mask_of(hand), rules.shapes.neighbours
    wild = rules.jokers and (JOKER in hand or JOKER in pile)
    strict = rules.must_keep or rules.meld_before_layoff or rules.take_for_new_meld
    for count, card in enumerate(pile[::-1], 1):
        bit, suit, adjacent, near, triples = neighbours[card]
        mask |= bit
        if mask & near in triples or bit & fits:
            if not strict or can_pay(board, hand + pile[-count:], mask, card):
                takes.append(TAKES[count])
        # What is left is a joker's help, or a chain of lay-offs from a card of the suit that fits.
        elif (wild or (mask & adjacent and mask & fits & suit)) and can_pay(
            board, hand + pile[-count:], mask, card
        ):
            takes.append(TAKES[count])
    if rules.keep_top_card and pile and TAKES[1] not in takes[:1]:
        takes.insert(0, TAKES[1])
    if rules.opening and board.missing:
        return _that_can_open(board, hand, takes)
    return takes


def _that_can_open(board: Board, hand: Cards, takes: list[Move]) -> list[Move]:
    return [take for take in takes if can_finish(*after_take(board, hand, take.number))]


def legal_layoffs(board: Board, hand: Cards) -> list[Move]:
    return _without_dead_ends(board, hand, fitting_cards(board, hand))


def starts(melds: Iterable[Cards]) -> tuple[Option, ...]:
    return tuple((play_of(0, Placing(meld, meld)), meld) for meld in melds)


@lru_cache(maxsize=8192)
def _natural_starts(mask: int) -> tuple[Option, ...]:
    return starts(new_melds(tuple(face for face, bit in BIT.items() if bit & mask), PLAIN_SHAPES))


def fitting_cards(board: Board, hand: Cards, mask: int | None = None) -> list[Option]:
    """One-card lay-offs, dead ends too. The mask of a hand with no joker saves looking at most melds."""
    found = []
    for fits, options in board.layoffs if board.may_lay_off else ():
        if mask is None or mask & fits:
            for face, option in options:
                if face in hand:
                    found.append(option)
    return found


def _without_dead_ends(board: Board, hand: Cards, options: list[Option]) -> list[Move]:
    rules, owed, moves = board.rules, board.owed, []
    is_plain = not (rules.must_keep or board.unopened or rules.take_for_new_meld)
    for move, result in options:
        if (is_plain and (not owed or owed in move.cards)) or can_finish_after(board, hand, move, result):
            moves.append(move)
    return moves
