"""Cards in a player's words. Ranks differ in gender, so each has its own wording and its own article."""

from collections.abc import Iterable
from functools import cache

from rummy500.rules.model.cards import BIT, JOKER, RANKS, SUIT_SIGNS
from rummy500.text.sentences import Sentence, say, say_in, spaced

_JOKER = say("joker")
_SUITS = {"S": say("spades"), "H": say("hearts"), "D": say("diamonds"), "C": say("clubs")}
_NAMES = {
    "A": say("ace of {suit}"),
    "J": say("jack of {suit}"),
    "Q": say("queen of {suit}"),
    "K": say("king of {suit}"),
}
_RANKS = {"A": say("ace"), "J": say("jack"), "Q": say("queen"), "K": say("king")}
_NUMBER_NAME = say("{number} of {suit}")
_ARTICLES = {
    # Translators: the article of an ace. The card is "ace of hearts" or "A♥".
    "A": say_in("ace", "the {card}"),
    "J": say_in("jack", "the {card}"),
    "Q": say_in("queen", "the {card}"),
    "K": say_in("king", "the {card}"),
}
# Translators: the article of the cards from 2 to 10. The card is "7 of hearts" or "7♥".
_NUMBER_ARTICLE = say_in("number", "the {card}")


def rank_sign(label: str) -> str:
    return label[0].replace("T", "10")


@cache
def name_of(label: str) -> Sentence:
    """For sentences: "7 of hearts", "joker"."""
    if label.startswith(JOKER):
        return _JOKER
    suit = _SUITS[label[1]]
    if named := _NAMES.get(label[0]):
        return named.filled(suit=suit)
    return _NUMBER_NAME.filled(number=rank_sign(label), suit=suit)


def sign_of(label: str) -> str:
    """For tight spaces: "10♥", "joker"."""
    return _JOKER if label.startswith(JOKER) else rank_sign(label) + SUIT_SIGNS[label[1]]


@cache
def the_name(label: str) -> Sentence:
    return _with_article(label, name_of(label))


@cache
def the_sign(label: str) -> Sentence:
    return _with_article(label, sign_of(label))


@cache
def about_card(wording: Sentence, label: str) -> Sentence:
    """Fills `{the_card}`. It is kept, as every turn says why each card of the pile cannot be taken."""
    return wording.filled(the_card=the_name(label))


def for_a_page() -> dict[str, list[str]]:
    """Each face's name and its sign with an article, and the name of each rank that a joker may stand for."""
    faces: dict[str, list[str]] = {face: [name_of(face), the_sign(face)] for face in BIT}
    return faces | {rank: [_RANKS.get(rank) or rank_sign(rank)] for rank in RANKS}


def _with_article(label: str, card: str) -> Sentence:
    if label.startswith(JOKER):
        return say("the joker")
    return _ARTICLES.get(label[0], _NUMBER_ARTICLE).filled(card=card)


def signs(labels: Iterable[str]) -> str:
    return in_a_row(map(sign_of, labels))


def in_a_row(cards: Iterable[str]) -> str:
    """Written cards, one after another. It is plain text unless one of them has words to translate."""
    written = list(cards)
    return spaced(written) if any(isinstance(card, Sentence) for card in written) else " ".join(written)
