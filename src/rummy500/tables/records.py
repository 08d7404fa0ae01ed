"""Stored games as records, and a record's hands as positions to step through. All of it blocks."""

import datetime
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any
from zipfile import ZipFile

from rummy500.rules.fingerprints import fingerprint
from rummy500.rules.game import Game, board_of, hands_of
from rummy500.rules.records import Record
from rummy500.rules.records.hands import RecordedHand, results_of
from rummy500.rules.records.record import winners_of
from rummy500.rules.scoring import table_points
from rummy500.store.history import Log
from rummy500.store.rows import Event, Table
from rummy500.tables import limits, seating
from rummy500.tables.names import shown_names
from rummy500.tables.refusals import Refusal

Json = dict[str, Any]


def record_of(log: Log) -> Record:
    """The game's finished hands. One that is under way or was resigned would give hidden cards away."""
    table = log.table
    tags = {"date": _date_of(table), "mode": table.mode, "seat": str(log.seat)}
    tags["levels"] = " ".join(seat.level or "person" for seat in table.seats)
    if table.seats[log.seat].hinted:
        tags["hints"] = "used"
    return Record(
        table.rules,
        tuple(shown_names(table.seats)),
        tuple(_finished_hands(log.events)),
        tags=tags,
        resigned=seating.given_up(table),
        carried=log.events[0].data["totals"] if log.events else (),
    )


def file_name(table: Table) -> str:
    return f"rummy500-{_date_of(table)}-{table.mode}-{table.id}.rummy"


def add_to_archive(archive: ZipFile, log: Log) -> None:
    archive.writestr(file_name(log.table), str(record_of(log)))


def read_upload(data: bytes) -> Record:
    """Raises `RecordError`. Only playing it through checks its moves."""
    record = Record.read(data)
    for number, hand in enumerate(record.hands, record.first_hand):
        if len(hand.moves) > limits.OPENED_HAND_MOVES:
            raise Refusal(
                "too_big",
                f"Hand {number} has over {limits.OPENED_HAND_MOVES:,} moves, which is too many to show here. "
                "The command 'rummy500 replay' can read it.",
            )
    names = (_sendable(name[: limits.OPENED_NAME_CHARACTERS]).strip() for name in record.players)
    return replace(record, players=tuple(name or f"Seat {seat}" for seat, name in enumerate(names)))


def outline(record: Record) -> Json:
    """What the viewer and the review both say about a game. `seat` is the one its file was made for."""
    seat = record.tags.get("seat", "")
    return {
        "players": record.players,
        "seat": int(seat) if seat in map(str, range(len(record.players))) else 0,
        "resigned": record.resigned,
    }


def viewing(record: Record, wanted: int | None) -> Json:
    """Every hand's result, and each position of one hand. Raises `RecordError` for a fault in any hand."""
    wanted = record.first_hand if wanted is None else wanted
    hands: list[Json] = []
    positions: list[Json] = []
    for number, games in enumerate(record.positions(), record.first_hand):
        board = board_of(games[-1])
        ending = {"ending": board.ending, "by": board.mover, "winners": winners_of(record, games[-1])}
        hands.append({"number": number} | results_of(games[-1]) | ending)
        if number == wanted:
            positions = list(map(_position, games))
    if not positions:
        raise no_hand(wanted, bool(hands))
    return outline(record) | {"hands": hands, "hand": wanted, "positions": positions}


def no_hand(number: int | None, any_finished: bool) -> Refusal:
    if any_finished:
        return Refusal("no_hand", f"This game has no finished hand {number}.")
    return Refusal("no_hand", "No hand of this game has been played to its end.")


def _sendable(text: str) -> str:
    """A quoted name can spell half of a surrogate pair, which UTF-8 cannot carry."""
    return text.encode(errors="replace").decode()


def _date_of(table: Table) -> str:
    return table.date or datetime.date.fromtimestamp(table.created).isoformat()


def _finished_hands(events: Iterable[Event]) -> Iterator[RecordedHand]:
    deal: Json = {}
    moves: list[str] = []
    for event in events:
        if event.kind == "deal":
            deal, moves = event.data, []
        elif event.kind == "move":
            moves.append(event.data["move"])
        elif event.kind == "undo":
            moves.pop()
        if outcome := event.outcome:
            deck, salt = tuple(deal["deck"].split()), deal["salt"]
            yield RecordedHand(
                deck, tuple(moves), salt, fingerprint(deck, salt), outcome["scores"], outcome["totals"]
            )


def _position(game: Game) -> Json:
    board, hands = board_of(game), hands_of(game)
    return {
        "move": _last_move(game),
        "turn": board.turn,
        "hands": hands,
        "known": board.known,
        "pile": board.pile,
        "stock_size": game.view(0).stock_size,
        "melds": [meld._asdict() for meld in board.melds],
        "table_points": table_points(board),
    }


def _last_move(game: Game) -> Json | None:
    board = board_of(game)
    if not board.history:
        return None
    seat, move, taken = board.history[-1]
    drew = move.kind == "draw" and not board.ending  # a draw from the empty stock ends the hand
    return {
        "kind": move.kind,
        "seat": seat,
        "cards": hands_of(game)[seat][-1:] if drew else taken or move.cards,
        "meld": {"meld": len(board.melds), "layoff": move.number}.get(move.kind),
    }
