"""What a seat could do with the pile or with some of its cards, so that a screen needs no rules."""

from collections.abc import Callable, Iterable

from rummy500.rules.cards import Cards
from rummy500.rules.errors import MoveError
from rummy500.rules.moves import TAKES
from rummy500.rules.options import Play, plays_of, way_to_pay
from rummy500.rules.turn import apply
from rummy500.rules.view import View
from rummy500.table.state import Json


def takes(view: View) -> list[Json]:
    """In the pile's order, so the top card is last."""

    def plays(count: int) -> list[Play]:
        return way_to_pay(*apply(view.board, view.hand, TAKES[count]))

    counts = range(len(view.board.pile), 0, -1) if view.phase == "draw" else ()
    return [_choice(plays, count) for count in counts]


def preview(view: View, cards: Cards) -> Json:
    def plays(number: int) -> list[Play]:
        return plays_of(view.board, view.hand, cards, number)

    layoffs = [
        _choice(plays, number) | {"fits": bool(view.rules.shapes.placings(meld.cards, cards))}
        for number, meld in enumerate(view.board.melds, 1)
    ]
    return {"meld": _choice(plays, 0), "layoffs": layoffs}


def _choice(plays: Callable[[int], Iterable[Play]], number: int) -> Json:
    try:
        return {
            "plays": [{"move": str(play.move), "cards": play.result.cards} for play in plays(number)],
            "why": None,
        }
    except MoveError as error:
        return {"plays": [], "why": str(error)}
