"""Brings the games of an archive, or one record, into a player's own."""

import datetime
import re
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from functools import partial
from hashlib import sha256
from typing import Any, Literal

from rummy500.history import archives, replays, restoring
from rummy500.rules.model.fingerprints import fingerprint
from rummy500.rules.records import Record, RecordError
from rummy500.rules.records.text import decoded
from rummy500.table import limits
from rummy500.table.moment import Moment
from rummy500.table.refusals import Refusal, bad_record
from rummy500.table.state import Json
from rummy500.table.storage.results import Day
from rummy500.table.storage.store import Conflict, Finished, Store
from rummy500.text.sentences import Grouped, say

_Step = Callable[[], Any] | float
_Fate = Literal["added", "known", "unfinished"]

_PROBLEMS_NAMED = 3
_DAYS_AT_ONCE = 200


def imported(
    store: Store, player: str, members: Sequence[archives.Member], moment: Moment
) -> Generator[_Step, Any, Json]:
    """Work for `api.slices`. Each game is stored whole or not at all, and a bad one stops no other."""
    fates: Counter[str] = Counter()
    problems = []
    for place, member in enumerate(members):
        yield (share := place / len(members))
        try:
            if member.name.lower() == archives.STREAK_FILE:
                yield from _streak(store, player, member.read())
            else:
                fates[(yield from _game(store, player, member, place, share, moment))] += 1
        except (RecordError, Refusal) as error:
            if not member.name:
                raise
            refusal = error if isinstance(error, Refusal) else bad_record(error)
            problems.append({"file": replays.sendable(member.name[:100]), "cause": str(refusal)})
    counts = {fate: fates[fate] for fate in ("added", "known", "unfinished")}
    return counts | {"refused": len(problems), "problems": problems[:_PROBLEMS_NAMED]}


def _game(
    store: Store, player: str, member: archives.Member, place: int, share: float, moment: Moment
) -> Generator[_Step, Any, _Fate]:
    record = replays.read_upload(member.read())
    origin, first = _origin_of(record, member.name), next(iter(record.hands), None)
    mark = fingerprint(first.deck, first.salt) if first and first.salt else ""
    if (yield partial(store.holds, player, origin, mark)):
        return "known"
    work = restoring.restored(record, player, origin, place, moment)
    try:
        while True:
            next(work)
            yield share
    except StopIteration as end:
        game: Finished | None = end.value
    if game is None:
        return "unfinished"
    # The first release let a resigned daily keep the streak, and what was earned then stands.
    in_streak = game.result.keeps_streak or (game.result.tally.counts and "id" not in record.tags)
    return "added" if (yield partial(_keep, store, game, in_streak)) else "known"


def _origin_of(record: Record, file_name: str) -> str:
    """The first release put the id in the file's name alone."""
    if re.fullmatch("[0-9A-Za-z]{1,40}", stated := record.tags.get("id", "")):
        return stated.lower()
    named = re.search(r"-([0-9a-f]{16})\b", file_name)
    return named[1] if named else sha256(replays.sendable(str(record)).encode()).hexdigest()[:16]


def _keep(store: Store, game: Finished, in_streak: bool) -> bool:
    """A first try that is here already stays the first, but either one keeps the streak."""
    table, events, result = game
    days = []
    if table.date and result.tally.counts:
        old = next((day for day in store.days(result.player) if day.date == table.date), None)
        first = old.game if old and store.news(old.game) else table.id
        days.append(Day(table.date, first, in_streak or bool(old and old.in_streak)))
        if first != table.id:
            table = table.with_seat(table.seat_of(result.player) or 0, first_try=False)
            result = result._replace(tally=result.tally._replace(counts=False))
    try:
        store.bring_in(result.player, [Finished(table, events, result)], days)
    except Conflict:
        return False
    return True


def _streak(store: Store, player: str, data: bytes) -> Generator[_Step, Any]:
    def keep(dates: list[str]) -> None:
        known = {day.date: day for day in store.days(player)}
        days = (known.get(date) or Day(date, "") for date in dates)
        store.bring_in(player, [], [day._replace(in_streak=True) for day in days if not day.in_streak])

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
        yield partial(keep, ordered[start : start + _DAYS_AT_ONCE])
