"""What the player could type now, and the short forms in which they may type it."""

from contextlib import suppress

from rummy500.cli.terminal.screen import together
from rummy500.cli.terminal.words import signs, typed
from rummy500.rules.cards import JOKER
from rummy500.rules.errors import MoveError, illegal
from rummy500.rules.listing import legal_layoffs, legal_takes
from rummy500.rules.moves import Move
from rummy500.rules.new_melds import new_melds
from rummy500.rules.notation import read_label, read_move, words_of
from rummy500.rules.options import plays_of, refusal, way_to_pay
from rummy500.rules.view import View

MOST_SHOWN = 8


def options(view: View) -> str:
    """One line of moves to type. Melds with jokers are left out, for there can be thousands."""
    shown = _draws(view) if view.phase == "draw" else _plays(view)
    return " · ".join(map(together, shown))


def reminder(view: View) -> str:
    """A rule that matters just now, or nothing."""
    board = view.board
    if board.owed:
        return f"Play the {signs([board.owed])} you took before you discard, or undo."
    if view.phase == "draw" and not view.stock_size:
        return "The stock is empty, so drawing ends the hand."
    if board.kept and board.kept in view.hand and len(set(view.hand)) > 1:
        return f"The {signs([board.kept])} is yours to keep, but it cannot go straight back."
    if view.phase == "play" and not view.stock_size and not view.rules.play_past_stock:
        return "The stock is empty, so the hand ends with this turn."
    return ""


def _draws(view: View) -> list[str]:
    pile = view.board.pile
    takes = legal_takes(view.board, view.hand)
    return ["draw", *(f"{take} ({signs([pile[-take.number]])})" for take in takes)]


def _plays(view: View) -> list[str]:
    board, hand = view.board, view.hand
    melds = new_melds(tuple(card for card in hand if card != JOKER), view.rules.shapes)
    melds = [meld for meld in melds if not refusal(board, hand, Move("meld", meld))]
    longest = [Move("meld", meld) for meld in melds if not any(set(meld) < set(other) for other in melds)]
    layoffs = [move for move in legal_layoffs(board, hand) if not move.cards[0].startswith(JOKER)]
    payment = [play.move for play in way_to_pay(board, hand)[:1]]
    shown = list(map(typed, dict.fromkeys(payment + longest + layoffs)))
    return shown[:MOST_SHOWN] + ["…"] * (len(shown) > MOST_SHOWN) + ["discard CARD"] * (not board.owed)


def meanings(view: View, text: str) -> list[Move]:
    """What the player means: one move, or a few legal ones to choose from. Raises `MoveError`."""
    verb, *rest = _spelt_out(view, text)
    cards = tuple(label for word in rest if (label := read_label(word)))
    if verb == "LAYOFF" and cards and len(cards) == len(rest) and view.phase == "play":
        return _layoffs_anywhere(view, cards)
    move = read_move(" ".join([verb, *rest]))
    if JOKER in move.cards and (move.kind == "meld" or move.number) and not move.end:
        return [play.move for play in plays_of(view.board, view.hand, move.cards, move.number)]
    return [move]


def _spelt_out(view: View, text: str) -> list[str]:
    match words_of(text):
        case ["D"] if view.phase == "draw":
            return ["DRAW"]
        case ["T" | "TAKE"]:
            return ["TAKE", "1"]
        case ["LAY", "OFF", *rest] | ["L" | "LAY" | "LAY-OFF", *rest]:
            return ["LAYOFF", *rest]
        case [verb, *rest]:
            return [{"D": "DISCARD", "T": "TAKE", "M": "MELD"}.get(verb, verb), *rest]
    return [""]


def _layoffs_anywhere(view: View, cards: tuple[str, ...]) -> list[Move]:
    board, moves = view.board, []
    for number in range(1, len(board.melds) + 1):
        with suppress(MoveError):
            moves += [play.move for play in plays_of(board, view.hand, cards, number)]
    if moves:
        return moves
    if len(board.melds) < 2:
        return [Move("layoff", cards, 1)]  # playing it gives the reason
    raise illegal(f"You cannot lay off {signs(cards)} on any meld. Give a meld's number to hear why.")
