"""Which move some words mean in a position, as in "lay off 8♣ on 5♣ 6♣ 7♣" or "take 2 (9♦)"."""

from collections import Counter
from contextlib import suppress

from rummy500.rules.model.board import Board
from rummy500.rules.model.cards import Cards, face_of
from rummy500.rules.model.errors import MoveError, illegal
from rummy500.rules.model.moves import TAKES, Move
from rummy500.rules.notation.reading import Said, read_said
from rummy500.rules.play.swaps import legal_swaps
from rummy500.rules.play.turn import check_phase, meanings
from rummy500.text.card_words import name_of, sign_of
from rummy500.text.counting import counted


def move_meant(board: Board, hand: Cards, stock_size: int, text: object) -> Move:
    moves = moves_meant(board, hand, stock_size, read_said(text))
    if len(moves) > 1:
        choices = " or ".join(f"'{move}'" for move in moves)
        raise MoveError("ambiguous", f"That could mean {choices}. Say which.")
    return moves[0]


def moves_meant(board: Board, hand: Cards, stock_size: int, said: Said) -> list[Move]:
    """One move, which may yet be illegal, or a lay-off for each of the melds that it could go on."""
    move = said.move
    if move.kind == "rummy":
        return _calls(board, said)
    if said.clue:
        check_phase(board, move)
    match said.clue:
        case "empty stock" if stock_size:
            raise illegal("The stock is not empty, so a draw does not end the hand.")
        case "top card" if board.pile[-1:] == move.cards:
            return [TAKES[1]]
        case "cards taken" if 1 <= move.number <= len(board.pile):
            taken = board.pile[-move.number :]
            if said.named != taken[:1] and Counter(said.named) != Counter(taken):
                count, deepest = counted(move.number, "card"), name_of(taken[0])
                raise illegal(f"Taking {count} goes down to the {deepest}, which is not what you named.")
        case "cards of the meld":
            return _layoffs(board, hand, move, said.named)
    return [move]


def _calls(board: Board, said: Said) -> list[Move]:
    """Any seat may be calling, so this asks only where the card fits. Playing the call gives any reason."""
    move = said.move._replace(cards=said.move.cards or board.pile[-1:])
    if not said.clue:
        return [move]
    calls = [move._replace(number=number) for number in _melds_with(board, said.named)]
    placings = board.rules.shapes.placings
    return [call for call in calls if placings(board.meld(call.number).cards, call.cards)] or [move]


def _layoffs(board: Board, hand: Cards, move: Move, named: Cards) -> list[Move]:
    if move.kind == "swap":
        swaps = [move._replace(number=number) for number in _melds_with(board, named)]
        return [swap for swap in swaps if swap in legal_swaps(board, hand)] or [move]
    if not board.melds:
        raise illegal("There is no meld on the table to lay off on.")
    moves = [move._replace(number=number) for number in _melds_with(board, named)]
    if not moves:
        raise illegal(f"No meld on the table has {' '.join(map(sign_of, named))}.")
    if len(moves) == 1:
        return moves  # playing it gives the reason, if it is illegal
    legal = []
    for layoff in moves:
        with suppress(MoveError):
            meanings(board, hand, layoff)
            legal.append(layoff)
    if not legal:
        cards = " ".join(map(sign_of, move.cards))
        raise illegal(f"You cannot lay off {cards} on any meld. Give a meld's number to hear why.")
    return legal


def _melds_with(board: Board, named: Cards) -> list[int]:
    """The melds that are just these cards, or else those that have them. A bare joker names any joker."""
    declared, faces = {label for label in named if label != face_of(label)}, Counter(map(face_of, named))
    having = {
        number: meld.cards
        for number, meld in enumerate(board.melds, 1)
        if faces <= Counter(map(face_of, meld.cards)) and declared <= set(meld.cards)
    }
    return [number for number, cards in having.items() if len(cards) == len(named)] or list(having)
