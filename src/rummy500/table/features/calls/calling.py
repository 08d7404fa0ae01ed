"""The call of "Rummy!" at a table: who may still try, and how long the table waits for them.

The pause depends on who could call, never on whether the card fits. It holds until its end is stored,
so only `pause_ends` and `due` ask for the time.
"""

import math
from dataclasses import replace
from typing import Any

from rummy500.bots.levels import LEVELS, call_for
from rummy500.rules.model.errors import MoveError
from rummy500.rules.model.game import board_of
from rummy500.rules.notation.intent import moves_meant
from rummy500.rules.notation.reading import read_said
from rummy500.rules.play.calls import why_no_call
from rummy500.rules.play.options import calls_of
from rummy500.table import log
from rummy500.table.changes import Change, Kind, Request, also
from rummy500.table.features.calls.state import CallChance
from rummy500.table.moment import Moment
from rummy500.table.names import shown_names
from rummy500.table.play import previews
from rummy500.table.refusals import Refusal, sentence_of
from rummy500.table.scene import Scene
from rummy500.table.state import Json, Seat, Table
from rummy500.text.sentences import Sentence, say, spaced

# A player's setting, in seconds from when their screen shows the discard. The default is first.
PAUSES = {"short": 1.2, "long": 5, "longer": 10, "endless": math.inf}
_WAITS = PAUSES | {"picking": math.inf, "pass": 0}
# Among several people:
_FAIR_SECONDS = 2  # at least, since their screens do not show the discard at the same moment
_PICKING_SECONDS = 6
_SHOWING_SECONDS = 4  # for a screen to show a computer's turn, until it says that it has
_LONGEST_SECONDS = 15


def why_no_try(scene: Scene, seat: int) -> Sentence | None:
    """It says nothing of whether the card fits."""
    assert scene.hand, "a call comes after a deal"
    if why := why_no_call(board_of(scene.hand.game), seat):
        return why
    if scene.table.status != "playing" or scene.table.seats[seat].resigned or not scene.hand.discard:
        return say("That discard can no longer be called.")
    return say("You have had your try for this discard.") if _standing(scene, seat).spent else None


def awaited(scene: Scene) -> list[int]:
    """The people for whom the table has paused. Over days it never does."""
    if scene.table.pace.days or not (callers := _callers(scene)):
        return []
    assert scene.hand
    people = [seat for seat in callers if not scene.level_at(seat)]
    if callers == [scene.hand.game.turn]:  # the one caller is to move, and so holds nobody up
        return []
    return [seat for seat in people if not _standing(scene, seat).over]


def pause_ends(scene: Scene) -> float | None:
    """None if there is no pause, or no limit to it."""
    last = max((_waited_for_until(scene, seat) for seat in awaited(scene)), default=math.inf)
    return None if last == math.inf else last


def due(scene: Scene, moment: Moment) -> Change | None:
    """Once the pause is over: a computer's call, or else the note that it is over."""
    people = awaited(scene)
    if people and moment.now < (pause_ends(scene) or math.inf):
        return None
    if (call := computer_call(scene, moment)) or not people:
        return call
    over = let_go(scene, people)
    if scene.hand and people == [scene.hand.game.turn]:
        return over
    # The next player could not move until now, so their time starts here.
    return also(over, lambda table: table.with_pace(wait_from=moment.now))


def holds_computers(scene: Scene) -> bool:
    return bool(awaited(scene) or _first_noticed(scene))


def holds(scene: Scene, seat: int) -> bool:
    """Whether the seat's draw must wait for somebody else."""
    return any(other != seat for other in awaited(scene))


def check_not_held(scene: Scene, seat: int) -> None:
    if holds(scene, seat):
        raise Refusal("paused", say('One moment: the others may still call "Rummy!".'))


def message(scene: Scene, seat: int) -> Json:
    return {
        "offered": not (why := why_no_try(scene, seat)),
        "why": why,
        "awaited": seat in awaited(scene),
        "holds": holds(scene, seat),
        "alone": is_alone(scene.table),
    }


def computer_call(scene: Scene, moment: Moment) -> Change | None:
    if not (noticed := _first_noticed(scene)):
        return None
    assert scene.hand
    seat, move = noticed
    return Change(log.move_entry(scene.table, scene.hand, move, moment, seat=seat))


def wait(request: Request) -> Change:
    """How much longer a person needs, or the people at one screen: they see the discard, pick, or pass."""
    scene, seat, fields, moment, *_ = request
    reason = fields.choice("wait", _WAITS)
    seats = [each for each in awaited(scene) if each in request.people]
    if not _is_about_this_discard(request) or not seats:
        return Change()
    until = moment.now + _WAITS[reason]
    if not is_alone(scene.table):
        at, had = _discard(scene).at, _standing(scene, seat).until or 0
        if reason == "picking":
            until = max(had, moment.now + _PICKING_SECONDS)
        until = min(max(until, at + _FAIR_SECONDS), at + _LONGEST_SECONDS)
    if until == math.inf:
        return _noted(scene, seats, until=None)
    return _noted(scene, seats, until=until)._replace(reply={"seconds": max(0, until - moment.now)})


def let_go(scene: Scene, seats: list[int]) -> Change:
    """The table waits for these seats no longer."""
    return _noted(scene, seats, over=True)


def is_call(text: str) -> bool:
    try:
        return read_said(text).move.kind == "rummy"
    except MoveError:
        return False


def call(request: Request) -> Change:
    """A wrong call is stored, so its refusal comes as the reply. So do the meanings of an unclear one."""
    scene, seat, fields, moment, *_ = request
    table, hand, text = scene.table, scene.hand, fields.text("move")
    assert hand, "a call comes after a deal"
    if fields.count("after") != scene.number and not _is_about_this_discard(request):
        raise Refusal("stale", _too_late(table, hand, fields.count("after")))
    if why := why_no_try(scene, seat):
        raise Refusal("illegal", why)
    try:
        return Change(log.move_entry(table, hand, text, moment, request.id, seat))
    except MoveError as error:
        if error.code == "ambiguous":
            board = board_of(hand.game)
            meant = moves_meant(board, (), 0, read_said(text))
            plays = [play for move in meant for play in calls_of(board, seat, move.number)]
            return Change(reply={"plays": previews.shown(plays)})
        refusal = Refusal(
            "wrong_call", spaced([sentence_of(error), say("That was your try for this discard.")])
        )
    # The pause runs on, or its end would tell the others that the call was wrong.
    until = moment.now + PAUSES["short"] if is_alone(table) else _standing(scene, seat).until
    return _noted(scene, [seat], spent=True, until=until)._replace(reply=refusal.to_json())


def is_alone(table: Table) -> bool:
    """Whether one screen is all that the table waits for."""
    return table.shared or sum(bool(seat.player) and not seat.resigned for seat in table.seats) == 1


def _callers(scene: Scene) -> list[int]:
    """Every seat that the rules would let call a card that fits, from the next player on."""
    hand = scene.hand
    if not hand or not hand.discard or scene.table.status != "playing":
        return []
    board = board_of(hand.game)
    seats = [(board.mover + step) % board.players for step in range(board.players)] if board.melds else []
    return [seat for seat in seats if not why_no_call(board, seat)]


def _first_noticed(scene: Scene) -> tuple[int, str] | None:
    for seat in _callers(scene):
        assert scene.hand
        level = scene.table.level_at(seat)
        if level in LEVELS and (move := call_for(level, scene.table.bot_seed, scene.hand.game.view(seat))):
            return seat, str(move)
    return None


def _waited_for_until(scene: Scene, seat: int) -> float:
    if (until := _standing(scene, seat).until) is not None:
        return until
    if is_alone(scene.table):
        return math.inf
    by_computer = scene.table.level_at(_discard(scene).seat)
    return _discard(scene).at + _FAIR_SECONDS + (_SHOWING_SECONDS if by_computer else 0)


def _is_about_this_discard(request: Request) -> bool:
    hand = request.scene.hand
    return bool(hand and hand.discard and hand.discard.number <= request.fields.count("after") <= hand.number)


def _too_late(table: Table, hand: log.Hand, after: int) -> Sentence:
    if hand.called and hand.called.discard <= after < hand.called.number:
        return say('{name} called "Rummy!" first.', name=shown_names(table.seats)[hand.called.seat])
    return say("Too late: that discard can no longer be called.")


def _discard(scene: Scene) -> log.Discard:
    discard = scene.hand.discard if scene.hand else None
    assert discard, "only a discard can be called"
    return discard


def _standing(scene: Scene, seat: int) -> CallChance:
    return _as_of(scene.table.seats[seat], _discard(scene).number)


def _as_of(seat: Seat, discard: int) -> CallChance:
    return seat.call if seat.call.of == discard else CallChance(discard)


def _noted(scene: Scene, seats: list[int], **notes: Any) -> Change:
    discard = _discard(scene).number

    def note(table: Table) -> Table:
        noted = (
            replace(seat, call=_as_of(seat, discard)._replace(**notes))
            if number in seats and seat.call.of <= discard
            else seat
            for number, seat in enumerate(table.seats)
        )
        return replace(table, seats=tuple(noted))

    return Change(edit=note, trivial=True)


REQUESTS = {"wait": Kind(wait, under_cover=True)}
