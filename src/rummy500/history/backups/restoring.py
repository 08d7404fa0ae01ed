"""From one player's copy of a game back to its table, its events and their result."""

import datetime
import re
from collections.abc import Generator
from dataclasses import replace

from rummy500.bots.levels import LEVELS
from rummy500.history import records, tags
from rummy500.rules.model.cards import BIT, MOST_CARDS
from rummy500.rules.model.game import board_of
from rummy500.rules.model.rule_set import preset_of
from rummy500.rules.records import Record
from rummy500.table import log, seating
from rummy500.table.modes.kinds import HERE, MODES
from rummy500.table.moment import Moment
from rummy500.table.names import recorded_name
from rummy500.table.refusals import Refusal
from rummy500.table.state import Event, Seat, Table
from rummy500.table.storage.results import result_of
from rummy500.table.storage.store import WholeGame
from rummy500.text.sentences import Sentence, say

_BY_HAND = "imported"  # an event without a request is a computer's


def restored(
    record: Record, player: str, origin: str, place: int, moment: Moment, goes_on: bool
) -> Generator[None, None, WholeGame | None]:
    """None unless the game was over for the player, or `goes_on`. It pauses after each hand.

    The table always gets a new id, so that no file can name another player's game. `place` orders the
    games of one date, whose records may have no time.
    """
    seat, moment = _own_seat(record), moment._replace(now=_time_of(record, place, moment.now))
    table = _table_of(record, player, origin, moment)
    last = None
    for games in record.positions():
        last = games[-1]
        yield
    if last and last.turn is not None and not goes_on:
        return None
    leavers, not_own = tags.leavers(record), tags.hands_not_played(record, seat)
    if not leavers:
        # The first release did not say when anyone left, nor so which hands were still their own.
        hands = len(record.hands) - bool(last and board_of(last).winners)
        people = [each for each in record.resigned if table.seats[each].player]
        leavers = dict.fromkeys(sorted(people, key=lambda each: each == seat), hands)
        if seat in leavers and seating.resigned(table, seat, moment).status == "playing":
            not_own = set(range(1, len(record.hands) + 1))
    if table.shared:  # one event ends the game for all who are still at the screen
        leavers |= {
            each: len(record.hands)
            for each in record.resigned
            if each not in leavers and table.seats[each].person
        }
    table, events = yield from _played(record, table, leavers, moment)
    events = _as_stored(table, events, seat, not_own)
    table = replace(
        table, hand_start=max((event.number for event in events if event.kind == "deal"), default=0)
    )
    if not table.seats[seat].done:
        return WholeGame(_going_on(record, table, seat), events, None) if goes_on else None
    table = replace(
        table,
        status="over",  # though friends may have played on
        finished=moment.now,
        seats=tuple(replace(each, done=True) for each in table.seats),
    )
    result = result_of(table, seat, events)
    tally = result.tally._replace(at=round(moment.now, 6), counts=_counted(record, table))
    return WholeGame(
        table.with_seat(seat, first_try=bool(table.date) and tally.counts),
        events,
        result._replace(tally=tally),
    )


def _going_on(record: Record, table: Table, seat: int) -> Table:
    if MODES[table.mode].friends or sum(bool(each.player) for each in table.seats) > 1 or not record.hands:
        raise _unusable(say("An unfinished game among friends stays on its server."))
    seed, (hand, *cards) = record.tags.get("bot-seed", ""), record.tags.get("order", "0").split() or ["0"]
    table = replace(table, hints=record.tags.get("hints-allowed") != "no", bot_seed=_whole(seed))
    return table.with_seat(
        seat,
        first_try=bool(table.date) and _counted(record, table),
        arranged_hand=_whole(hand),
        arranged=tuple(card for card in cards[:MOST_CARDS] if card in BIT),
    )


def _whole(text: str) -> int:
    return int(text) % 2**31 if re.fullmatch("[0-9]{1,10}", text) else 0


def _played(
    record: Record, table: Table, leavers: dict[int, int], moment: Moment
) -> Generator[None, None, tuple[Table, list[Event]]]:
    events: list[Event] = []
    hand: log.Hand | None = None

    def resign(table: Table, finished: int) -> Table:
        for seat in [seat for seat, hands in leavers.items() if hands == finished]:
            if table.status == "playing":
                table = seating.resigned(table, seat, moment)
                if hand:
                    events.append(log.resign_entry(table, hand, seat, moment, _BY_HAND).event)
        return table

    for change in records.changes_of(record, table, moment):
        if table.status != "playing":
            # Translators: here and below, "it" is a game's record file. Words in 'quotes' stay as they are.
            raise _unusable(say("It has hands after the resignation that ended the game."))
        assert change.entry, "a record holds only deals and moves"
        event, hand = change.entry
        events.append(event)
        table = change.edit(table) if change.edit else table
        if event.kind == "deal":
            table = resign(table, event.data["hand"] - 1)
            yield
    return resign(table, len(record.hands)), events


def _as_stored(table: Table, events: list[Event], seat: int, not_own: set[int]) -> list[Event]:
    stored, hand = [], 0
    for number, event in enumerate(events, 1):
        hand += event.kind == "deal"
        by_hand = table.seats[event.seat].person and not (event.seat == seat and hand in not_own)
        request = _BY_HAND if by_hand and event.kind == "move" else event.request
        stored.append(event._replace(number=number, request=request))
    return stored


def _counted(record: Record, table: Table) -> bool:
    if table.shared:
        return False
    if stated := record.tags.get("first-try" if table.date else "counted"):
        return stated.lower() != "no"
    return bool(record.hands) or not MODES[table.mode].friends


def _own_seat(record: Record) -> int:
    if (seat := tags.own_seat(record)) is None or not {"date", "mode", "levels"} <= set(record.tags):
        raise _unusable(say("It does not say whose game it was. “Open a record” can still show it."))
    return seat


def _time_of(record: Record, place: int, now: float) -> float:
    try:
        midday = _midday(record)
        if "ended" not in record.tags:
            return min(midday, now - 60) + place / 1000
        at = datetime.datetime.fromisoformat(record.tags["ended"]).timestamp()
        datetime.datetime.fromtimestamp(at, datetime.UTC)  # or it could not be exported again
    except (ValueError, OverflowError, OSError):
        raise _unusable(say("Its tag 'date' or 'ended' is not a date such as 2026-12-25.")) from None
    return at


def _midday(record: Record) -> float:
    return datetime.datetime.combine(_date(record), datetime.time(12)).timestamp()


def _date(record: Record) -> datetime.date:
    return datetime.date.fromisoformat(record.tags["date"])


def _table_of(record: Record, player: str, origin: str, moment: Moment) -> Table:
    mode, levels, own = record.tags["mode"].lower(), record.tags["levels"].lower().split(), _own_seat(record)
    if mode not in MODES or not set(levels) <= {*LEVELS, tags.PERSON, HERE}:
        raise _unusable(say("Its mode or level is unknown here. It may come from a newer release."))
    if MODES[mode].one_hand:
        raise _unusable(say("A guided or practice hand is never kept."))
    is_misplaced = HERE in levels and (own or MODES[mode].setup or MODES[mode].friends)
    if len(levels) != len(record.players) or levels[own] != tags.PERSON or is_misplaced:
        raise _unusable(say("Its tags 'levels' and 'seat' do not fit its players."))
    if record.first_hand != 1:
        raise _unusable(say("It does not start with hand 1."))
    seats = [
        Seat(
            recorded_name(name, number),
            player=moment.chance.randbytes(8).hex() if level == tags.PERSON else None,
            level=level if level in LEVELS else None,
            here=level == HERE,
        )
        for number, (name, level) in enumerate(zip(record.players, levels, strict=True))
    ]
    table = Table(
        id=moment.chance.randbytes(8).hex(),
        mode=mode,
        preset=preset_of(record.rules),
        rules=record.rules,
        seats=tuple(seats),
        hints=False,
        bot_seed=0,
        totals=record.carried,
        created=_midday(record),
        status="playing",
        date=_date(record).isoformat() if MODES[mode].dated else None,
        origin=origin,
    )
    return table.with_seat(own, player=player, hinted="hints" in record.tags)


def _unusable(cause: Sentence) -> Refusal:
    return Refusal("bad_record", cause)
