"""`joker_swap`: the card that a joker stands for takes its place, and the joker goes to the hand."""

from functools import cache

from rummy500.rules.model.board import Board, plain_step, replaced
from rummy500.rules.model.cards import JOKER, SUITS, Cards, meaning_of, without
from rummy500.rules.model.errors import illegal
from rummy500.rules.model.melds import Meld, is_set
from rummy500.rules.model.moves import Move
from rummy500.text import counting
from rummy500.text.card_words import about_card, name_of
from rummy500.text.sentences import Sentence, say


def why_no_swap(board: Board) -> str | None:
    """Why the mover, who has drawn or taken, may swap no joker now."""
    if not board.rules.joker_swap:
        return say("At this table a joker stays where it was played.")
    if board.owed:
        return about_card(say("Play {the_card} you took before you swap a joker."), board.owed)
    if board.missing:
        return _not_opened(board.rules.opening)
    if not board.may_lay_off:
        return say("You cannot swap a joker until you have put down a meld of your own this hand.")
    return None


@cache
def _not_opened(opening: int) -> Sentence:
    return say(
        "You cannot swap a joker until you have opened with {points}.", points=counting.points(opening)
    )


def legal_swaps(board: Board, hand: Cards) -> list[Move]:
    if why_no_swap(board):
        return []
    return [
        Move("swap", (card,), number)
        for number, meld in enumerate(board.melds, 1)
        for card in _freeing_cards(meld.cards)
        if card in hand
    ]


def frees_joker(meld: Cards, card: str) -> bool:
    return card in _freeing_cards(meld)


def after_swap(board: Board, hand: Cards, move: Move) -> tuple[Board, Cards]:
    if why := why_no_swap(board):
        raise illegal(why)
    if not move.number:
        raise illegal(
            about_card(
                say("You can swap no joker for {the_card}. Give a meld's number to hear why."), move.cards[0]
            )
        )
    seat, card, meld = board.mover, move.cards[0], board.meld(move.number)
    places = _freeing_cards(meld.cards)
    if not places:
        raise illegal(say("That meld has no joker that a card could replace."))
    if card not in places:
        raise illegal(about_card(say("No joker in that meld stands for {the_card}."), card))
    if card not in hand:
        raise illegal(say("You hold no {card}.", card=name_of(card)))
    owned = list(zip(replaced(meld.cards, places[card], card), meld.by, strict=True))
    if is_set(meld.cards):
        owned.sort(key=lambda pair: len(SUITS) if pair[0].startswith(JOKER) else SUITS.index(pair[0][1]))
    known = replaced(board.known, seat, (*without(board.known[seat], move.cards), JOKER))
    after = board._replace(known=known).with_meld(plain_step(seat, move), Meld(*zip(*owned, strict=True)))
    return after, (*without(hand, move.cards), JOKER)


def _freeing_cards(meld: Cards) -> dict[str, int]:
    """Each card that frees a joker of the meld, and where that joker lies. A set's oldest lies first."""
    jokers = {place: meaning_of(label) for place, label in enumerate(meld) if label.startswith(JOKER)}
    if jokers and is_set(meld):
        first = min(jokers)
        return {card: first for suit in SUITS if (card := jokers[first] + suit) not in meld}
    return {card: place for place, card in jokers.items()}
