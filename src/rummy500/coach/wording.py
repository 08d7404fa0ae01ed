"""Moves in a player's words."""

from collections.abc import Sequence
from itertools import pairwise

from rummy500.coach.sentences import DEEDS
from rummy500.rules.model.cards import JOKER, SUIT_SIGNS, meaning_of
from rummy500.rules.model.moves import Move
from rummy500.rules.model.view import View, imagine
from rummy500.text import counting
from rummy500.text.card_words import in_a_row, sign_of, signs, the_sign
from rummy500.text.sentences import capitalised, say


def _declared(label: str) -> str:
    """A card as it is put down, where it matters what a joker stands for."""
    meaning = meaning_of(label)
    if label[:2] == JOKER and meaning[-1:] in SUIT_SIGNS:
        return say("joker (as {card})", card=sign_of(meaning))
    return sign_of(label)


def _deed(view: View, move: Move) -> str:
    if move.kind == "draw":
        return DEEDS["draw" if view.stock_size else "end"]
    if move.kind == "discard":
        return DEEDS["discard"].filled(the_card=the_sign(move.cards[0]))
    if move.kind == "take":
        deepest = the_sign(view.board.pile[-move.number])
        if move.number == 1:
            return DEEDS["take"].filled(the_card=deepest)
        return DEEDS["take_many"].filled(cards_count=counting.cards(move.number), the_card=deepest)
    cards = in_a_row(map(_declared, move.cards))
    if move.kind == "meld":
        # Translators: an infinitive phrase.
        return say("meld {cards}", cards=cards)
    meld = signs(view.board.melds[move.number - 1].cards)
    if move.kind == "swap":
        # Translators: an infinitive phrase.
        return say("swap {cards} for the joker in {meld}", cards=cards, meld=meld)
    if move.kind == "rummy":
        # Translators: an infinitive phrase.
        return say("call Rummy with {cards} on {meld}", cards=cards, meld=meld)
    return DEEDS["lay_off"].filled(cards=cards, meld=meld)


def in_words(view: View, moves: Sequence[Move]) -> str:
    """Moves of one turn, as in "Meld 4♥ 5♥ 6♥, then discard the K♦"."""
    text = _deed(view, moves[0])
    for done, (move, following) in enumerate(pairwise(moves), 2):
        view = imagine(view, move)
        # Translators: moves of one turn, each an infinitive phrase.
        joint = say("{first}, then {second}") if done == len(moves) else say("{first}, {second}")
        text = joint.filled(first=text, second=_deed(view, following))
    return capitalised(text)
