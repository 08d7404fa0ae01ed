"""What a card goes with, among the cards that the seat can place. A link is the cause that a reason names."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from rummy500.bots.player import opponents
from rummy500.coach.choices import Choice
from rummy500.coach.sentences import Fact
from rummy500.rules.model.board import replaced
from rummy500.rules.model.cards import BIT, JOKER, Cards
from rummy500.rules.model.sampling import unseen_cards
from rummy500.rules.model.view import View
from rummy500.rules.play.calls import legal_calls
from rummy500.rules.play.debts import can_finish
from rummy500.rules.play.options import way_to_pay

FEW_CARDS = 3  # a hand so small may go out within two turns


class Link(NamedTuple):
    fact: Fact
    mates: Cards  # none if the card fits the table
    ready: bool  # whether the play needs no further card


@lru_cache(maxsize=8)
def unseen_by(view: View) -> frozenset[str]:
    return frozenset(unseen_cards(view.board, replaced(view.board.known, view.seat, view.hand)))


def _meld(view: View, card: str, pair: Cards) -> list[str]:
    return list(view.rules.shapes.placings((), (card, *pair))[0].result)


def _on_the_table(view: View, card: str) -> Iterator[Link]:
    for meld in view.board.melds:
        if BIT[card] & view.rules.shapes.fits(meld.cards):
            yield Link({"kind": "fits_table", "card": card, "meld": list(meld.cards)}, (), True)


def _pairs(view: View, card: str, held: Cards) -> Iterator[tuple[Cards, bool]]:
    """The card's mates among those held and the pile: both of a meld, or one whose third card is unseen."""
    pairs, near, unseen = view.rules.shapes.pairs[card], {*held, *view.board.pile}, unseen_by(view)
    yield from ((pair, True) for pair in pairs if near.issuperset(pair))
    hopes = [one for pair in pairs for one, third in (pair, pair[::-1]) if one in near and third in unseen]
    yield from (((mate,), False) for mate in sorted(dict.fromkeys(hopes), key=lambda mate: mate not in held))


def own_links(view: View, card: str) -> Iterator[Link]:
    """For the seat itself, the strongest first."""
    for mates, ready in _pairs(view, card, view.hand):
        held = all(mate in view.hand for mate in mates)
        if ready:
            kind = "own_meld" if held and card in view.hand else "own_pile_meld"
            yield Link({"kind": kind, "card": card, "meld": _meld(view, card, mates)}, mates, True)
    yield from _on_the_table(view, card)
    for (mate, *more), _ in _pairs(view, card, view.hand):
        if not more:
            kind = "own_mate" if mate in view.hand else "pile_mate"
            yield Link({"kind": kind, "card": card, "mate": mate}, (mate,), False)


def kin_in(view: View, card: str) -> set[str]:
    """The cards of the hand that look as if they go with it, even if no third card is left."""
    return {mate for pair in view.rules.shapes.pairs[card] for mate in pair}.intersection(view.hand)


def is_loner(view: View, card: str) -> bool:
    return not kin_in(view, card) and not any(own_links(view, card))


def sets_apart(link: Link, better: Choice, other: Choice, own: bool) -> bool:
    """Whether the like cannot be said of the other choice. `own` is for a link of the seat's."""
    card, kind = link.fact["card"], link.fact["kind"]
    if not own:  # of the other choice's discard
        likes = their_links(better.after, better.discard) if better.discard else []
        return not any(each.fact["kind"] == kind or (each.ready and not link.ready) for each in likes)
    hand, pile = other.after.hand, other.after.board.pile
    if link.ready and link.mates:
        meld = {card, *link.mates}
        return not (meld <= {*hand, *pile} and meld.intersection(hand))
    if card != other.discard or better.discard not in hand:
        return card not in hand or not {*hand, *pile}.issuperset(link.mates)
    likes = list(own_links(other.after, str(better.discard)))
    return not any(each.fact["kind"] == kind or (each.ready and not link.ready) for each in likes)


def claims_of(view: View) -> dict[str, Fact]:
    """The cards of the pile that make a meld with the help of the seat's hand, the deepest first."""
    claims = {}
    for card in () if view.board.missing_for(view.seat) else view.board.pile:
        for link in own_links(view, card):
            if link.ready and any(mate in view.hand for mate in link.mates):
                claims[card] = link.fact
                break
    return claims


def their_links(view: View, card: str) -> list[Link]:
    """For an opponent, the strongest first."""
    links: list[Link] = []
    for seat in opponents(view):
        known, board = view.board.known[seat], view.board
        if board.missing_for(seat):
            continue
        if board.may_lay_off_for(seat) and not view.rules.take_for_new_meld:
            links += _on_the_table(view, card)
        for mates, ready in _pairs(view, card, known):
            mate = next((mate for mate in mates if mate in known), None)
            fact: Fact = {
                "kind": f"{'their' if mate else 'pile'}_{'meld' if ready else 'mate'}",
                "card": card,
            }
            fact |= {"meld": _meld(view, card, mates)} if ready else {}
            links.append(Link(fact | ({"mate": mate or mates[0]} if mate or not ready else {}), mates, ready))
    return sorted(links, key=lambda link: (not link.ready, link.fact["kind"] == "pile_mate"))


def can_be_taken(view: View) -> bool:
    """Whether an opponent could play the top card with what it was seen to pick up and the pile."""
    board = view.board._replace(rules=replace(view.rules, last_discard=False), phase="play", unopened=())
    return any(
        can_finish(board._replace(mover=seat, owed=board.pile[-1]), (*board.known[seat], *board.pile))
        for seat in opponents(view)
    )


def call_on(choice: Choice) -> Fact | None:
    """How an opponent could call the choice's discard."""
    board = choice.after.board
    for seat in () if choice.ends_the_hand else opponents(choice.after):
        for call in legal_calls(board, seat):
            meld = board.melds[call.number - 1].cards
            return {"kind": "may_be_called", "card": choice.discard, "meld": list(meld)}
    return None


def use_of(take: Choice) -> Fact | None:
    """What the deepest card of a take is for, if it can be played at once."""
    card, hand, extra = take.wanted, take.after.hand, take.moves[0].number - 1
    if card == JOKER:
        return {"kind": "takes_joker"}
    if not card or not can_finish(board := take.after.board._replace(owed=card), hand):
        return None
    fact = {"kind": "take_makes", "card": card, "meld": list(way_to_pay(board, hand)[-1].result.cards)}
    return fact | {"kind": "take_brings", "cards_count": extra} if extra else fact


def pressure(view: View) -> Fact | None:
    """A sign that the hand may end soon."""
    if 0 < (fewest := min(view.hand_sizes[seat] for seat in opponents(view))) <= FEW_CARDS:
        return {"kind": "few_cards", "cards_count": fewest}
    if 0 < view.stock_size <= 2 * view.board.players:
        return {"kind": "low_stock", "cards_count": view.stock_size}
    return None
