"""What the player could type now, and the short forms in which they may type it."""

import re

from rummy500.hosts.terminal.screen import together
from rummy500.hosts.terminal.words import signs, typed
from rummy500.rules.model.cards import JOKER
from rummy500.rules.model.errors import illegal
from rummy500.rules.model.moves import Move
from rummy500.rules.model.view import View
from rummy500.rules.notation.intent import moves_meant
from rummy500.rules.notation.reading import read_said
from rummy500.rules.play.listing import legal_layoffs
from rummy500.rules.play.new_melds import new_melds
from rummy500.rules.play.options import refusal, way_to_open, way_to_pay
from rummy500.rules.play.swaps import legal_swaps
from rummy500.rules.play.turn import meanings as outcomes_of
from rummy500.table.play.previews import takes, veiled_takes
from rummy500.text.counting import counted

MOST_SHOWN = 8

_CALL = re.compile(r"(?:(?:rummy|r|yes|y)!?(?:\s+|$)|(?=\d))(.*)")
_SHORT_VERBS = {"d": "discard", "t": "take", "m": "meld", "l": "layoff", "r": "rummy"}


def options(view: View, may_call: bool = False) -> str:
    """One line of moves to type. Melds with jokers are left out, for there can be thousands."""
    shown = _draws(view, may_call) if view.phase == "draw" else _plays(view)
    return " · ".join(map(together, shown))


def reminder(view: View) -> str:
    """A rule that matters just now, or nothing."""
    board = view.board
    if board.owed:
        return f"Play the {signs([board.owed])} you took before you discard, or undo."
    if board.must_open:
        return f"Put down {counted(board.missing, 'more point')} to open, or undo."
    if view.phase == "draw" and not view.stock_size:
        return "The stock is empty, so drawing ends the hand."
    if board.kept and board.kept in view.hand and len(set(view.hand)) > 1:
        return f"The {signs([board.kept])} is yours to keep, but it cannot go straight back."
    if view.phase == "play" and not view.stock_size and not view.rules.play_past_stock:
        return "The stock is empty, so the hand ends with this turn."
    if view.phase == "play" and board.missing:
        return f"To open, your plays in one turn must add up to {board.missing} points."
    if view.phase == "play" and view.rules.floating and len(view.hand) == 1:
        return "Discard your last card to go out. Only a discard ends the hand."
    return ""


def _draws(view: View, may_call: bool) -> list[str]:
    """A take that may lean on the discard's fit is listed with a "?", whether or not it is legal."""
    pile, shown = view.board.pile, ["draw"]
    for count, take in enumerate(reversed(veiled_takes(view) if may_call else takes(view)), 1):
        if not take["why"]:
            shown.append(f"take {count} ({signs([pile[-count]])})" + "?" * take.get("veiled", 0))
    return shown + ["rummy MELD"] * (may_call and bool(view.board.melds))


def _plays(view: View) -> list[str]:
    board, hand = view.board, view.hand
    melds = new_melds(tuple(card for card in hand if card != JOKER), view.rules.shapes)
    melds = [meld for meld in melds if not refusal(board, hand, Move("meld", meld))]
    longest = [Move("meld", meld) for meld in melds if not any(set(meld) < set(other) for other in melds)]
    layoffs = [move for move in legal_layoffs(board, hand) if not move.cards[0].startswith(JOKER)]
    payment = [play.move for play in (way_to_pay(board, hand) or way_to_open(board, hand))[:1]]
    shown = list(map(typed, dict.fromkeys(payment + longest + layoffs + legal_swaps(board, hand))))
    return (
        shown[:MOST_SHOWN]
        + ["…"] * (len(shown) > MOST_SHOWN)
        + ["discard CARD"] * (not board.owed and not board.must_open)
    )


def meanings(view: View, text: str) -> list[Move]:
    """What the player means: one move, or a few legal ones to choose from. Raises `MoveError`."""
    moves = moves_meant(view.board, view.hand, view.stock_size, read_said(spelt_out(view, text)))
    if moves[0].kind in ("meld", "layoff") and JOKER in moves[0].cards and not moves[0].end:
        return [
            after.history[-1].move for move in moves for after, _ in outcomes_of(view.board, view.hand, move)
        ]
    return moves


def as_call(answer: str) -> str:
    """An answer to "Rummy?" as a move. Raises `MoveError` if it is no call."""
    if not (call := _CALL.fullmatch(answer)):
        raise illegal("Type the number of a meld, or press Enter to pass.")
    return f"rummy {call[1] or ''}"


def names_meld(call: str) -> bool:
    said = read_said(call)
    return bool(said.move.number or said.named)


def spelt_out(view: View, text: str) -> str:
    verb, _, rest = " ".join(text.lower().replace(",", " ").split()).partition(" ")
    if not rest and verb == "d" and view.phase == "draw":
        return "draw"
    if not rest and verb in ("t", "take"):
        return "take 1"
    return f"{_SHORT_VERBS.get(verb, verb)} {rest}"
