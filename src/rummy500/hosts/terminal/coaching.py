"""Prints the coach's hints and reviews."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from rummy500 import coach
from rummy500.bots.kernel.running import KernelError
from rummy500.history.tags import hands_not_played
from rummy500.hosts.terminal.screen import BARS, Screen
from rummy500.hosts.terminal.table import columns, show_melds, show_table
from rummy500.hosts.terminal.words import arranged, signs, typed
from rummy500.rules.model.cards import face_of
from rummy500.rules.model.errors import illegal
from rummy500.rules.model.view import View
from rummy500.rules.notation.typed_words import read_label, words_of
from rummy500.rules.records import Record
from rummy500.table.refusals import no_coach
from rummy500.text.counting import counted

_TABLES_SHOWN = 5  # the cheaper mistakes are listed with the hand alone


def cards_named(text: str, view: View) -> list[str]:
    """The cards of the hand that a player wants rated."""
    cards = [face_of(read_label(word) or "") for word in words_of(text) if word not in ("THE", "AND")]
    if Counter(cards) - Counter(view.hand):
        raise illegal("After hint, name only cards that you hold, as in: hint 9S")
    return cards


def show_hint(screen: Screen, hint: dict[str, Any]) -> None:
    screen.row("Hint", typed(hint["move"]), "bold green")
    screen.row("", hint["reason"], "green")
    if len(hint["options"]) > 1:
        _show_options(screen, "Options", hint["options"])
    _show_options(screen, "Yours", hint["selection"])


def show_analysis(screen: Screen, view: View, hint: dict[str, Any]) -> None:
    """With the position as it was understood, so that a slip in typing it shows."""
    names = ["You" if seat == view.seat else f"Player {seat + 1}" for seat in range(view.board.players)]
    show_table(screen, view, names)
    screen.row("Hand", arranged(view.hand) or "empty", held=True)
    screen.say()
    show_hint(screen, hint | {"selection": []})


def _show_options(screen: Screen, title: str, options: list[dict[str, Any]]) -> None:
    """Each with the lead that it promises from this hand."""
    for option in options:
        line = f"{round(option['lead']):+} {option['words']}. {option['rating']}. {option['reason']}"
        screen.row(title, line.strip())
        title = ""


def review_of(record: Record, seat: int) -> dict[str, Any]:
    hands = [(games[0], hand.moves) for games, hand in zip(record.positions(), record.hands, strict=True)]
    left_out = hands_not_played(record, seat)
    own = [hand for number, hand in enumerate(hands, record.first_hand) if number not in left_out]
    try:
        return coach.review(own, seat).to_json()
    except KernelError:
        raise no_coach() from None


def show_review(screen: Screen, review: dict[str, Any], names: Sequence[str]) -> None:
    screen.heading(f"Review: {names[review['seat']]}")
    screen.say(review["summary"])
    screen.say()
    screen.row("", columns("Lead", "Luck", "Lost") + "   Expected lead, turn by turn", "dim")
    leads = [point["lead"] for point in review["graph"]]
    for hand in review["hands"]:
        course = [point["lead"] for point in review["graph"] if point["hand"] == hand["hand"]]
        numbers = columns(f"{hand['lead']:+.0f}", f"{hand['luck']:+.0f}", f"{hand['points_lost']:.0f}")
        screen.row(f"Hand {hand['hand']}", f"{numbers}   {_bars(course, min(leads), max(leads))}")
    for rank, mistake in enumerate(review["mistakes"]):
        _show_mistake(screen, mistake, with_table=rank < _TABLES_SHOWN)


def _bars(values: list[float], low: float, high: float) -> str:
    return "".join(BARS[round((value - low) / (high - low or 1) * (len(BARS) - 1))] for value in values)


def _show_mistake(screen: Screen, mistake: dict[str, Any], with_table: bool) -> None:
    cost = f"{mistake['points_lost']} ± {mistake['noise']} points lost"
    screen.say()
    screen.say(f"Hand {mistake['hand']}, move {mistake['move'] + 1}: {cost}", "bold")
    if with_table:
        _show_table(screen, mistake["position"])
    screen.row("Hand", arranged(mistake["position"]["hand"]), held=True)
    screen.row("Played", mistake["played_text"], "red")
    screen.row("Better", f"{mistake['better_text']}. {mistake['reason']}", "green")


def _show_table(screen: Screen, position: dict[str, Any]) -> None:
    show_melds(screen, [meld["cards"] for meld in position["melds"]])
    sizes = [str(size) for seat, size in enumerate(position["hand_sizes"]) if seat != position["seat"]]
    screen.row("Stock", f"{counted(position['stock_size'], 'card')}; other hands hold {', '.join(sizes)}")
    screen.row("Pile", signs(position["pile"]) or "empty")
