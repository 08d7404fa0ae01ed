"""Prints the table as one seat sees it, and a hand's scores."""

from collections.abc import Iterable, Sequence

from rummy500.hosts.terminal.screen import Screen, together
from rummy500.hosts.terminal.words import arranged, ending, signs, verdict
from rummy500.rules.model.view import View
from rummy500.rules.play.scoring import bonus_of, hand_scores, held_points, table_points
from rummy500.rules.records import Record
from rummy500.text.counting import counted


def show_table(screen: Screen, view: View, names: Sequence[str]) -> None:
    """All but the seat's own hand."""
    board = view.board
    screen.row("", columns("Cards", "Table", "Total") + "   Picked up" * any(board.known), "dim")
    for name, size, down, total, known in zip(
        names, view.hand_sizes, table_points(board), board.totals, board.known, strict=True
    ):
        screen.row(name, f"{columns(size, down, total)}   {signs(known)}")
    screen.say()
    show_melds(screen, (meld.cards for meld in board.melds))
    screen.row("Stock", counted(view.stock_size, "card") if view.stock_size else "empty")
    screen.row("Pile", signs(board.pile) + together(" (top)") if board.pile else "empty")


def show_melds(screen: Screen, melds: Iterable[Iterable[str]]) -> None:
    if shown := [together(f"{number}: {signs(meld)}") for number, meld in enumerate(melds, 1)]:
        screen.row("Melds", "    ".join(shown))


def show_scores(screen: Screen, view: View, names: Sequence[str]) -> None:
    """For a hand that is over."""
    board, hands = view.board, view.revealed or ()
    screen.say(ending(board, names), "bold")
    show_melds(screen, (meld.cards for meld in board.melds))
    with_bonus = bool(bonus_of(board, board.mover))
    screen.row(
        "", columns("Table", "Held", *["Bonus"] * with_bonus, "Score", "Total") + "   Left in hand", "dim"
    )
    for seat, (name, down, hand, score, total) in enumerate(
        zip(names, table_points(board), hands, hand_scores(board, hands), board.totals, strict=True)
    ):
        bonus = [bonus_of(board, seat)] * with_bonus
        numbers = columns(down, -held_points(board.rules, hand), *bonus, f"{score:+}", total)
        screen.row(name, f"{numbers}   {arranged(hand)}")
    if sentence := verdict(board, names):
        screen.say()
        screen.say(sentence, "bold green")


def show_sheet(screen: Screen, record: Record, names: Sequence[str]) -> None:
    """Each seat's total after every finished hand."""
    totals = [record.carried, *(hand.totals for hand in record.hands if hand.totals)]
    for name, row in zip(names, zip(*totals, strict=True), strict=True):
        screen.row(name, " ".join(together(f"{total:>4}") for total in row[1:] or row))
    screen.say(f"The target is {record.rules.target}.", "dim")


def columns(*cells: object) -> str:
    return together("  ".join(f"{cell:>5}" for cell in cells))
