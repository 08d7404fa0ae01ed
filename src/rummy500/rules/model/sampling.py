"""Deals the cards that a seat cannot see, for bots that search."""

from collections import Counter
from collections.abc import Iterable
from hashlib import sha256
from numbers import Integral

from rummy500.rules.model.board import Board
from rummy500.rules.model.cards import Cards, face_of, without, without_one
from rummy500.rules.model.game import Game, Origin
from rummy500.rules.model.shuffling import fresh_deck
from rummy500.rules.model.view import View
from rummy500.rules.play.debts import can_finish

_MOST_TRIES = 10_000


def sample(view: View, seed: int | str) -> Game:
    if not isinstance(seed, Integral | str):
        raise ValueError(f"A seed is a whole number or text, not {type(seed).__name__}.")
    seed = f"sample/{seed}"
    board, shown = view.board, list(view.revealed or view.board.known)
    shown[view.seat] = view.hand
    unseen = unseen_cards(board, shown)
    if (board.owed or board.must_open) and board.mover != view.seat:
        needed = _means_to_pay(board, shown[board.mover], view.hand_sizes[board.mover], unseen, seed)
        shown[board.mover] += needed
        unseen = without(unseen, needed)
    cards, hands = _shuffled(unseen, seed), []
    for held, size in zip(shown, view.hand_sizes, strict=True):
        hidden = size - len(held)
        hands.append(held + cards[:hidden])
        cards = cards[hidden:]
    # A position may have cards out of play, which no seat can tell from those in the stock.
    return Game(board, tuple(hands), cards[: view.stock_size], Origin(seed=seed))


def unseen_cards(board: Board, shown: Iterable[Cards]) -> Cards:
    """All but the pile, the melds and what is shown of the hands."""
    counts = Counter(fresh_deck(board.rules, board.players))
    counts.subtract(face_of(label) for meld in board.melds for label in meld.cards)
    counts.subtract(sum(shown, board.pile))
    return tuple(counts.elements())


def _means_to_pay(board: Board, known: Cards, size: int, unseen: Cards, seed: str) -> Cards:
    """Hidden cards with which another seat can pay its debt, and complete an opening. It must hold some."""
    for attempt in range(_MOST_TRIES):
        needed = order = _shuffled(unseen, f"{seed}/{attempt}")
        for card in order:
            if can_finish(board, known + (fewer := without_one(needed, card))):
                needed = fewer
        if len(known + needed) <= size:
            return needed
    raise ValueError("No deal of the hidden cards lets the seat to move finish its turn.")


def _shuffled(cards: Cards, seed: str) -> Cards:
    """Sorted by hashes, which unlike `random` are the same on every platform and Python version."""
    keys = [sha256(f"{seed}/{place}".encode()).digest() for place in range(len(cards))]
    return tuple([card for _, card in sorted(zip(keys, cards, strict=True))])
