"""Cards, counts and moves in a player's words."""

from collections.abc import Iterable, Sequence

from rummy500.rules.card_words import sign_of
from rummy500.rules.cards import JOKER, SUIT_SIGNS, meaning_of
from rummy500.rules.moves import Move
from rummy500.rules.view import View, imagine


def the(card: str) -> str:
    return f"the {sign_of(card)}"


def signs(labels: Iterable[str]) -> str:
    return " ".join(map(sign_of, labels))


def sentence(text: str) -> str:
    return text[0].upper() + text[1:]


def _declared(label: str) -> str:
    """A card as it is put down, where it matters what a joker stands for."""
    meaning = meaning_of(label)
    return (
        f"joker (as {sign_of(meaning)})"
        if label[:2] == JOKER and meaning[-1:] in SUIT_SIGNS
        else sign_of(label)
    )


def _deed(view: View, move: Move) -> str:
    cards = " ".join(map(_declared, move.cards))
    if move.kind == "draw":
        return "draw from the stock" if view.stock_size else "end the hand"
    if move.kind == "take":
        deepest = the(view.board.pile[-move.number])
        return f"take {deepest}" if move.number == 1 else f"take {move.number} cards, down to {deepest}"
    if move.number:
        meld = signs(view.board.melds[move.number - 1].cards)
        if move.kind == "swap":
            return f"swap {cards} for the joker in {meld}"
        return f"call Rummy with {cards} on {meld}" if move.kind == "rummy" else f"lay off {cards} on {meld}"
    return f"meld {cards}" if move.kind == "meld" else f"discard {the(move.cards[0])}"


def in_words(view: View, moves: Sequence[Move]) -> str:
    """Moves of one turn, as in "Meld 4♥ 5♥ 6♥, then discard the K♦"."""
    deeds = []
    for move in moves[:-1]:
        deeds.append(_deed(view, move))
        view = imagine(view, move)
    return sentence(", ".join([*deeds, f"{'then ' if deeds else ''}{_deed(view, moves[-1])}"]))
