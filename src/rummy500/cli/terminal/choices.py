"""What the player could type now, and the short forms in which they may type it."""

from rummy500.cli.terminal.screen import together
from rummy500.cli.terminal.words import signs, typed
from rummy500.rules.cards import JOKER
from rummy500.rules.intent import moves_meant
from rummy500.rules.listing import legal_layoffs, legal_takes
from rummy500.rules.moves import Move
from rummy500.rules.new_melds import new_melds
from rummy500.rules.notation import read_said
from rummy500.rules.options import refusal, way_to_pay
from rummy500.rules.turn import meanings as outcomes_of
from rummy500.rules.view import View

MOST_SHOWN = 8

_SHORT_VERBS = {"d": "discard", "t": "take", "m": "meld", "l": "layoff"}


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
    moves = moves_meant(view.board, view.hand, view.stock_size, read_said(_spelt_out(view, text)))
    if moves[0].kind in ("meld", "layoff") and JOKER in moves[0].cards and not moves[0].end:
        return [
            after.history[-1].move for move in moves for after, _ in outcomes_of(view.board, view.hand, move)
        ]
    return moves


def _spelt_out(view: View, text: str) -> str:
    verb, _, rest = " ".join(text.lower().replace(",", " ").split()).partition(" ")
    if not rest and verb == "d" and view.phase == "draw":
        return "draw"
    if not rest and verb in ("t", "take"):
        return "take 1"
    return f"{_SHORT_VERBS.get(verb, verb)} {rest}"
