"""What a move did, as a whole sentence, for every host and for replays.

A sentence about another player keeps the blank `{name}`, for the screen to fill and to set apart from cards.
"""

from functools import lru_cache
from typing import NamedTuple

from rummy500.rules.model.board import Step
from rummy500.rules.model.cards import JOKER, SUIT_SIGNS, Cards, meaning_of
from rummy500.rules.model.view import View
from rummy500.table.state import Json
from rummy500.text import counting
from rummy500.text.card_words import in_a_row, rank_sign, sign_of
from rummy500.text.sentences import Sentence, say


class Wording(NamedTuple):
    own: Sentence
    named: Sentence

    def told(self, own: bool, cards: Cards = ()) -> Sentence:
        blanks = {"cards": _signs(cards)} if cards else {}
        return self.own.filled(**blanks) if own else self.named.filled(name=_NAME, **blanks)


_NAME = "{name}"
_UNSEEN_DRAW = Wording(say("You drew from the stock."), say("{name} drew from the stock."))
_LAST_DRAW = Wording(say("You drew from the empty stock."), say("{name} drew from the empty stock."))
_DEEDS = {
    # Translators: in these sentences, {cards} is one or more cards with no article, as in "4♥ 5♥ 6♥".
    "draw": Wording(say("You drew {cards}."), say("{name} drew {cards}.")),
    # Translators: from the discard pile.
    "take": Wording(say("You took {cards}."), say("{name} took {cards}.")),
    "meld": Wording(say("You melded {cards}."), say("{name} melded {cards}.")),
    "layoff": Wording(say("You laid off {cards}."), say("{name} laid off {cards}.")),
    "discard": Wording(say("You discarded {cards}."), say("{name} discarded {cards}.")),
    "swap": Wording(say("You swapped {cards} for a joker."), say("{name} swapped {cards} for a joker.")),
    "rummy": Wording(say("You called Rummy with {cards}."), say("{name} called Rummy with {cards}.")),
    "undo": Wording(say("You took back a move."), say("{name} took back a move.")),
    "resign": Wording(say("You resigned."), say("{name} resigned.")),
}
_TURN_SO_FAR = {
    # Translators: these stand on one line under the table, so keep them short.
    "draw": say("{name}’s turn: drew from the stock."),
    "take": say("{name}’s turn: took {cards}."),
    "meld": say("{name}’s turn: melded {cards}."),
    "layoff": say("{name}’s turn: laid off {cards}."),
    "swap": say("{name}’s turn: swapped {cards} for a joker."),
    "rummy": say("{name}’s turn: called Rummy with {cards}."),
}
_MOST_TAKEN, _MOST_PUT_DOWN = 3, 4  # cards that the table's one line has room for


def _signs(labels: Cards) -> str:
    def sign(label: str) -> str:
        if not (label.startswith(JOKER) and (meaning := meaning_of(label))):
            return sign_of(label)
        # Translators: {card} is what the joker stands for: "7♥", or just "7" in a set.
        return say("joker as {card}", card=rank_sign(meaning) + SUIT_SIGNS.get(meaning[1:], ""))

    return in_a_row(map(sign, labels))


def wording(step: Step, drawn: Cards = ()) -> tuple[Wording, Cards]:
    """With its cards. `drawn` is the card that a draw brought, if the reader may know it."""
    cards = drawn or step.taken or step.move.cards
    return _DEEDS[step.move.kind] if cards else _UNSEEN_DRAW, cards


@lru_cache(maxsize=16384)
def deed(step: Step, own: bool = False, drawn: Cards = ()) -> Sentence:
    """`own` tells it to the player who made the move."""
    sentences, cards = wording(step, drawn)
    return sentences.told(own, cards)


@lru_cache(maxsize=16384)
def turn_so_far(step: Step) -> Sentence | None:
    """For the others, while the player is still to move. It fits the table's one line."""
    cards = step.taken or step.move.cards
    if len(step.taken) > _MOST_TAKEN:
        return _TURN_SO_FAR["take"].filled(name=_NAME, cards=counting.cards(len(cards)))
    if len(cards) > _MOST_PUT_DOWN:
        return say("{name}’s turn: put down {cards}.", name=_NAME, cards=counting.cards(len(cards)))
    line = _TURN_SO_FAR.get(step.move.kind)
    return line.filled(name=_NAME, cards=_signs(cards)) if line else None


def last_move(view: View, own: bool) -> Json:
    """The move that led to this view, as its seat saw it."""
    board, step = view.board, view.board.history[-1]
    kind = step.move.kind
    drawn = view.hand[-1:] if kind == "draw" and view.turn == view.seat else ()
    return {
        "kind": kind,
        "seat": step.seat,
        "cards": drawn or step.taken or step.move.cards,
        "meld": len(board.melds) if kind == "meld" else None if kind == "take" else step.move.number or None,
        "deed": _LAST_DRAW.told(own) if kind == "draw" and board.ending else deed(step, own, drawn),
    }


def other_event(kind: str, seat: int, own: bool) -> Json:
    told = _DEEDS[kind].told(own) if kind in _DEEDS else None
    return {"kind": kind, "seat": seat, "cards": (), "meld": None, "deed": told}
