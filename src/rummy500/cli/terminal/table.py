"""Prints the table as one seat sees it, and a hand's scores."""

from collections.abc import Sequence

from rummy500.cli.terminal.screen import Screen, together
from rummy500.cli.terminal.words import arranged, counted, ending, signs, verdict
from rummy500.rules.board import Board
from rummy500.rules.scoring import hand_scores, held_points, table_points
from rummy500.rules.view import View


def show_table(screen: Screen, view: View, names: Sequence[str], by_rank: bool = False) -> None:
    board = view.board
    screen.row("", _columns("Cards", "Down", "Total") + "   Picked up" * any(board.known), "dim")
    for name, size, down, total, known in zip(
        names, view.hand_sizes, table_points(board), board.totals, board.known, strict=True
    ):
        screen.row(name, f"{_columns(size, down, total)}   {signs(known)}")
    screen.say()
    show_melds(screen, board)
    screen.row("Stock", counted(view.stock_size, "card") if view.stock_size else "empty")
    screen.row("Pile", signs(board.pile) + together(" (top)") if board.pile else "empty")
    screen.row("Hand", arranged(view.hand, by_rank))


def show_melds(screen: Screen, board: Board) -> None:
    melds = [together(f"{number}: {signs(meld.cards)}") for number, meld in enumerate(board.melds, 1)]
    if melds:
        screen.row("Melds", "    ".join(melds))


def show_scores(screen: Screen, view: View, names: Sequence[str]) -> None:
    """For a hand that is over."""
    board, hands = view.board, view.revealed or ()
    screen.say(ending(board, names), "bold")
    show_melds(screen, board)
    screen.row("", _columns("Down", "Held", "Score", "Total") + "   Left in hand", "dim")
    for name, down, hand, score, total in zip(
        names, table_points(board), hands, hand_scores(board, hands), board.totals, strict=True
    ):
        numbers = _columns(down, -held_points(board.rules, hand), f"{score:+}", total)
        screen.row(name, f"{numbers}   {arranged(hand)}")
    if sentence := verdict(board, names):
        screen.say()
        screen.say(sentence, "bold green")


def _columns(*cells: object) -> str:
    return together("  ".join(f"{cell:>5}" for cell in cells))
