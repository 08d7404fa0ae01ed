"""Reads a position given as plain data, and checks that it could arise."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from rummy500.rules.model.board import Board
from rummy500.rules.model.cards import BIT, JOKER, MOST_CARDS, Cards, face_of, meaning_of
from rummy500.rules.model.melds import Meld
from rummy500.rules.model.rule_set import Rules, check_seats
from rummy500.rules.model.shuffling import fresh_deck
from rummy500.rules.notation.typed_words import read_label, words_of
from rummy500.rules.play.layoffs import fitting, layoffs_on
from rummy500.text.card_words import name_of


def read_position(position: Mapping[str, Any], rules: Rules) -> tuple[Board, tuple[Cards, ...], Cards]:
    """The board, the hands and the stock."""
    check_keys(position, "A position", ("hands",), ("stock", "pile", "melds", "turn", "phase", "totals"))
    hands = tuple(read_faces(hand, "A hand") for hand in read_items(position["hands"], "hands"))
    check_seats(rules, len(hands))
    stock = read_faces(position.get("stock", ()), "The stock")
    board = read_board(position, rules, hands, stock)
    check_holdings(board, [len(hand) for hand in hands])
    return board, hands, stock


def check_keys(given: object, what: str, needed: tuple[str, ...], optional: tuple[str, ...]) -> None:
    if not isinstance(given, Mapping) or any(key not in given for key in needed):
        keys = "key" if len(needed) == 1 else "keys"
        raise ValueError(f"{what} is a dict with at least the {keys} {', '.join(map(repr, needed))}.")
    for key in given:
        if key not in needed + optional:
            raise ValueError(f"{what} has no key {key!r:.40}. Its keys are {', '.join(needed + optional)}.")


def check_holdings(board: Board, sizes: Sequence[int]) -> None:
    if not board.ending and not all(sizes) and not board.rules.floating:
        raise ValueError("While a hand is in progress, every seat holds a card.")
    if board.phase == "play" and not sizes[board.mover]:
        raise ValueError("The seat that has drawn or taken holds a card.")


def read_board(
    position: Mapping[str, Any], rules: Rules, hands: tuple[Cards, ...], stock: Cards = ()
) -> Board:
    """`hands` holds the cards that are named, of each seat."""
    players, pile = len(hands), read_faces(position.get("pile", ()), "The pile")
    melds = tuple(_meld(meld, rules, players) for meld in read_items(position.get("melds", ()), "melds"))
    on_table = tuple(face_of(label) for meld in melds for label in meld.cards)
    for card in Counter(sum(hands, stock + pile + on_table)) - Counter(fresh_deck(rules, players)):
        raise ValueError(f"The position holds the {name_of(card)} more often than the deck does.")
    phase = position.get("phase", "draw")
    if phase not in ("draw", "play"):
        raise ValueError(f"phase must be 'draw' or 'play', not {phase!r:.40}.")
    mover = read_seat(position.get("turn", 0), players)
    opened = {seat for meld in melds for seat in meld.by}
    unopened = tuple(0 if seat in opened else rules.opening for seat in range(players))
    totals = _totals(position.get("totals", [0] * players), rules, players)
    layoffs = tuple(layoffs_on(number, meld.cards, rules.shapes) for number, meld in enumerate(melds, 1))
    return Board(
        rules,
        hand_number=1,
        totals=totals,
        playoff=max(totals) >= rules.target,
        known=((),) * players,
        pile=pile,
        melds=melds,
        melded=frozenset(Counter(meld.by).most_common(1)[0][0] for meld in melds),
        mover=mover,
        phase=phase,
        layoffs=layoffs,
        fits=fitting(layoffs),
        unopened=unopened if rules.opening else (),
    )


def read_items(value: object, what: str, most: int = MOST_CARDS) -> list[Any]:
    if not isinstance(value, list | tuple) or len(value) > most:
        raise ValueError(f"{what} must be a list of at most {most:,} items.")
    return list(value)


def _label(text: object) -> str:
    label = read_label("".join(words_of(text))) if isinstance(text, str) and len(text) < 20 else None
    if label is None:
        raise ValueError(f"{text!r:.40} is not a card.")
    return label


def read_faces(cards: object, what: str) -> Cards:
    faces = tuple(map(_label, read_items(cards, what)))
    if not all(face in BIT for face in faces):
        raise ValueError(f"{what} cannot hold a declared joker. Write JK.")
    return faces


def read_seat(seat: object, players: int) -> int:
    if type(seat) is not int or not 0 <= seat < players:
        raise ValueError(f"There is no seat {seat!r:.40} among {players} players.")
    return seat


def _meld(meld: object, rules: Rules, players: int) -> Meld:
    if not isinstance(meld, Mapping) or set(meld) != {"cards", "by"}:
        raise ValueError("A meld is a dict with the keys 'cards' and 'by'.")
    labels = tuple(map(_label, read_items(meld["cards"], "A meld's cards")))
    by = [read_seat(seat, players) for seat in read_items(meld["by"], "A meld's 'by'")]
    if len(by) != len(labels):
        raise ValueError(f"The meld {' '.join(labels)} needs one seat in 'by' for each card.")
    results = [way.result for way in rules.shapes.placings((), labels)]
    if not results or JOKER in labels:
        raise ValueError(f"{' '.join(labels)} is not a meld with its jokers declared.")
    # Only a run of thirteen has two placings; its ace stays low if it is written first.
    result = results[0] if meaning_of(labels[0]).startswith("A") else results[-1]
    owners = sorted(zip(labels, by, strict=True), key=lambda owned: result.index(owned[0]))
    return Meld(result, tuple(seat for _, seat in owners))


def _totals(value: object, rules: Rules, players: int) -> tuple[int, ...]:
    totals = tuple(read_items(value, "totals"))
    if len(totals) != players or any(type(total) is not int for total in totals):
        raise ValueError(f"totals must be {players} whole numbers, one for each seat.")
    if rules.partners and totals[:2] != totals[2:]:
        raise ValueError("Partners share one total, so seats 0 and 2 must match, and so must 1 and 3.")
    return totals
