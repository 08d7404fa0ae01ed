"""Lays a practice table at one decision: of a record's finished hand, or of a puzzle."""

from collections.abc import Sequence
from itertools import groupby, takewhile
from random import Random

from rummy500.bots.levels import LEVELS
from rummy500.history import replays
from rummy500.puzzles.pack import Puzzle
from rummy500.rules.model.game import Game, board_of, origin_of
from rummy500.rules.model.rule_set import preset_of
from rummy500.rules.model.view import View
from rummy500.rules.records import Record
from rummy500.rules.records.hands import RecordedHand, results_of
from rummy500.table import log, seating
from rummy500.table.features.practice.practice import is_same_decision
from rummy500.table.features.practice.state import Practice
from rummy500.table.modes.kinds import PRACTICE, STAND_IN_LEVEL
from rummy500.table.moment import Moment
from rummy500.table.names import UNNAMED, computer_name, recorded_name
from rummy500.table.refusals import Refusal
from rummy500.table.state import Event, Player, Seat, Table
from rummy500.text.sentences import say


def decision_at(record: Record, hand: int, move: int) -> tuple[int, View, list[str]]:
    """Where the decision begins that the move is part of, what its seat saw then, and its moves.

    A call of "Rummy!" is no decision, and stands for the next.
    """
    games = _finished_hand(record, hand)[1]
    steps = board_of(games[-1]).history
    in_turn = [number for number, step in enumerate(steps) if step.move.kind != "rummy"]
    for _, group in groupby(in_turn, lambda number: (games[number].turn, games[number].phase)):
        if (numbers := list(group))[-1] >= move:
            return (
                numbers[0],
                games[numbers[0]].view(steps[numbers[0]].seat),
                [str(steps[n].move) for n in numbers],
            )
    raise Refusal("no_hand", say("The hand is over."))


def puzzle_table(puzzle: Puzzle, player: Player, moment: Moment) -> tuple[Table, Event]:
    game, seats = puzzle.game(), [Seat(player.name or UNNAMED, player.id)]
    for _ in range(1, puzzle.players):
        seats.append(Seat(computer_name(STAND_IN_LEVEL, seats, Random(puzzle.seed)), level=STAND_IN_LEVEL))
    table = Table(
        id=moment.chance.randbytes(8).hex(),
        mode=PRACTICE,
        preset=puzzle.preset,
        rules=game.rules,
        seats=tuple(seats[(seat - board_of(game).mover) % puzzle.players] for seat in range(puzzle.players)),
        hints=False,
        bot_seed=puzzle.seed,
        totals=board_of(game).totals,
        created=moment.now,
        practice=Practice(played_then=puzzle.tempting, puzzle=puzzle.seed),
    )
    return seating.started(table), log.resumed_entry(table, game, origin_of(game).deck, "", moment).event


def practice_table(
    record: Record,
    source: Table | None,
    player: str,
    seat: int,
    hand: int,
    move: int,
    moment: Moment,
    plays_on: bool = False,
) -> tuple[Table, Event]:
    """`move` counts the hand's moves before the decision. A file has no `source`.

    With `plays_on` nothing is graded, so it may be any seat's turn.
    """
    recorded, games = _finished_hand(record, hand)
    steps = board_of(games[-1]).history
    is_there = move < len(steps) and seat < len(record.players)
    if not is_there or not (plays_on or (games[move].turn == seat and steps[move].move.kind != "rummy")):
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
        hints=plays_on,
        bot_seed=source.bot_seed if source else 0,
        totals=board_of(games[0]).totals,
        created=moment.now,
        practice=Practice(
            source.id if source else None,
            played_then=tuple(str(step.move) for step in steps[move : move + length]),
            scores_then=tuple(results_of(games[-1])["scores"] or ()),
            played_on=plays_on,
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
