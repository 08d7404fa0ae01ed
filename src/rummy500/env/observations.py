"""A seat's view as one vector. It is made from a `View`, so it cannot hold a hidden card."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rummy500.env.actions import most_melds
from rummy500.rules.model.board import IDLE_ROUNDS
from rummy500.rules.model.cards import FACES, JOKER, Cards, meaning_of
from rummy500.rules.model.shuffling import fresh_deck
from rummy500.rules.model.view import View
from rummy500.rules.play.scoring import points_table, table_points

MOST_HANDS = 200  # a whole game is cut short here: poor play can lose points for ever

_COLUMNS = {face: column for column, face in enumerate((*FACES, JOKER))}


class Section(NamedTuple):
    values: ArrayLike
    high: int
    low: int = 0


def sections(view: View) -> dict[str, Section]:
    """The parts of the vector, in order. Those that go by seat start at the observer's."""
    board, deck = view.board, fresh_deck(view.rules, view.board.players)
    seats = [(view.seat + step) % board.players for step in range(board.players)]
    points, most_points = table_points(board), max(points_table(view.rules).values()) * len(deck)
    thrown: list[set[str]] = [set() for _ in seats]
    for step in board.history:
        if step.move.kind == "discard":
            thrown[step.seat].update(step.move.cards)
    copies = max(deck.count(FACES[0]), deck.count(JOKER))
    parts = {
        "hand": Section(_counts(view.hand), copies),
        "pile": Section(_depths(board.pile, copies), len(deck)),
        "melds": Section(_melds(view, deck), copies),
        "owed": Section(_counts(filter(None, [board.owed])), 1),
        "kept": Section(_counts(filter(None, [board.kept])), 1),
        "known": Section([_counts(board.known[seat]) for seat in seats], copies),
        "discarded": Section([_counts(thrown[seat]) for seat in seats], 1),
        "hand_sizes": Section([view.hand_sizes[seat] for seat in seats], len(deck)),
        "table_points": Section([points[seat] for seat in seats], most_points),
        "totals": Section(
            [board.totals[seat] for seat in seats], most_points * MOST_HANDS, -most_points * MOST_HANDS
        ),
        "has_melded": Section([seat in board.melded for seat in seats], 1),
        "turn": Section([seat == board.turn for seat in seats], 1),
        "dealer": Section([seat == board.dealer for seat in seats], 1),
        "phase": Section([board.phase == "draw", board.phase == "play"], 1),
        "stock_size": Section([view.stock_size], len(deck)),
        "idle_turns": Section([board.idle_turns], IDLE_ROUNDS * board.players),
        "playoff": Section([board.playoff], 1),
    }
    if view.rules.opening:
        parts["opening_missing"] = Section([board.missing_for(seat) for seat in seats], view.rules.opening)
    return parts


def joined(parts: Iterable[ArrayLike]) -> NDArray[np.float32]:
    return np.concatenate([np.ravel(part) for part in parts], dtype=np.float32)


def _counts(cards: Iterable[str]) -> NDArray[np.float32]:
    counts = np.zeros(len(_COLUMNS), np.float32)
    for card in cards:
        counts[_COLUMNS[card]] += 1
    return counts


def _depths(pile: Cards, copies: int) -> NDArray[np.float32]:
    """How many cards must be taken to reach each face's topmost copy, then its next, and so on."""
    depths = np.zeros((copies, len(_COLUMNS)), np.float32)
    for depth, card in enumerate(reversed(pile), 1):
        column = depths[:, _COLUMNS[card]]
        column[np.count_nonzero(column)] = depth
    return depths


def _melds(view: View, deck: Cards) -> NDArray[np.float32]:
    """A row for each meld: its cards, then with jokers the faces that they stand for in a run."""
    rows = np.zeros((most_melds(deck), len(_COLUMNS) + len(FACES) * (JOKER in deck)), np.float32)
    for row, meld in zip(rows, view.board.melds, strict=False):
        for label in meld.cards:
            row[_COLUMNS[label[:2]]] += 1
            if label.startswith(JOKER) and (face := meaning_of(label)) in _COLUMNS:
                row[len(_COLUMNS) + _COLUMNS[face]] = 1
    return rows
