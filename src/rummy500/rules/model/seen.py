"""Reads what one seat sees, given as plain data, and checks that it could arise."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from rummy500.rules.model.board import Board, Step
from rummy500.rules.model.cards import MOST_CARDS, Cards, face_of
from rummy500.rules.model.positions import (
    check_holdings,
    check_keys,
    read_board,
    read_faces,
    read_items,
    read_seat,
)
from rummy500.rules.model.rule_set import Rules, check_seats
from rummy500.rules.model.shuffling import fresh_deck
from rummy500.rules.notation.reading import read_move
from rummy500.rules.play.debts import can_finish
from rummy500.rules.play.scoring import leaders, table_points
from rummy500.text.card_words import name_of
from rummy500.text.counting import counted

_NEEDED = ("hand", "pile", "hand_sizes")
_OPTIONAL = (
    *("seat", "turn", "phase", "stock_size", "melds", "owed", "known", "history", "first_pile", "revealed"),
    *("table_points", "totals", "winners", "playoff", "dealer", "hand_number", "opening_missing"),
)
_OVER = ("hand_over", "game_over")
MOST_STEPS = 20_000

Fields = tuple[int, Cards, tuple[int, ...], int, tuple[Cards, ...] | None, Board]


def read_seen(seen: Mapping[str, Any], rules: Rules) -> Fields:
    """The fields of a view, in order."""
    check_keys(seen, "A view", _NEEDED, _OPTIONAL)
    sizes = _numbers(seen["hand_sizes"], "hand_sizes")
    check_seats(rules, len(sizes))
    seat, hand = read_seat(seen.get("seat", 0), len(sizes)), read_faces(seen["hand"], "The hand")
    known = _by_seat(seen.get("known", [()] * len(sizes)), "known", len(sizes))
    is_over = seen.get("phase") in _OVER
    revealed = (
        _by_seat(seen.get("revealed"), "Once the hand is over, revealed", len(sizes)) if is_over else None
    )
    shown = revealed or tuple(hand if other == seat else cards for other, cards in enumerate(known))
    _check_hands(seat, hand, sizes, known, shown)
    turn = {} if is_over else {"turn": seat, "phase": "play" if seen.get("owed") else "draw"} | dict(seen)
    board = read_board(
        turn | {key: seen[key] for key in ("pile", "melds", "totals") if key in seen}, rules, shown
    )
    stock_size = _stock_size(seen.get("stock_size"), board, sizes)
    board = _with_history(_with_details(board._replace(known=known), seen), seen)
    board = _ended(board, seen["phase"], sizes, stock_size) if is_over else board
    _check_turn(board, seat, hand, sizes)
    if list(read_items(seen.get("table_points", table_points(board)), "table_points")) != table_points(board):
        raise ValueError(f"The melds make table_points {table_points(board)}. Correct it, or leave it out.")
    return seat, hand, sizes, stock_size, revealed, board


def first_pile(board: Board) -> Cards:
    """The pile before the first move of the history."""
    pile = list(board.pile)
    for _, move, taken in reversed(board.history):
        if move.kind == "discard":
            pile.pop()
        else:
            pile += taken or map(face_of, move.cards * (move.kind == "rummy"))
    return tuple(pile)


def _number(value: object, what: str, least: int = 0, most: int = MOST_CARDS) -> int:
    if type(value) is not int or not least <= value <= most:
        raise ValueError(f"{what} must be a whole number from {least} to {most:,}, not {value!r:.40}.")
    return value


def _numbers(value: object, what: str) -> tuple[int, ...]:
    return tuple(_number(each, f"Each of {what}") for each in read_items(value, what))


def _by_seat(value: object, what: str, players: int) -> tuple[Cards, ...]:
    hands = tuple(read_faces(cards, f"Each of {what}") for cards in read_items(value, what))
    if len(hands) != players:
        raise ValueError(f"{what} must hold {players} lists of cards, one for each seat.")
    return hands


def _check_hands(
    seat: int, hand: Cards, sizes: tuple[int, ...], known: tuple[Cards, ...], shown: tuple[Cards, ...]
) -> None:
    if len(hand) != sizes[seat]:
        raise ValueError(f"The hand has {counted(len(hand), 'card')}, but hand_sizes says {sizes[seat]}.")
    for card in Counter(known[seat]) - Counter(hand):
        raise ValueError(f"The seat is known to hold the {name_of(card)}, which is not in its hand.")
    for cards, size in zip(shown, sizes, strict=True):
        if len(cards) > size:
            raise ValueError(f"A hand of {counted(size, 'card')} cannot hold all of {' '.join(cards)}.")


def _stock_size(given: object, board: Board, sizes: tuple[int, ...]) -> int:
    deck = len(fresh_deck(board.rules, board.players))
    placed = sum(sizes) + len(board.pile) + sum(len(meld.cards) for meld in board.melds)
    size = max(0, deck - placed) if given is None else _number(given, "The stock's size")
    if placed + size > deck:
        raise ValueError(f"The position has {placed + size} cards in all, and the deck only {deck}.")
    return size


def _with_details(board: Board, seen: Mapping[str, Any]) -> Board:
    dealer = read_seat(seen.get("dealer", board.dealer), board.players)
    number = _number(seen.get("hand_number", (dealer + 1) % board.players + 1), "hand_number", 1, 10**9)
    (owed,) = read_faces([seen["owed"]], "owed") if seen.get("owed") else (None,)
    board = board._replace(hand_number=number, owed=owed, playoff=bool(seen.get("playoff", board.playoff)))
    if board.rules.opening and "opening_missing" in seen:
        board = board._replace(unopened=_numbers(seen["opening_missing"], "opening_missing"))
        if len(board.unopened) != board.players or max(board.unopened) > board.rules.opening:
            raise ValueError(f"opening_missing must give each seat's points, at most {board.rules.opening}.")
    return board


def _steps(history: object, board: Board) -> list[Step]:
    steps = []
    for pair in read_items(history, "history", MOST_STEPS):
        if not isinstance(pair, list | tuple) or len(pair) != 2:
            raise ValueError(f"history holds pairs of a seat and a move, not {pair!r:.40}.")
        move = read_move(pair[1])
        if move.kind == "take" and not move.number:
            raise ValueError(f"In history a take says how many cards, as in 'take 2', not {pair[1]!r:.40}.")
        if move.kind in ("layoff", "swap", "rummy"):
            board.meld(move.number)
        steps.append(Step(read_seat(pair[0], board.players), move))
    return steps


def _with_taken(steps: list[Step], pile: Cards, given: object) -> tuple[Step, ...]:
    """Plays the pile forwards. Without `first_pile`, its cards are blank, and are left out of any take."""
    growth = sum(
        -move.number if move.kind == "take" else (move.kind == "discard") - (move.kind == "rummy")
        for _, move, _ in steps
    )
    blanks = [""] * min(MOST_CARDS, len(pile) - growth)
    cards, filled = blanks if given is None else list(read_faces(given, "first_pile")), []
    for seat, move, _ in steps:
        count = move.number if move.kind == "take" else int(move.kind == "rummy")
        if count > len(cards):
            raise ValueError(f"In history, the pile is too short for '{move}'.")
        taken = tuple(filter(None, cards[len(cards) - count :])) if move.kind == "take" else ()
        cards[len(cards) - count :] = move.cards if move.kind == "discard" else ()
        filled.append(Step(seat, move, taken))
    if len(cards) != len(pile) or any(card not in ("", lies) for card, lies in zip(cards, pile, strict=True)):
        raise ValueError("The moves in history do not leave this pile.")
    return tuple(filled)


def _with_history(board: Board, seen: Mapping[str, Any]) -> Board:
    """And with what follows from it: who has melded, the turns without a play, and a free top card."""
    steps = _with_taken(_steps(seen.get("history", ()), board), board.pile, seen.get("first_pile"))
    starters = [seat for seat, move, _ in steps if move.kind == "meld"]
    for number, meld in enumerate(board.melds[: max(0, len(board.melds) - len(starters))], 1):
        added = (
            step for step in steps if step.move.kind in ("layoff", "rummy") and step.move.number == number
        )
        by = Counter(meld.by) - Counter(seat for seat, move, _ in added for _ in move.cards)
        starters += [seat for seat, _ in by.most_common(1)]
    idle_turns, kept = 0, None
    for _, move, taken in steps:
        idle_turns = idle_turns + (move.kind == "take") if move.kind in ("take", "discard") else 0
        if move.kind in ("draw", "take", "discard"):
            kept = next(iter(taken), None) if move.number == 1 and board.rules.keep_top_card else None
    kept = kept if board.phase == "play" else None
    return board._replace(history=steps, melded=frozenset(starters), idle_turns=idle_turns, kept=kept)


def _ended(board: Board, phase: Any, sizes: tuple[int, ...], stock_size: int) -> Board:
    mover = board.history[-1].seat if board.history else sizes.index(min(sizes))
    discarded = not board.history or board.history[-1].move.kind == "discard"
    is_out = not sizes[mover] and (discarded or not board.rules.floating)
    is_dry = not stock_size and not (board.rules.play_past_stock and board.idle_turns)
    winners = leaders(board.totals, ()) if phase == "game_over" else ()
    board = board._replace(phase=phase, mover=mover, winners=winners)
    return board._replace(ending="out" if is_out else "stock" if is_dry else "stalemate")


def _check_turn(board: Board, seat: int, hand: Cards, sizes: tuple[int, ...]) -> None:
    if board.owed and board.phase != "play":
        raise ValueError("A card is owed only after a take, in the phase 'play'.")
    check_holdings(board, sizes)
    if board.owed and board.owed not in (hand if board.mover == seat else board.known[board.mover]):
        raise ValueError(f"The {name_of(board.owed)} is owed, but the seat to move is not known to hold it.")
    if board.phase == "play" and board.mover == seat and not can_finish(board, hand):
        debt = f"play the {name_of(board.owed)} that it took" if board.owed else "complete its opening"
        raise ValueError(f"The seat could not {debt}, so its last move was not allowed.")
