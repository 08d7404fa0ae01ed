"""Brings the files of a backup, or one record, into a player's own."""

import datetime
import re
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256
from typing import Any

from rummy500.history import records, replays
from rummy500.history.backups import archives, restoring, sealing
from rummy500.rules.model.fingerprints import fingerprint
from rummy500.rules.records import Record, RecordError
from rummy500.rules.records.text import decoded
from rummy500.table import limits
from rummy500.table.modes.kinds import MODES
from rummy500.table.moment import Moment
from rummy500.table.refusals import Refusal, bad_record
from rummy500.table.state import Event, Json
from rummy500.table.storage.results import Day, has_moved
from rummy500.table.storage.store import Conflict, Store, WholeGame
from rummy500.text.sentences import Grouped, say

_Work = Generator[Callable[[], Any] | Json, Any, Any]  # as in `api/slices.py`

_PROBLEMS_NAMED = 3
_DAYS_AT_ONCE = 200
_COUNTS = (
    *("added", "resumed", "known", "unfinished", "running", "uncounted", "refused"),  # of games
    *("days", "settings", "rules", "rules_left_out", "pads", "pads_left_out", "puzzles"),
)


@dataclass
class Import:
    """Each game is stored whole or not at all, and a bad one stops no other."""

    store: Store
    player: str
    moment: Moment
    read_profile: Callable[[bytes], Callable[[], dict[str, int]]]  # gives the work that stores it
    replaced: list[str]  # it adds the games that gave way
    _counts: Counter[str] = field(default_factory=Counter)
    _problems: list[Json] = field(default_factory=list)
    _running: dict[str, str] = field(default_factory=dict)  # the player's unfinished games, by origin

    def of(self, members: Sequence[archives.Member]) -> _Work:
        games = yield partial(self.store.unfinished, self.player, limits.ARCHIVE_FILES)
        self._running = {game.table.origin or game.table.id: game.table.id for game in games}
        for place, member in enumerate(members):
            yield self._report() | {"progress": round(place / len(members), 3)}
            try:
                if member.name.lower() == archives.STREAK_FILE:
                    yield from self._streak(member.read())
                elif member.name.lower() == archives.PLAYER_FILE:
                    self._counts.update((yield self.read_profile(member.read())))
                else:
                    self._counts.update((yield from self._game(member, place)))
            except (RecordError, Refusal) as error:
                if not member.name:
                    raise
                refusal = error if isinstance(error, Refusal) else bad_record(error)
                self._counts["refused"] += 1
                self._problems.append({"file": replays.sendable(member.name[:100]), "cause": str(refusal)})
        return self._report()

    def _report(self) -> Json:
        return {name: self._counts[name] for name in _COUNTS} | {"problems": self._problems[:_PROBLEMS_NAMED]}

    def _game(self, member: archives.Member, place: int) -> Generator[Any, Any, list[str]]:
        goes_on = sealing.is_sealed(data := member.read())
        record = replays.read_upload(sealing.unsealed(data) if goes_on else data)
        origin, first = _origin_of(record, member.name), next(iter(record.hands), None)
        mark = fingerprint(first.deck, first.salt) if first and first.salt else ""
        if (yield partial(self.store.holds, self.player, origin, mark)):
            return ["known"]
        work = restoring.restored(record, self.player, origin, place, self.moment, goes_on)
        try:
            while True:
                next(work)
                yield b""
        except StopIteration as end:
            game: WholeGame | None = end.value
        if game is None:
            return ["unfinished"]
        # The first release let a resigned daily keep the streak, and what was earned then stands.
        result, is_old = game.result, "id" not in record.tags
        in_streak = bool(result and (result.keeps_streak or (result.tally.counts and is_old)))
        fates: list[str] = yield partial(self._keep, game, in_streak)
        if "resumed" in fates:
            self._running[origin] = game.table.id
        return fates

    def _keep(self, game: WholeGame, in_streak: bool) -> list[str]:
        """Of two copies of one game, the one that got further stays."""
        store, (table, events, result) = self.store, game
        seat, fates = table.seat_of(self.player) or 0, ["added" if result else "resumed"]
        replacing, days = [], []
        if (twin := self._running.get(str(table.origin))) and (here := store.news(twin, after=0)):
            if MODES[here.table.mode].friends:
                return ["running"]
            if here.table.status == "over" or (not result and _length(here.events) >= _length(events)):
                return ["known"]
            replacing.append(twin)
        if table.date and table.seats[seat].first_try:
            old = next(
                (day for day in store.days(self.player) if day.date == table.date), Day(table.date, "")
            )
            tried = store.news(old.game, after=0) if old.game not in replacing else None
            stands = bool(tried and has_moved(tried.table.seat_of(self.player) or 0, tried.events))
            days = [old._replace(game=old.game if stands else table.id, in_streak=in_streak or old.in_streak)]
            if stands and not (result or has_moved(seat, events)):
                return ["known"]
            if stands:
                table, fates = table.with_seat(seat, first_try=False), [*fates, "uncounted"]
                result = result and result._replace(tally=result.tally._replace(counts=False))
            elif tried:
                replacing.append(old.game)
        try:
            store.bring_in(self.player, [WholeGame(table, events, result)], days, replacing)
        except Conflict:
            return ["known"]
        self.replaced += replacing
        return fates

    def _streak(self, data: bytes) -> _Work:
        def keep(dates: list[str]) -> int:
            known = {day.date: day for day in self.store.days(self.player)}
            days = [day for date in dates if not (day := known.get(date) or Day(date, "")).in_streak]
            self.store.bring_in(self.player, [], [day._replace(in_streak=True) for day in days])
            return len(days)

        dates = set()
        for text in re.findall("[0-9]{4}-[0-9]{2}-[0-9]{2}", decoded(data)):
            with suppress(ValueError):
                dates.add(datetime.date.fromisoformat(text).isoformat())
        if len(dates) > limits.ARCHIVE_FILES:
            most = Grouped(limits.ARCHIVE_FILES)
            # Translators: "it" is a file, whose name stands above.
            raise Refusal("too_big", say("It lists over {most} days, which is the limit.", most=most))
        ordered = sorted(dates)
        for start in range(0, len(ordered), _DAYS_AT_ONCE):
            self._counts["days"] += yield partial(keep, ordered[start : start + _DAYS_AT_ONCE])


def _length(events: Sequence[Event]) -> int:
    return sum(1 + len(hand.moves) for hand in records.recorded_hands(events))


def _origin_of(record: Record, file_name: str) -> str:
    """The first release put the id in the file's name alone."""
    if re.fullmatch("[0-9A-Za-z]{1,40}", stated := record.tags.get("id", "")):
        return stated.lower()
    named = re.search(r"-([0-9a-f]{16})\b", file_name)
    return named[1] if named else sha256(replays.sendable(str(record)).encode()).hexdigest()[:16]
