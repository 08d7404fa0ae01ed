"""Prints the coach's hints and reviews."""

from collections.abc import Sequence
from typing import Any

from rummy500 import coach
from rummy500.cli.terminal.screen import BARS, Screen
from rummy500.cli.terminal.table import columns, show_melds
from rummy500.cli.terminal.words import arranged, signs, typed
from rummy500.history.tags import hands_not_played
from rummy500.rules.records import Record
from rummy500.rules.words import counted


def show_hint(screen: Screen, hint: dict[str, Any]) -> None:
    screen.row("Hint", typed(hint["move"]), "bold green")
    screen.row("", hint["reason"], "green")


def review_of(record: Record, seat: int) -> dict[str, Any]:
    hands = [(games[0], hand.moves) for games, hand in zip(record.positions(), record.hands, strict=True)]
    left_out = hands_not_played(record, seat)
    own = [hand for number, hand in enumerate(hands, record.first_hand) if number not in left_out]
    return coach.review(own, seat).to_json()


def show_review(screen: Screen, review: dict[str, Any], names: Sequence[str]) -> None:
    screen.heading(f"Review: {names[review['seat']]}")
    screen.say(review["summary"])
    if review["note"]:
        screen.say(review["note"], "yellow")
    screen.say()
    screen.row("", columns("Lead", "Luck", "Lost") + "   Expected lead, turn by turn", "dim")
    leads = [point["lead"] for point in review["graph"]]
    for hand in review["hands"]:
        course = [point["lead"] for point in review["graph"] if point["hand"] == hand["hand"]]
        numbers = columns(f"{hand['lead']:+.0f}", f"{hand['luck']:+.0f}", f"{hand['points_lost']:.0f}")
        screen.row(f"Hand {hand['hand']}", f"{numbers}   {_bars(course, min(leads), max(leads))}")
    for mistake in review["mistakes"]:
        _show_mistake(screen, mistake)


def _bars(values: list[float], low: float, high: float) -> str:
    return "".join(BARS[round((value - low) / (high - low or 1) * (len(BARS) - 1))] for value in values)


def _show_mistake(screen: Screen, mistake: dict[str, Any]) -> None:
    position = mistake["position"]
    cost = f"{mistake['points_lost']} ± {mistake['noise']} points lost"
    screen.say()
    screen.say(f"Hand {mistake['hand']}, move {mistake['move'] + 1}: {cost}", "bold")
    show_melds(screen, [meld["cards"] for meld in position["melds"]])
    sizes = [str(size) for seat, size in enumerate(position["hand_sizes"]) if seat != position["seat"]]
    screen.row("Stock", f"{counted(position['stock_size'], 'card')}; other hands hold {', '.join(sizes)}")
    screen.row("Pile", signs(position["pile"]) or "empty")
    screen.row("Hand", arranged(position["hand"]), held=True)
    screen.row("Played", mistake["played_text"], "red")
    screen.row("Better", f"{mistake['better_text']}. {mistake['reason']}", "green")
