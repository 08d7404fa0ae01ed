"""What a seat is told. It starts from the `Board` and the seat's `View`, and adds what else it may see."""

from dataclasses import asdict, replace
from functools import lru_cache

from rummy500.rules.guide import special_rules
from rummy500.rules.model.board import Board, Step
from rummy500.rules.model.cards import Cards
from rummy500.rules.model.game import board_of
from rummy500.rules.model.moves import Move
from rummy500.rules.model.rule_set import Rules
from rummy500.rules.model.view import View, open_json
from rummy500.rules.play.scoring import bonus_of, card_points, hand_scores, held_points, meld_points
from rummy500.table import seating
from rummy500.table.features.calls import calling
from rummy500.table.features.lobby import lobby
from rummy500.table.features.pace import waiting
from rummy500.table.features.practice import practice
from rummy500.table.features.seat_requests import claims
from rummy500.table.log import Hand, why_no_undo
from rummy500.table.modes import lesson
from rummy500.table.names import shown_names
from rummy500.table.play import previews
from rummy500.table.play.grouping import melds_in
from rummy500.table.scene import Scene
from rummy500.table.state import BY_CLOCK, Json
from rummy500.table.views import narration

# The whole hand's moves would be half of every message, so the page asks for them when it needs them.
_RECENT_MOVES = 4
_NOBODY = -1


def table_message(scene: Scene, seat: int, common: Json | None = None, covered: bool = False) -> Json:
    """`common` is `common_part(scene)`, from a host that has several seats to tell. `covered` has no hand."""
    table, hand, own = scene.table, scene.hand, scene.table.seats[seat]
    common, view = common or common_part(scene), hand.game.view(seat) if hand else None
    if view and covered:
        view, own = onlookers(view), replace(own, arranged=())
    elif view and table.is_veiled(seat) and not view.revealed:
        view, own = replace(view, hand=()), replace(own, arranged=())
    message = common | {
        "seat": seat,
        "replay": bool(table.date) and not own.first_try,
        "hinted": own.hinted,
        "scores_seen": own.ready_hand,
        "chat_read": own.chat_read,
        "looks_away": own.attention.looks_away,
        "noted": own.holders.noted,
        **lobby.own_message(scene, seat),
        "against": seating.best_rival_total(table, seat) if table.status == "over" else None,
        "order": own.arranged if view and own.arranged_hand == view.board.hand_number else (),
        "options": None,
        "call": None,
        "result": None,
        "lesson": None,
        "cover": None,
        "event": None,
    }
    if hand and view:
        message["view"] = common["view"] | _own_view(view)
        goes_on = not (view.revealed or practice.waits(scene))
        call = message["call"] = calling.message(scene, seat) if hand.discard and goes_on else None
        if view.revealed:
            message["result"] = _result(view, view.revealed, hand)
        elif (
            goes_on and table.status == "playing" and view.turn == view.seat and not scene.level_at(view.seat)
        ):
            takes = previews.veiled_takes if call and (call["offered"] or call["holds"]) else previews.takes
            message["options"] = {"takes": takes(view), "undo": not why_no_undo(table, hand)}
            message["lesson"] = _lesson(view) if scene.mode.guided else None
        if event := scene.event:
            is_move, is_own = event.kind == "move", event.seat == view.seat
            message["event"] = (
                narration.last_move(view, is_own)
                if is_move
                else narration.other_event(event.kind, event.seat, is_own)
            ) | ({"by_clock": True} if event.request == BY_CLOCK else {})
    return message


def onlookers(view: View) -> View:
    """The open table alone: no hand, and no seat to be called "You"."""
    return replace(view, seat=_NOBODY, hand=())


def common_part(scene: Scene, lasting: Json | None = None) -> Json:
    """What every seat is told. `lasting` is `lasting_part(scene)`, from a host that has kept it."""
    hand, view = scene.hand, None
    if hand:
        view = _open_view(board_of(hand.game)) | {
            "fingerprint": hand.fingerprint,
            "winners": scene.table.winners,
        }
    moving = {"number": scene.number, "trouble": scene.trouble, "watchers": scene.watchers, "view": view}
    return (lasting or lasting_part(scene)) | moving | waiting.message(scene) | practice.message(scene)


def lasting_part(scene: Scene) -> Json:
    """It changes only with the table's row or with who is there, and so with few moves."""
    table, hand = scene.table, scene.hand
    return {
        "type": "table",
        "id": table.id,
        "mode": table.mode,
        "date": table.date,
        "status": table.status,
        "preset": table.preset,
        **_rules(table.rules, len(table.seats)),
        "shared": table.shared,
        **lobby.message(scene),
        "claims": claims.message(table) if scene.mode.friends else None,
        "seats": _seats(scene, board_of(hand.game).hand_number if hand else 0),
        "hints": table.hints,
        "rematch": table.rematch,
        "watch": table.watching.watch,
        "resigned": table.resigned,
        "winners": table.winners,
    }


def special(rules: Rules, players: int) -> tuple[str, ...]:
    """The target is left out, as it is always shown."""
    return tuple(sentence for name, sentence in special_rules(rules, players).items() if name != "target")


def moves(view: View, since: int = 0) -> list[tuple[int, str, str]]:
    return [_step(step, step.seat == view.seat) for step in view.board.history[since:]]


def advice(move: Move) -> Json:
    return {"move": str(move), "kind": move.kind, "cards": move.cards, "number": move.number}


def _seats(scene: Scene, hand_number: int) -> list[Json]:
    seats = scene.table.seats
    return [
        {
            "name": name,
            "level": seat.level,
            "open": seat.open,
            "occupant": scene.table.occupant_of(number),
            **seat.rematch._asdict(),
            "veiled": scene.table.is_veiled(number),
            "presence": presence,
            "stand_in": seat.stand_in,
            "resigned": seat.resigned,
            "ready": seat.ready_hand == hand_number > 0,
        }
        for number, (seat, name, presence) in enumerate(
            zip(seats, shown_names(seats), scene.presence, strict=True)
        )
    ]


@lru_cache(maxsize=256)
def _rules(rules: Rules, players: int) -> Json:
    return {"rules": asdict(rules), "special": special(rules, players)}


def _open_view(board: Board) -> Json:
    return open_json(board) | {
        "hand_number": board.hand_number,
        "kept": board.kept,
        "must_open": board.must_open,
        "latest": narration.turn_so_far(board.history[-1]) if board.history else None,
    }


def _own_view(view: View) -> Json:
    return {
        "seat": view.seat,
        "hand": view.hand,
        "hand_sizes": view.hand_sizes,
        "stock_size": view.stock_size,
        "revealed": view.revealed,
        "moves": moves(view, -_RECENT_MOVES),
        "held_melds": melds_in(view.rules, view.hand),
        "held_points": held_points(view.rules, view.hand),
    }


@lru_cache(maxsize=16384)
def _step(step: Step, own: bool) -> tuple[int, str, str]:
    return step.seat, str(step.move), narration.deed(step, own)


def _result(view: View, hands: tuple[Cards, ...], hand: Hand) -> Json:
    board = view.board
    down: list[list[tuple[str, int]]] = [[] for _ in hands]
    for meld in board.melds:
        for seat, label, points in zip(
            meld.by, meld.cards, meld_points(board.rules, meld.cards), strict=True
        ):
            down[seat].append((label, points))
    seats = [
        {
            "down": down[seat],
            "held": [(card, card_points(board.rules, card)) for card in hands[seat]],
            "bonus": bonus_of(board, seat),
            "score": score,
        }
        for seat, score in enumerate(hand_scores(board, hands))
    ]
    return {"ending": board.ending, "by": board.mover, "deck": hand.deck, "salt": hand.salt, "seats": seats}


def _lesson(view: View) -> Json:
    step = lesson.next_step(view.board)
    return {"step": lesson.step_number(view.board), "steps": lesson.STEPS, "text": step.text} | advice(
        step.move
    )
