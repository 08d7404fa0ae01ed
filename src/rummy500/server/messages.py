"""What a seat is told. Everything here starts from the seat's `View` and adds what else it may see."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, replace
from functools import lru_cache
from typing import Any

from rummy500.rules.board import Step
from rummy500.rules.cards import JOKER, RANKS, Cards
from rummy500.rules.errors import MoveError
from rummy500.rules.moves import Move
from rummy500.rules.options import Play, plays_of, way_to_pay
from rummy500.rules.scoring import card_points, hand_scores, held_points, meld_points
from rummy500.rules.switches import Rules
from rummy500.rules.turn import apply
from rummy500.rules.view import View
from rummy500.store.rows import ChatLine, Event
from rummy500.tables import lesson
from rummy500.tables.log import Hand
from rummy500.tables.names import shown_names
from rummy500.tables.playing import why_no_undo
from rummy500.tables.presence import host_of
from rummy500.tables.scene import Scene

Json = dict[str, Any]

# The whole hand's moves would be half of every message, so the page asks for them when it needs them.
RECENT_MOVES = 8


def table_message(scene: Scene, seat: int, build: str, link: Callable[[str], Json]) -> Json:
    """`link` makes the `Link` for a fragment."""
    table, hand, own = scene.table, scene.hand, scene.table.seats[seat]
    view = hand.game.view(seat) if hand else None
    hand_number = view.board.hand_number if view else 0
    host = host_of(table, scene.presence)
    rules, points = _rules(table.rules)
    message: Json = {
        "type": "table",
        "build": build,
        "id": table.id,
        "number": hand.number if hand else 0,
        "mode": table.mode,
        "date": table.date,
        "status": table.status,
        "preset": table.preset,
        "rules": rules,
        "points": points,
        "seat": seat,
        "host": host,
        "seats": _seats(scene, hand_number),
        "invite": link(f"join/{table.invite}") if table.status == "lobby" and seat == host else None,
        "hints": table.hints,
        "hinted": own.hinted,
        "warming": scene.warming,
        "trouble": scene.trouble,
        "rematch": table.rematch,
        "resigned": table.resigned,
        "winners": table.winners,
        "order": own.arranged if own.arranged_hand == hand_number else (),
        "view": None,
        "options": None,
        "result": None,
        "lesson": None,
    }
    if hand and view:
        message["view"] = _view(view) | {"fingerprint": hand.fingerprint, "winners": table.winners}
        if view.revealed:
            message["result"] = _result(view, view.revealed, hand)
        elif table.status == "playing" and view.turn == seat and not own.resigned:
            message["options"] = {"takes": _takes(view), "undo": not why_no_undo(table, hand)}
            message["lesson"] = _lesson(view) if table.mode == "lesson" else None
    return message


def event_of(event: Event, view: View) -> Json:
    """`view` is the one just after the event."""
    if event.kind != "move":
        return {"kind": event.kind, "seat": event.seat, "cards": (), "meld": None}
    _, move, taken = view.board.history[-1]
    drew = move.kind == "draw" and view.turn == view.seat  # a draw from the empty stock ends the turn
    return {
        "kind": move.kind,
        "seat": event.seat,
        "cards": view.hand[-1:] if drew else taken or move.cards,
        "meld": {"meld": len(view.board.melds), "layoff": move.number}.get(move.kind),
    }


def preview(view: View, cards: Cards) -> Json:
    def choice(number: int) -> Json:
        try:
            return _choice(plays_of(view.board, view.hand, cards, number))
        except MoveError as error:
            return _choice([], str(error))

    layoffs = [
        choice(number) | {"fits": bool(view.rules.shapes.placings(meld.cards, cards))}
        for number, meld in enumerate(view.board.melds, 1)
    ]
    return {"meld": choice(0), "layoffs": layoffs}


def moves(view: View) -> Json:
    return {"moves": list(map(_step, view.board.history))}


def advice(move: Move) -> Json:
    return {"move": str(move), "kind": move.kind, "cards": move.cards, "number": move.number}


def chat_message(lines: list[ChatLine]) -> Json:
    shown = [
        {"number": line.number, "seat": line.seat, "name": line.name, "text": line.text} for line in lines
    ]
    return {"type": "chat", "lines": shown}


def _seats(scene: Scene, hand_number: int) -> list[Json]:
    seats = scene.table.seats
    return [
        {
            "name": name,
            "level": seat.level,
            "open": seat.open,
            "presence": presence,
            "stand_in": seat.stand_in,
            "resigned": seat.resigned,
            "ready": seat.ready_hand == hand_number > 0,
        }
        for seat, name, presence in zip(seats, shown_names(seats), scene.presence, strict=True)
    ]


@lru_cache(maxsize=256)
def _rules(rules: Rules) -> tuple[Json, Json]:
    return asdict(rules), {rank: card_points(rules, rank) for rank in (*RANKS, JOKER)}


def _view(view: View) -> Json:
    board = view.board
    # `moves` replaces the history, so spelling that out too would be wasted.
    shown = replace(view, board=board._replace(history=())).to_json()
    del shown["history"]
    return shown | {
        "hand_number": board.hand_number,
        "kept": board.kept,
        "held_points": held_points(board.rules, view.hand),
        "moves": list(map(_step, board.history[-RECENT_MOVES:])),
    }


@lru_cache(maxsize=16384)
def _step(step: Step) -> tuple[int, str, Cards]:
    return step.seat, str(step.move), step.taken


def _takes(view: View) -> list[Json]:
    """In the pile's order, so the top card is last."""

    def choice(count: int) -> Json:
        try:
            return _choice(way_to_pay(*apply(view.board, view.hand, Move("take", number=count))))
        except MoveError as error:
            return _choice([], str(error))

    return [choice(count) for count in range(len(view.board.pile), 0, -1)] if view.phase == "draw" else []


def _choice(plays: Iterable[Play], why: str | None = None) -> Json:
    return {"plays": [{"move": str(play.move), "cards": play.result.cards} for play in plays], "why": why}


def _result(view: View, hands: tuple[Cards, ...], hand: Hand) -> Json:
    board = view.board
    down: list[list[tuple[str, int]]] = [[] for _ in hands]
    for meld in board.melds:
        for seat, label, points in zip(
            meld.by, meld.cards, meld_points(board.rules, meld.cards), strict=True
        ):
            down[seat].append((label, points))
    seats = [
        {"down": cards, "held": [(card, card_points(board.rules, card)) for card in held], "score": score}
        for cards, held, score in zip(down, hands, hand_scores(board, hands), strict=True)
    ]
    return {"ending": board.ending, "by": board.mover, "deck": hand.deck, "salt": hand.salt, "seats": seats}


def _lesson(view: View) -> Json:
    step = lesson.next_step(view.board)
    return {"step": lesson.step_number(view.board), "steps": lesson.STEPS, "text": step.text} | advice(
        step.move
    )
