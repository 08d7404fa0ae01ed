"""Several people around one screen: whose hand a connection sees, and for whom it acts.

Each connection has a `screen`, a random name that never leaves the host. The table stores which screen
uncovered which turn. So the cover comes back by itself with the next turn, and for every new connection.
"""

import os
from dataclasses import replace

from rummy500.rules.model.game import board_of
from rummy500.table.changes import Change, Kind, Request
from rummy500.table.features.calls import calling
from rummy500.table.refusals import Refusal, stale, unreadable
from rummy500.table.scene import Scene, people_at
from rummy500.table.state import Json
from rummy500.table.views import messages, recap
from rummy500.text.sentences import say


def new_screen() -> str:
    return os.urandom(8).hex()


def message_for(scene: Scene, seat: int, screen: str, common: Json | None = None) -> Json:
    """For a connection of the player in `seat`, at any table."""
    if not scene.table.shared:
        return messages.table_message(scene, seat, common)
    scene = scene._replace(presence=(None,) * len(scene.presence))
    if (shown := _uncovered_seat(scene, screen)) is not None:
        return messages.table_message(scene, shown)
    assert scene.hand, "a table without a lobby is dealt as it is laid"
    seat = scene.table.winners[0] if scene.table.winners else _next_person(scene)
    view, is_ready = messages.onlookers(scene.hand.game.view(seat)), _person_to_move(scene) is not None
    callers = _callers(scene)
    # Before a person's turn the cover itself is the pause, for as long as it stays.
    is_paused = not is_ready and bool(calling.awaited(scene))
    return messages.table_message(scene, seat, covered=True) | {
        "hinted": any(each.hinted for each in scene.table.seats),
        "call": {"offered": bool(callers), "awaited": is_paused, "holds": False, "alone": True},
        "cover": {
            "ready": is_ready,
            "missed": messages.moves(view, recap.first_missed(view.board, seat)) if is_ready else [],
            "callers": callers,
        },
    }


def for_whom(request: Request, kind: Kind) -> Request:
    """The person whose hand is on show, or the one whom it names, or else everyone at the screen."""
    scene, fields = request.scene, request.fields
    shown, people = _uncovered_seat(scene, request.screen), people_at(scene.table)
    if "seat" in fields:
        seat = fields.choice("seat", [seat for seat, each in enumerate(scene.table.seats) if each.person])
        people = [seat] if seat in people else []
    elif shown is not None:
        seat, people = shown, [shown]
    else:
        seat = next(iter(people), 0)
    if seat != shown and not kind.under_cover:
        is_stale = "after" in fields and fields.count("after") != scene.number
        raise stale() if is_stale else Refusal("covered", say("No hand is uncovered."))
    return request._replace(seat=seat, covered=seat != shown, group=tuple(people))


def show(request: Request) -> Change:
    """It ends the others' chance to call, as only one person looks at the screen now."""
    scene, screen = request.scene, request.screen
    if not scene.table.shared:
        raise unreadable("there is no cover at this table")
    if request.fields.count("after") != scene.number or (seat := _person_to_move(scene)) is None:
        raise stale()
    others = [other for other in calling.awaited(scene) if other != seat]
    end_pause, turn = calling.let_go(scene, others).edit if others else None, _turn_on(scene, screen)
    return Change(
        edit=lambda table: replace(end_pause(table) if end_pause else table, uncovered=turn), trivial=True
    )


def hide(request: Request) -> Change:
    return (
        Change() if request.covered else Change(edit=lambda table: replace(table, uncovered=""), trivial=True)
    )


def _callers(scene: Scene) -> list[int]:
    assert scene.hand
    if not board_of(scene.hand.game).melds:
        return []
    return [seat for seat in people_at(scene.table) if not calling.why_no_try(scene, seat)]


def _person_to_move(scene: Scene) -> int | None:
    turn = scene.hand.game.turn if scene.hand and scene.table.status == "playing" else None
    return turn if turn in people_at(scene.table) else None


def _next_person(scene: Scene) -> int:
    """The covered table is seen from their seat. After a hand it is the last to have had a turn."""
    assert scene.hand
    board, people = board_of(scene.hand.game), people_at(scene.table) or [0]
    if board.turn is None:
        return min(people, key=lambda seat: (board.mover - seat) % board.players)
    turn = board.turn
    return min(people, key=lambda seat: (seat - turn) % board.players)


def _turn_on(scene: Scene, screen: str) -> str:
    """It stays the same through a turn's moves, its undos and anyone's call."""
    assert scene.hand
    board = board_of(scene.hand.game)
    before = sum(step.seat != board.turn and step.move.kind != "rummy" for step in board.history)
    return f"{screen} {board.hand_number} {board.turn} {before}"


def _uncovered_seat(scene: Scene, screen: str) -> int | None:
    seat = _person_to_move(scene)
    return seat if seat is not None and scene.table.uncovered == _turn_on(scene, screen) else None


REQUESTS = {"show": Kind(show, under_cover=True), "hide": Kind(hide, under_cover=True)}
