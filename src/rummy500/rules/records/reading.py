"""Reads a record's text, as people save or type it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from rummy500.rules.model.cards import BIT, MOST_CARDS
from rummy500.rules.model.rule_set import SEATS, read_rules
from rummy500.rules.notation.reading import moves_in, read_said
from rummy500.rules.notation.typed_words import read_label, words_of
from rummy500.rules.records.errors import RecordError
from rummy500.rules.records.hands import RecordedHand, check_form
from rummy500.rules.records.statements import seat_and_moves, statements
from rummy500.rules.records.text import (
    QUOTED,
    check_value,
    decoded,
    unquoted,
    whole_number,
    words,
)
from rummy500.rules.records.turns import Turns, with_caller

TAG_NAME = "[a-z][a-z0-9_-]{0,39}"

_LABELLED = re.compile(r"([^\s:=\"“]*)[\s:=]*(.*)", re.DOTALL)
_QUOTED_OR_NOT = re.compile(rf'{QUOTED}|[^"]+')
_MOST_MOVES = 20_000  # more than the stalemate rule lets any hand have


@dataclass
class _Hand:
    """A hand while it is being read."""

    turns: Turns
    lines: dict[str | int, int]
    deck: list[str] = field(default_factory=list)
    moves: list[str] = field(default_factory=list)
    stated: dict[str, Any] = field(default_factory=dict)


def read_fields(data: bytes | str) -> dict[str, Any]:
    """The arguments that make the record."""
    reader, number = _Reader(), None
    for number, keyword, rest in statements(decoded(data)):
        try:
            reader.read(number, keyword, rest)
        except RecordError as error:
            raise RecordError(error.args[0], error.line or number) from None
        except ValueError as error:
            raise RecordError(str(error), number) from None
    return reader.finish(number)


class _Reader:
    def __init__(self) -> None:
        self.fields: dict[str, Any] = {}
        self.lines: dict[str, int] = {}
        self.players: list[str] = []
        self.tags: dict[str, str] = {}
        self.hands: list[RecordedHand] = []
        self.current: _Hand | None = None

    def read(self, line: int, keyword: str, rest: str) -> None:
        match keyword:
            case "rules" | "player" | "carried" if self.current:
                raise ValueError(f"'{keyword}' belongs before the first hand.")
            case "rules" | "carried" | "resigned":
                _note_once(self.lines, keyword, line)
                self.fields |= _game_fields(keyword, words(rest))
            case "player":
                self.lines["player"] = line
                self._player(*_labelled(rest))
            case "tag":
                self._tag(*_labelled(rest))
            case "hand":
                self._start_hand(line, _one_number(keyword, words(rest)))
            case "deck":
                self._hand(keyword).lines.setdefault("deck", line)
                _add_cards(self._hand(keyword).deck, rest)
            case "salt" | "fingerprint":
                _note_once(self._hand(keyword).lines, keyword, line)
                self._hand(keyword).stated[keyword] = "".join(words(rest))
            case "scores" | "totals":
                _note_once(self._hand(keyword).lines, keyword, line)
                self._hand(keyword).stated[keyword] = tuple(map(whole_number, words(rest)))
            case "moves":
                self._moves(line, *seat_and_moves(rest))

    def finish(self, last_line: int | None) -> dict[str, Any]:
        self._check_heading(last_line)
        self._close_hand()
        return self.fields | {
            "players": self.players,
            "hands": self.hands,
            "tags": self.tags,
            "_lines": self.lines,
        }

    def _check_heading(self, line: int | None = None) -> None:
        if "rules" not in self.fields:
            raise RecordError("A line such as 'rules standard' must come before the first hand.", line)
        if len(self.players) < SEATS[0]:
            raise RecordError("Each seat needs a line such as 'player 0 Ann' before the first hand.", line)

    def _player(self, seat: str, name: str) -> None:
        if len(self.players) == SEATS[-1]:
            raise ValueError(f"A game has at most {SEATS[-1]} players.")
        if seat != str(len(self.players)):
            raise ValueError(f"Seats count from 0, so this line should start 'player {len(self.players)}'.")
        self.players.append(check_value(unquoted(name)))

    def _tag(self, name: str, value: str) -> None:
        if not re.fullmatch(TAG_NAME, name := name.lower()):
            raise ValueError(
                "A tag's name is up to 40 letters, digits, - and _, as in 'tag date 2026-12-25'."
            )
        if name in self.tags:
            raise ValueError(f"The tag {name!r:.40} is given twice.")
        self.tags[name] = check_value(unquoted(value))

    def _start_hand(self, line: int, number: int) -> None:
        self._check_heading()
        self._close_hand()
        if number < 1:
            raise ValueError("Hands count from 1.")
        expected = self.fields.setdefault("first_hand", number) + len(self.hands)
        if number != expected:
            raise ValueError(f"Hand {expected} comes next, not hand {number}.")
        self.current = _Hand(Turns(self.fields["rules"], len(self.players), number), {"hand": line})

    def _close_hand(self) -> None:
        if read := self.current:
            hand = RecordedHand(tuple(read.deck), tuple(read.moves), **read.stated, _lines=read.lines)
            number = self.fields["first_hand"] + len(self.hands)
            check_form(hand, number, self.fields["rules"], len(self.players))
            self.hands.append(hand)

    def _hand(self, what: str) -> _Hand:
        if not self.current:
            raise ValueError(f"A line such as 'hand 1' must come before the {what}.")
        return self.current

    def _moves(self, line: int, seat: int | None, text: str) -> None:
        hand = self._hand("moves")
        for part in _moves_in(text):
            if len(hand.moves) == _MOST_MOVES:
                raise ValueError(f"No hand has more than {_MOST_MOVES:,} moves.")
            hand.lines[len(hand.moves)] = line
            if part.startswith('"'):
                kind, move = "", unquoted(part)
            else:
                said = read_said(part)
                kind, move = said.move.kind, str(said)
            turn = hand.turns.seat_for(kind)
            if kind != "rummy" and seat not in (None, turn):
                raise ValueError(f"It is seat {turn}'s turn, not seat {seat}'s. A discard ends a turn.")
            hand.moves.append(with_caller(turn if seat is None else seat, kind, move))
            seat = seat if kind == "rummy" else None  # a line may run on into the next turn


def _moves_in(text: str) -> Iterator[str]:
    for part in _QUOTED_OR_NOT.findall(text):
        yield from [part] if part.startswith('"') else moves_in(part)


def _labelled(text: str) -> tuple[str, str]:
    match = _LABELLED.fullmatch(text)
    return (match[1], match[2]) if match else ("", text)


def _note_once(lines: dict[Any, int], keyword: str, line: int) -> None:
    if keyword in lines:
        raise ValueError(f"'{keyword}' was already given on line {lines[keyword]}.")
    lines[keyword] = line


def _game_fields(keyword: str, values: list[str]) -> dict[str, Any]:
    if keyword == "rules":
        return {"rules": read_rules(values)}
    if keyword == "resigned":
        if not values:
            raise ValueError("'resigned' is followed by the seats that gave up.")
        return {"resigned": tuple(map(whole_number, values))}
    playoff = values[-1:] == ["playoff"]
    return {"carried": tuple(map(whole_number, values[: len(values) - playoff])), "playoff": playoff}


def _one_number(keyword: str, values: list[str]) -> int:
    if len(values) != 1:
        raise ValueError(f"'{keyword}' is followed by one number.")
    return whole_number(values[0])


def _add_cards(deck: list[str], text: str) -> None:
    for word in words_of(text):
        if (card := read_label(word)) is None or card not in BIT:
            raise ValueError(f"{word[:20]!r} is not a card. Write rank then suit, as in 7H or 10S, or JK.")
        if len(deck) == MOST_CARDS:
            raise ValueError(f"A deck has at most {MOST_CARDS} cards.")
        deck.append(card)
