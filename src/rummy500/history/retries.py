"""Lays a practice table at one decision of a record's finished hand."""

from collections.abc import Sequence
from itertools import takewhile

from rummy500.bots.levels import LEVELS
from rummy500.history import replays
from rummy500.rules.model.game import Game, board_of
from rummy500.rules.model.rule_set import preset_of
from rummy500.rules.records import Record
from rummy500.rules.records.hands import RecordedHand, results_of
from rummy500.table import log, seating
from rummy500.table.features.practice.practice import is_same_decision
from rummy500.table.features.practice.state import Practice
from rummy500.table.modes.kinds import PRACTICE, STAND_IN_LEVEL
from rummy500.table.moment import Moment
from rummy500.table.names import recorded_name
from rummy500.table.refusals import Refusal
from rummy500.table.state import Event, Seat, Table
from rummy500.text.sentences import say


def practice_table(
    record: Record, source: Table | None, player: str, seat: int, hand: int, move: int, moment: Moment
) -> tuple[Table, Event]:
    """`move` counts the hand's moves before the decision. A file has no `source`."""
    recorded, games = _finished_hand(record, hand)
    steps = board_of(games[-1]).history
    if move >= len(steps) or games[move].turn != seat or steps[move].move.kind == "rummy":
        raise Refusal(
            "no_hand",
            say("Move {move} of hand {hand} was not this seat’s decision.", move=move + 1, hand=hand),
        )
    length = len(list(takewhile(lambda game: is_same_decision(games[move], game), games[move:])))
    table = Table(
        id=moment.chance.randbytes(8).hex(),
        mode=PRACTICE,
        preset=source.preset if source else preset_of(record.rules),
        rules=record.rules,
        seats=_seats(record, seat, player),
        hints=False,
        bot_seed=source.bot_seed if source else 0,
        totals=board_of(games[0]).totals,
        created=moment.now,
        practice=Practice(
            source.id if source else None,
            played_then=tuple(str(step.move) for step in steps[move : move + length]),
            scores_then=tuple(results_of(games[-1])["scores"] or ()),
        ),
    )
    entry = log.resumed_entry(table, games[move], recorded.deck, recorded.salt or "", moment)
    return seating.started(table), entry.event


def _finished_hand(record: Record, wanted: int) -> tuple[RecordedHand, Sequence[Game]]:
    any_finished = False
    for number, pair in enumerate(zip(record.hands, record.positions(), strict=True), record.first_hand):
        if pair[1][-1].turn is None:
            any_finished = True
            if number == wanted:
                return pair
    raise replays.no_hand(wanted, any_finished)


def _seats(record: Record, own: int, player: str) -> tuple[Seat, ...]:
    """Each computer keeps its level, and one plays for any other person."""
    levels = dict(enumerate(record.tags.get("levels", "").lower().split()))

    def seat(number: int, name: str) -> Seat:
        name = recorded_name(name, number)
        if number == own:
            return Seat(name, player)
        return Seat(name, level=levels[number] if levels.get(number) in LEVELS else STAND_IN_LEVEL)

    return tuple(seat(number, name) for number, name in enumerate(record.players))
