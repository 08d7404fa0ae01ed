"""A replayed record, for people and as JSON. Neither names a hidden card of an unfinished hand."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from itertools import groupby, pairwise
from typing import Any

from rummy500.hosts.terminal.record_files import names_of
from rummy500.hosts.terminal.screen import Screen, harmless
from rummy500.hosts.terminal.table import show_scores
from rummy500.hosts.terminal.words import arranged, signs, told
from rummy500.rules.model.game import Game, board_of, hands_of
from rummy500.rules.model.rule_set import spell_rules
from rummy500.rules.records import Record, RecordedHand
from rummy500.rules.records.hands import results_of
from rummy500.rules.records.record import winners_of
from rummy500.text.counting import counted


def as_json(record: Record) -> dict[str, Any]:
    last = record.replay()[-1] if record.hands else None
    return {
        "rules": asdict(record.rules),
        "players": record.players,
        "tags": dict(record.tags),
        "hands": list(map(_hand_as_json, record.hands, record.positions())),
        "totals": board_of(last).totals if last else record.carried,
        "winners": winners_of(record, last) if last else (),
        "resigned": record.resigned,
    }


def _hand_as_json(hand: RecordedHand, games: tuple[Game, ...]) -> dict[str, Any]:
    board, seen = board_of(games[-1]), games[-1].view(0).to_json()
    return {
        "hand": board.hand_number,
        "fingerprint": hand.fingerprint,
        "dealt": hands_of(games[0]) if board.ending else None,
        "moves": seen["history"],
        "ending": board.ending,
        "melds": seen["melds"],
        "revealed": seen["revealed"],
        **results_of(games[-1]),
    }


def show_transcript(record: Record) -> None:
    names = names_of(record)
    screen = Screen(names)
    screen.row("Players", ", ".join(names))
    screen.row("Rules", spell_rules(record.rules))
    if record.tags:
        screen.row("Tags", harmless(", ".join(f"{name} {value}" for name, value in record.tags.items())))
    for games in record.positions():
        _show_hand(screen, games, names, winners_of(record, games[-1]))
    screen.say()
    for seat in record.resigned:
        screen.say(f"{names[seat]} resigned.", "bold")
    moves = counted(sum(len(hand.moves) for hand in record.hands), "move")
    prints = counted(sum(bool(hand.fingerprint) for hand in record.hands), "fingerprint")
    screen.say(f"Checked {counted(len(record.hands), 'hand')}, {moves} and {prints}: all in order.")


def _show_hand(
    screen: Screen, games: tuple[Game, ...], names: Sequence[str], winners: tuple[int, ...]
) -> None:
    board = board_of(games[-1])
    screen.heading(f"Hand {board.hand_number}")
    if board.ending:
        for name, hand in zip(names, hands_of(games[0]), strict=True):
            screen.row(name, arranged(hand))
    screen.row("Pile", signs(board_of(games[0]).pile))
    screen.say()
    for seat, turn in groupby(pairwise(games), key=lambda pair: board_of(pair[1]).history[-1].seat):
        phrases = []
        for before, after in turn:
            drawn = hands_of(after)[seat][len(hands_of(before)[seat]) :] if board.ending else ()
            phrases.append(told(board_of(after).history[-1], drawn))
        screen.row(names[seat], ", ".join(phrases))
    screen.say()
    if board.ending:
        show_scores(screen, replace(games[-1].view(0), board=board._replace(winners=winners)), names)
    else:
        screen.say("This hand is unfinished, so its hidden cards are not shown.")
