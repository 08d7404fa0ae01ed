"""Several people around one screen: whose hand a connection sees, and for whom it acts.

A host gives each connection a `line`, a random name that never leaves the host. The table stores which line
uncovered which turn. So the cover comes back by itself with the next turn, and for every new connection.
"""

import os
from collections.abc import Callable
from dataclasses import replace

from rummy500.rules.model.game import board_of
from rummy500.table import log, seating
from rummy500.table.changes import Change, Request
from rummy500.table.features.calls import calling
from rummy500.table.refusals import Refusal, stale
from rummy500.table.scene import Scene
from rummy500.table.state import Json, Table
from rummy500.table.views import messages, recap
from rummy500.text.sentences import say

Handler = Callable[[Request], Change]

_NEED_NO_HAND = ("stakes", "rematch")


def new_line() -> str:
    return os.urandom(8).hex()


def message_for(scene: Scene, seat: int, line: str, common: Json | None = None) -> Json:
    """For a connection of the player in `seat`, at any table."""
    if not scene.table.shared:
        return messages.table_message(scene, seat, common)
    scene = scene._replace(presence=(None,) * len(scene.presence))
    if (shown := _uncovered_seat(scene, line)) is not None:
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


def decide(request: Request, line: str, handle: Handler | None) -> Change | None:
    """`handle` answers that type of request for one seat. None if there is no such type."""
    scene, fields = request.scene, request.fields
    kind, shown = fields.word("type"), _uncovered_seat(scene, line)
    if kind == "show":
        return _show(request, line)
    if kind == "hide":
        return Change() if shown is None else Change(edit=_cover, trivial=True)
    if kind == "resign":
        return _resign(request)
    if handle is None:
        return None
    if kind in _NEED_NO_HAND:
        return handle(request)
    if kind == "next":
        return handle(_for_everyone(request))
    if shown is not None:
        return handle(request._replace(seat=shown))
    return _while_covered(request, kind, handle)


def _while_covered(request: Request, kind: str, handle: Handler) -> Change:
    scene, fields = request.scene, request.fields
    if kind == "arrange":  # it was on its way as the cover came
        return Change()
    if kind == "moves" and scene.hand:
        return Change(reply={"moves": messages.moves(messages.onlookers(scene.hand.game.view(0)))})
    if kind == "wait":
        return calling.wait(request, _people(scene.table))
    if kind == "move" and "seat" in fields and calling.is_call(fields.text("move")):
        return calling.call(request._replace(seat=fields.choice("seat", _people(scene.table))))
    if "after" in fields and fields.count("after") != scene.number:
        raise stale()
    raise Refusal("covered", say("No hand is uncovered."))


def _show(request: Request, line: str) -> Change:
    """It ends the others' chance to call, as only one person looks at the screen now."""
    scene = request.scene
    if request.fields.count("after") != scene.number or (seat := _person_to_move(scene)) is None:
        raise stale()
    others = [other for other in calling.awaited(scene) if other != seat]
    end_pause, turn = calling.let_go(scene, others).edit if others else None, _turn_on(scene, line)
    return Change(
        edit=lambda table: replace(end_pause(table) if end_pause else table, uncovered=turn), trivial=True
    )


def _cover(table: Table) -> Table:
    return replace(table, uncovered="")


def _resign(request: Request) -> Change:
    """For the person in `seat`. Without one it ends the game, as when the player removes it."""
    scene, _, fields, moment = request
    seats = _people(scene.table)
    if "seat" in fields:
        named = fields.choice("seat", [seat for seat, each in enumerate(scene.table.seats) if each.person])
        seats = [seat for seat in seats if seat == named]
    if scene.table.status != "playing" or not scene.hand or not seats:
        return Change()

    def resign(table: Table) -> Table:
        for seat in seats:
            if table.status == "playing":
                table = seating.resigned(table, seat, moment)
        return table

    return Change(log.resign_entry(scene.table, scene.hand, seats[0], moment, request.id), resign)


def _for_everyone(request: Request) -> Request:
    """They all read the same scores, so nobody else is waited for."""
    seat = _next_person(request.scene)
    presence = tuple("connected" if each == seat else None for each in range(len(request.scene.presence)))
    return request._replace(scene=request.scene._replace(presence=presence), seat=seat)  # type: ignore[arg-type]


def _people(table: Table) -> list[int]:
    return [seat for seat, each in enumerate(table.seats) if each.person and not each.resigned]


def _callers(scene: Scene) -> list[int]:
    assert scene.hand
    if not board_of(scene.hand.game).melds:
        return []
    return [seat for seat in _people(scene.table) if not calling.why_no_try(scene, seat)]


def _person_to_move(scene: Scene) -> int | None:
    turn = scene.hand.game.turn if scene.hand and scene.table.status == "playing" else None
    return turn if turn in _people(scene.table) else None


def _next_person(scene: Scene) -> int:
    """The covered table is seen from their seat. After a hand it is the last to have had a turn."""
    assert scene.hand
    board, people = board_of(scene.hand.game), _people(scene.table) or [0]
    if board.turn is None:
        return min(people, key=lambda seat: (board.mover - seat) % board.players)
    turn = board.turn
    return min(people, key=lambda seat: (seat - turn) % board.players)


def _turn_on(scene: Scene, line: str) -> str:
    """It stays the same through a turn's moves, its undos and anyone's call."""
    assert scene.hand
    board = board_of(scene.hand.game)
    before = sum(step.seat != board.turn and step.move.kind != "rummy" for step in board.history)
    return f"{line} {board.hand_number} {board.turn} {before}"


def _uncovered_seat(scene: Scene, line: str) -> int | None:
    seat = _person_to_move(scene)
    return seat if seat is not None and scene.table.uncovered == _turn_on(scene, line) else None
