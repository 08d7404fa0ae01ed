"""What a game came to for one player. It is worked out once, as the game ends for them, and then stored."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rummy500.bots.levels import LEVELS
from rummy500.rules.model.fingerprints import fingerprint
from rummy500.table import seating
from rummy500.table.modes.kinds import HERE, MODES
from rummy500.table.names import shown_names
from rummy500.table.state import Event, Json, Table
from rummy500.text.sentences import say


class Tally(NamedTuple):
    """The part of a result that statistics add up."""

    game: str
    kind: str
    at: float
    counts: bool
    won: bool
    hinted: bool
    own_hands: int
    points: int  # in those hands
    best: int
    best_hand: int  # 0 if no hand was the player's own


class Result(NamedTuple):
    """It holds no card."""

    tally: Tally
    player: str
    origin: str  # the game's id where it was played
    fingerprint: str  # of the first hand, if that was finished
    date: str | None
    resigned: bool
    total: int
    against: int | None  # the total of the best rival who was still in
    rivals: list[str]
    scores: list[list[int]]  # of each hand until the player left: the seat's, and the best rival's
    # Around one screen the game is nobody's own, so each seat's name and total, and whether it won:
    standings: Sequence[tuple[str, int, bool]] = ()

    @property
    def keeps_streak(self) -> bool:
        return bool(self.date and self.tally.counts and not self.resigned)


class Day(NamedTuple):
    """A date whose daily the player has begun. It outlives the game."""

    date: str
    game: str  # the first try
    in_streak: bool = False
    par: Json | None = None  # once the first try is over and it has been asked for


def kinds_of(mode: str) -> dict[str, str]:
    """With their titles. A game of the player's own making goes by its computers' level."""
    if MODES[mode].resumed:
        return {}
    if MODES[mode].setup or MODES[mode].friends:
        return {mode: MODES[mode].title}
    return {f"{mode}-{name}": say("Custom, {level}", level=level.title) for name, level in LEVELS.items()} | {
        # Translators: custom games against computers of several levels.
        f"{mode}-mixed": say("Custom, mixed"),
        # Translators: a game that several people play on one device, which they pass round.
        f"{mode}-{HERE}": say("Around one screen"),
    }


def _levels_of_kinds() -> Iterator[tuple[str, str]]:
    for name, mode in MODES.items():
        if mode.setup and not mode.one_hand:
            yield name, str(mode.setup.levels[0])
        yield from ((f"{name}-{level}", level) for level in LEVELS if f"{name}-{level}" in kinds_of(name))


LEVEL_OF_KIND = dict(_levels_of_kinds())  # for games against computers of one level


def has_moved(seat: int, events: Sequence[Event]) -> bool:
    return any((event.kind, event.seat) == ("move", seat) for event in events)


def results_due(old: Table | None, new: Table, read_log: Callable[[], Sequence[Event]]) -> Iterator[Result]:
    """For each player whose game this change ends. A store keeps them in the same commit."""
    ended = [
        number
        for number, seat in enumerate(new.seats)
        if seat.player and new.seat_of(seat.player) == number
        if seat.done and not (old and old.seats[number].done and old.seats[number].player == seat.player)
    ]
    if ended and new.hand_start and not MODES[new.mode].one_hand:
        events = read_log()
        yield from (result_of(new, number, events) for number in ended)


def results_void(old: Table, new: Table) -> list[str]:
    """The players from whom this change takes a finished seat. Their results go in the same commit."""
    return [
        seat.player for seat in old.seats if seat.player and seat.done and new.seat_of(seat.player) is None
    ]


def result_of(table: Table, seat: int, events: Sequence[Event]) -> Result:
    """Whatever happened after the seat resigned makes no difference."""
    own = table.seats[seat]
    if not table.shared:
        events = _until_left(seat, events)
        table = _as_it_stood(table, seat, events)
    outcomes = [event.outcome for event in events if event.outcome]
    not_own = stand_in_hands(seat, events)
    scored = {hand["hand"]: hand["scores"][seat] for hand in outcomes if hand["hand"] not in not_own}
    best_hand = max(scored, key=scored.__getitem__, default=0)
    rivals, names = seating.rivals_of(table, seat), shown_names(table.seats)
    won = seat in table.winners and not own.resigned
    standings = [(name, table.totals[each], each in table.winners) for each, name in enumerate(names)]
    tally = Tally(
        game=table.id,
        kind=_kind(table),
        at=round(events[-1].at if events else table.created, 6),  # as fine as a record's tag
        counts=_counts(table, seat, events, won),
        won=won,
        hinted=own.hinted,
        own_hands=len(scored),
        points=sum(scored.values()),
        best=scored.get(best_hand, 0),
        best_hand=best_hand,
    )
    return Result(
        tally,
        player=str(own.player),
        origin=table.origin or table.id,
        fingerprint=fingerprint(events[0].data["deck"].split(), events[0].data["salt"]) if outcomes else "",
        date=table.date,
        resigned=own.resigned,
        total=table.totals[seat],
        against=seating.best_rival_total(table, seat),
        rivals=[names[rival] for rival in rivals],
        scores=[[hand["scores"][seat], max(hand["scores"][rival] for rival in rivals)] for hand in outcomes],
        standings=standings if table.shared else (),
    )


def stand_in_hands(seat: int, events: Sequence[Event]) -> set[int]:
    """The hands that are not the player's own: a computer or the clock moved for them, or they had left."""
    found, hand, left = set(), 0, False
    for event in events:
        if event.kind == "deal":
            hand = event.data["hand"]
        left = left or (event.kind, event.seat) == ("resign", seat)
        if event.kind == "move" and (left or (event.seat == seat and not event.request)):
            found.add(hand)
    return found


def _until_left(seat: int, events: Sequence[Event]) -> Sequence[Event]:
    leaving = (count for count, event in enumerate(events, 1) if (event.kind, event.seat) == ("resign", seat))
    return events[: next(leaving, None)]


def _as_it_stood(table: Table, seat: int, events: Sequence[Event]) -> Table:
    if not table.seats[seat].resigned:
        return table
    gone = {seat} | {event.seat for event in events if event.kind == "resign"}
    stated = [event.outcome or event.data for event in events if event.outcome or event.kind == "deal"]
    return replace(
        table,
        seats=tuple(replace(each, resigned=number in gone) for number, each in enumerate(table.seats)),
        totals=tuple(stated[-1]["totals"]) if stated else table.totals,
    )


def _kind(table: Table) -> str:
    if table.mode in kinds_of(table.mode):
        return table.mode
    if table.shared:
        return f"{table.mode}-{HERE}"
    levels = {seat.level for seat in table.seats if seat.level}
    return f"{table.mode}-{levels.pop() if len(levels) == 1 else 'mixed'}"


def _counts(table: Table, seat: int, events: Sequence[Event], won: bool) -> bool:
    if table.shared:
        return False
    if table.date:
        return table.seats[seat].first_try
    if not MODES[table.mode].friends:
        return True
    if table.seats[seat].holders.ended_by_another:
        return False
    by_hand = [bool(event.request) for event in events if (event.kind, event.seat) == ("move", seat)]
    # A computer cannot win for the player, but walking away must not be cheaper than resigning.
    return any(by_hand) and (by_hand[-1] or not won)
