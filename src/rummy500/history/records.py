"""Between a stored game and its record."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rummy500.history.tags import date_of, tags_of
from rummy500.rules.model.fingerprints import fingerprint
from rummy500.rules.records import Record
from rummy500.rules.records.hands import RecordedHand
from rummy500.rules.records.turns import caller_and_move, with_caller
from rummy500.table import seating
from rummy500.table.changes import Change, logged
from rummy500.table.log import Hand, deal_entry, move_entry
from rummy500.table.modes.kinds import MODES
from rummy500.table.moment import Moment
from rummy500.table.names import shown_names
from rummy500.table.refusals import Refusal, no_table
from rummy500.table.state import Event, Table
from rummy500.table.storage.results import Result
from rummy500.table.storage.store import Store
from rummy500.text.sentences import say


class Log(NamedTuple):
    """Every event of a game, hidden cards included, and whose copy it is."""

    table: Table
    seat: int
    events: list[Event]


def log_of(store: Store, game: str, player: str) -> Log:
    if (news := store.news(game, after=0)) is None or (seat := news.table.seat_of(player)) is None:
        raise no_table()
    if MODES[news.table.mode].resumed:
        raise Refusal("no_hand", say("A practice hand is not kept, so it has no record."))
    return Log(news.table, seat, news.events)


def record_of(log: Log, result: Result | None) -> Record:
    """The game's finished hands. One that is under way or was resigned would give hidden cards away."""
    table = log.table
    return Record(
        table.rules,
        tuple(shown_names(table.seats)),
        tuple(hand for hand in recorded_hands(log.events) if hand.scores),
        tags=tags_of(*log, result),
        resigned=seating.given_up(table),
        carried=log.events[0].data["totals"] if log.events else (),
    )


def recorded_hands(events: Iterable[Event]) -> Iterator[RecordedHand]:
    """Every hand, an unfinished one too."""
    hands: list[list[Event]] = []
    for event in events:
        if event.kind == "deal":
            hands.append([event])
        elif event.kind == "move":
            hands[-1].append(event)
        elif event.kind == "undo":
            hands[-1].pop()
    for deal, *moves in hands:
        deck, salt = tuple(deal.data["deck"].split()), deal.data["salt"]
        outcome = (moves and moves[-1].outcome) or {}
        played = tuple(map(_as_recorded, moves))
        yield RecordedHand(
            deck, played, salt, fingerprint(deck, salt), outcome.get("scores"), outcome.get("totals")
        )


def changes_of(record: Record, table: Table, moment: Moment) -> Iterator[Change]:
    """What would play a sound record again at a new table of its rules and seats."""
    hand: Hand | None = None
    for recorded in record.hands:
        entry = deal_entry(table, hand, moment, recorded.deck, recorded.salt or "")
        yield logged(entry, moment)
        for seat, move in map(caller_and_move, recorded.moves):
            entry = move_entry(table, entry.hand, move, moment, seat=seat)
            yield logged(entry, moment)
        hand = entry.hand


def file_name(table: Table) -> str:
    return f"rummy500-{date_of(table)}-{table.mode}-{table.origin or table.id}.rummy"


def _as_recorded(event: Event) -> str:
    move = event.data["move"]
    return with_caller(event.seat, move.partition(" ")[0], move)
