"""Writes a record's text."""

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from rummy500.rules.model.errors import MoveError
from rummy500.rules.model.rule_set import spell_rules
from rummy500.rules.notation.reading import read_move
from rummy500.rules.records.hands import RecordedHand, spaced
from rummy500.rules.records.text import VERSION, quoted
from rummy500.rules.records.turns import Turns, caller_and_move

if TYPE_CHECKING:
    from rummy500.rules.records.record import Record

_CARDS_A_LINE = 18


def written(record: "Record") -> str:
    lines = [f"rummy500 record {VERSION}", f"rules {spell_rules(record.rules)}"]
    lines += [f"player {seat} {quoted(name)}" for seat, name in enumerate(record.players)]
    lines += [f"tag {name} {quoted(value)}" for name, value in record.tags.items()]
    if any(record.carried) or record.playoff:
        lines.append(f"carried {spaced(record.carried)}{' playoff' * record.playoff}")
    for number, hand in enumerate(record.hands, record.first_hand):
        lines += ["", f"hand {number}", *_hand_lines(hand, Turns(record.rules, len(record.players), number))]
    if record.resigned:
        lines += ["", f"resigned {spaced(record.resigned)}"]
    return "\n".join(lines) + "\n"


def _hand_lines(hand: RecordedHand, turns: Turns) -> Iterator[str]:
    if hand.fingerprint:
        yield f"fingerprint {hand.fingerprint}"
    if hand.salt:
        yield f"salt {hand.salt}"
    for start in range(0, len(hand.deck), _CARDS_A_LINE):
        yield "deck " + " ".join(hand.deck[start : start + _CARDS_A_LINE])
    yield from _move_lines(hand.moves, turns)
    if hand.scores:
        yield f"scores {spaced(hand.scores)}"
    if hand.totals:
        yield f"totals {spaced(hand.totals)}"


def _move_lines(moves: tuple[str, ...], turns: Turns) -> Iterator[str]:
    """A line for each turn, and one for each call."""
    spelt = []
    for text in moves:
        caller, move = caller_and_move(text)
        try:
            kind: str = read_move(move).kind
        except MoveError:
            kind, move = "", quoted(text)
        seat = turns.seat_for(kind)
        spelt.append((seat if caller is None or not kind else caller, kind == "rummy", move))
    for (seat, _), line in groupby(spelt, key=lambda each: each[:2]):
        yield f"{seat}: " + "; ".join(move for *_, move in line)
