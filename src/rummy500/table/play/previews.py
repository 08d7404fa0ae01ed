"""What a seat could do with the pile or with some of its cards, so that a screen needs no rules."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from rummy500.rules.model.cards import JOKER, RANKS, Cards
from rummy500.rules.model.errors import MoveError
from rummy500.rules.model.moves import TAKES
from rummy500.rules.model.view import View
from rummy500.rules.play.listing import legal_takes
from rummy500.rules.play.options import Play, plays_of, swaps_of, way_to_pay
from rummy500.rules.play.swaps import frees_joker
from rummy500.rules.play.turn import apply, why_not_take
from rummy500.table.state import Json


def takes(view: View) -> list[Json]:
    """In the pile's order, so the top card is last."""
    board, hand = view.board, view.hand
    if view.phase != "draw":
        return []
    # Listing spares trying most takes, unless each needs the search for an opening anyway.
    worth_trying = TAKES if board.missing else legal_takes(board, hand)
    return [
        _choice(partial(_way_to_take, view), count)
        if TAKES[count] in worth_trying
        else {"plays": [], "why": why_not_take(board, hand, count)}
        for count in range(len(board.pile), 0, -1)
    ]


def veiled_takes(view: View) -> list[Json]:
    """For a seat that could call the top card: `takes`, without what would tell whether it fits a meld.

    Only the top card and its neighbour in the suit can need that lay-off: with a card between them they
    would make a meld. Those two are shown if they start one, and are otherwise left for the player to try.
    """
    board, rules, choices = view.board, view.rules, takes(view)
    if not board.melds or rules.take_for_new_meld:
        return choices
    for_new_melds = replace(view, board=board._replace(rules=replace(rules, take_for_new_meld=True)))
    for index, card in enumerate(board.pile):
        count = len(board.pile) - index
        if count == 1 or _are_neighbours(card, board.pile[-1]):
            choice = _choice(partial(_way_to_take, for_new_melds), count)
            choices[index] = {"plays": [], "why": None, "veiled": True} if choice["why"] else choice
    return choices


def _way_to_take(view: View, count: int) -> list[Play]:
    return way_to_pay(*apply(view.board, view.hand, TAKES[count]))


def _are_neighbours(card: str, other: str) -> bool:
    if JOKER in (card, other) or card[1] != other[1]:
        return False
    return (RANKS.index(card[0]) - RANKS.index(other[0])) % len(RANKS) in (1, len(RANKS) - 1)


def preview(view: View, cards: Cards) -> Json:
    def plays(number: int) -> list[Play]:
        return plays_of(view.board, view.hand, cards, number)

    def onto(number: int, meld: Cards) -> Json:
        fits = view.phase == "play" and bool(view.rules.shapes.placings(meld, cards))
        choice = _choice(plays, number) | {"fits": fits}
        if view.phase == "play" and view.rules.joker_swap and len(cards) == 1 and frees_joker(meld, cards[0]):
            swap = _choice(partial(swaps_of, view.board, view.hand, cards), number)
            both = choice["plays"] + swap["plays"]
            return {"plays": both, "why": None if both else (choice if fits else swap)["why"], "fits": True}
        return choice

    layoffs = [onto(number, meld.cards) for number, meld in enumerate(view.board.melds, 1)]
    return {"meld": _choice(plays, 0), "layoffs": layoffs}


def shown(plays: Iterable[Play]) -> list[Json]:
    return [{"move": str(play.move), "cards": play.result.cards} for play in plays]


def _choice(plays: Callable[[int], Iterable[Play]], number: int) -> Json:
    try:
        return {"plays": shown(plays(number)), "why": None}
    except MoveError as error:
        return {"plays": [], "why": str(error)}
