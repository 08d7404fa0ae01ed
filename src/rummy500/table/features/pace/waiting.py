"""Whom a table of friends waits for, for how long, and who is idle. docs/playing/friends.md has the times.

A wait is one turn, the scores after a hand, or the lobby. The log says when it began, so a move stores
nothing more. It holds until `Pace.overdue` says that it has run out, so messages never ask for the time.
"""

from rummy500.rules.model.game import board_of
from rummy500.table.changes import Change
from rummy500.table.features.calls import calling
from rummy500.table.moment import Moment
from rummy500.table.scene import Scene
from rummy500.table.state import Json, Table

CLOCKS = (0, 30, 60, 120)  # seconds a turn; 0 is no clock
IDLE_SECONDS = 60
IDLE_OVER_DAYS = 24 * 3600
GRACE_SECONDS = 20  # what is left at least, when play goes on after nobody could have been watching
LATE_SECONDS = 5  # an end that is noticed later than this fell into an outage
MISSES = 2  # turns in a row, after which a player no longer keeps the clock running for the others


def waited_for(scene: Scene) -> list[int]:
    """The people who must act for play to go on."""
    table, hand = scene.table, scene.hand
    if table.status == "over":
        return []
    if hand is None:
        has_guest = sum(bool(seat.player) for seat in table.seats) > 1
        return [scene.host] if has_guest and scene.host is not None else []
    if (turn := hand.game.turn) is None:
        number = board_of(hand.game).hand_number
        return [seat for seat in scene.present if table.seats[seat].ready_hand != number]
    return [] if scene.level_at(turn) or (hand.discard and calling.holds(scene, turn)) else [turn]


def idle(scene: Scene) -> list[int]:
    """The people for whom anyone may seat a computer."""
    if scene.table.status != "playing":
        return []
    late = waited_for(scene) if scene.is_overdue else ()
    return [
        number
        for number, (seat, presence) in enumerate(zip(scene.table.seats, scene.presence, strict=True))
        if (presence == "absent" or seat.missed or number in late) and not seat.stand_in
    ]


def anyone_may_start(scene: Scene) -> bool:
    """In place of a host who is idle, or whom a full table need not wait for."""
    table = scene.table
    return table.status == "lobby" and (scene.is_overdue or _is_full_over_days(table))


def is_up_to(table: Table, seat: int, turn: int | None) -> bool:
    """Whether a game goes on once this player opens it. `turn` is its last event's."""
    if table.status == "lobby":
        return table.seats[seat].rematch.invited or _is_full_over_days(table)
    if not table.pace.days or table.status != "playing":
        return turn == seat and table.status == "playing"
    if turn is None:
        return True
    # Computers whose turn a restart cut short play as soon as the table is opened.
    order = (*range(turn, len(table.seats)), *range(turn))
    return seat == next((number for number in order if not table.level_at(number)), None)


def has_seen_the_scores(scene: Scene) -> bool:
    """Whether the next hand may be dealt."""
    if not scene.present:
        return False
    unready = waited_for(scene)
    somebody_has = len(unready) < len(scene.present)
    if scene.table.pace.days:
        return somebody_has or not _watchers(scene)
    return not unready or (somebody_has and bool(scene.table.pace.clock) and scene.is_overdue)


def ends(scene: Scene) -> float | None:
    """When this wait runs out. None if it has, or if no time is being kept."""
    table, hand = scene.table, scene.hand
    if not scene.mode.friends or scene.is_overdue or not _keeps_time(scene) or not waited_for(scene):
        return None
    if table.pace.days and hand and hand.game.turn is None:  # anyone can deal
        return None
    began = hand.wait.since if hand else table.created
    return max(began, table.pace.wait_from) + _allowed(table)


def due(scene: Scene, moment: Moment) -> Change | None:
    """The note that the wait has run out."""
    if (end := ends(scene)) is None or moment.now < end:
        return None
    if moment.now > end + LATE_SECONDS and not scene.table.pace.days:
        return resumed(scene, moment)
    number, counted_from = scene.wait_number, scene.table.pace.wait_from
    turn = scene.hand.game.turn if scene.hand else None

    def run_out(table: Table) -> Table:
        if table.pace.overdue >= number or table.pace.wait_from != counted_from:  # another process was first
            return table
        if table.pace.clock and turn is not None:
            table = table.with_seat(turn, missed=table.seats[turn].missed + 1)
        return table.with_pace(overdue=number)

    return Change(edit=run_out, trivial=True)


def resumed(scene: Scene, moment: Moment) -> Change | None:
    """Time to go on with, after a restart or after everyone had gone."""
    end = ends(scene)
    if scene.table.pace.days or end is None or end >= moment.now + _grace(scene.table):
        return None
    return Change(edit=lambda table: with_grace(table, moment), trivial=True)


def with_grace(table: Table, moment: Moment) -> Table:
    return table.with_pace(wait_from=max(table.pace.wait_from, moment.now + _grace(table) - _allowed(table)))


def is_stopped(scene: Scene) -> bool:
    return bool(scene.table.pace.clock) and not _keeps_time(scene)


def pace_of(table: Table) -> Json:
    return {"days": table.pace.days, "clock": table.pace.clock}


def message(scene: Scene) -> Json:
    if not scene.mode.friends:
        return {"pace": None, "waiting": None}
    return {"pace": pace_of(scene.table), "waiting": _wait(scene)}


def _wait(scene: Scene) -> Json:
    table, turn = scene.table, scene.hand.game.turn if scene.hand else None
    return {
        "seats": waited_for(scene),
        "idle": idle(scene),
        "missed": [number for number, seat in enumerate(table.seats) if seat.missed],
        "overdue": scene.is_overdue,
        "ends": ends(scene) if table.pace.clock and scene.hand else None,
        "timed_out": turn is not None and scene.is_timed_out(turn),
        "stopped": is_stopped(scene),
        "anyone_starts": anyone_may_start(scene),
    }


def _is_full_over_days(table: Table) -> bool:
    return table.pace.days and not any(seat.untaken for seat in table.seats)


def _allowed(table: Table) -> float:
    if table.pace.days:
        return IDLE_OVER_DAYS
    return table.pace.clock if table.pace.clock and table.status != "lobby" else IDLE_SECONDS


def _grace(table: Table) -> float:
    return min(GRACE_SECONDS, _allowed(table))


def _watchers(scene: Scene) -> list[int]:
    return [seat for seat in scene.present if scene.presence[seat] == "connected"]


def _keeps_time(scene: Scene) -> bool:
    """A table that everybody has left, or has left open, does not play itself out."""
    if not scene.table.pace.clock:
        return "connected" in scene.presence
    return any(scene.table.seats[seat].missed < MISSES for seat in _watchers(scene))
