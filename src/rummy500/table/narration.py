"""What a move did, in words, for every host and for replays."""

from collections.abc import Callable, Iterable

from rummy500.rules.board import Step
from rummy500.rules.card_words import sign_of
from rummy500.rules.cards import JOKER, SUIT_SIGNS, Cards, meaning_of
from rummy500.rules.view import View
from rummy500.table.state import Json

_DEEDS = {
    "draw": "drew {cards}",
    "take": "took {cards}",
    "meld": "melded {cards}",
    "layoff": "laid off {cards}",
    "discard": "discarded {cards}",
    "swap": "swapped {cards} for a joker",
    "rummy": "called Rummy with {cards}",
    "undo": "took back a move",
    "resign": "resigned",
}
_NUMBERED = {  # where melds are shown with numbers
    "layoff": "laid off {cards} on meld {number}",
    "swap": "swapped {cards} for the joker of meld {number}",
    "rummy": "called Rummy with {cards} on meld {number}",
}
_MOST_TAKEN, _MOST_PUT_DOWN = 3, 4  # cards that the table's one line has room for


def _signs(labels: Iterable[str]) -> str:
    def sign(label: str) -> str:
        if not (label.startswith(JOKER) and (meaning := meaning_of(label))):
            return sign_of(label)
        return f"joker as {meaning[0].replace('T', '10')}{SUIT_SIGNS.get(meaning[1:], '')}"

    return " ".join(map(sign, labels))


def deed(
    step: Step, drawn: Cards = (), numbered: bool = False, write: Callable[[Iterable[str]], str] = _signs
) -> str:
    """Without who did it. `drawn` is the card that a draw brought, if the reader may know it."""
    move = step.move
    if move.kind == "draw" and not drawn:
        return "drew from the stock"
    words = (_DEEDS | _NUMBERED if numbered else _DEEDS)[move.kind]
    return words.format(cards=write(drawn or step.taken or move.cards), number=move.number)


def brief_deed(step: Step) -> str:
    if len(step.taken) > _MOST_TAKEN:
        return f"took {len(step.taken)} cards"
    return f"put down {len(step.move.cards)} cards" if len(step.move.cards) > _MOST_PUT_DOWN else deed(step)


def last_move(view: View) -> Json:
    """The move that led to this view, as its seat saw it."""
    board, step = view.board, view.board.history[-1]
    kind = step.move.kind
    drawn = view.hand[-1:] if kind == "draw" and view.turn == view.seat else ()
    return {
        "kind": kind,
        "seat": step.seat,
        "cards": drawn or step.taken or step.move.cards,
        "meld": len(board.melds) if kind == "meld" else None if kind == "take" else step.move.number or None,
        "deed": "drew from the empty stock" if kind == "draw" and board.ending else deed(step, drawn),
    }


def other_event(kind: str, seat: int) -> Json:
    return {"kind": kind, "seat": seat, "cards": (), "meld": None, "deed": _DEEDS.get(kind)}
