"""The five of a day, and what follows. Progress is plain JSON, with an entry for each puzzle tried."""

import datetime
from collections.abc import Sequence
from itertools import groupby
from random import Random
from typing import Any, NamedTuple

from rummy500.puzzles.pack import Puzzle, puzzles

_GRADES_OF_A_DAY = (1, 1, 2, 2, 3)
_DAYS_AFTER_A_MISS, _DAYS_AFTER_A_RECOVERY = 2, 7
_HABIT_SHARE = 0.6  # of the further puzzles, for a player whose habits are known
_LAST_DAY = datetime.date.max.toordinal() + _DAYS_AFTER_A_RECOVERY

Progress = dict[str, list[int]]


class Entry(NamedTuple):
    day: int  # of the last answer that counted, as an ordinal
    right: int  # 1 if that answer was
    due: int  # the day on which it comes back, or 0


def entry_of(progress: Progress, puzzle: Puzzle) -> Entry | None:
    return Entry(*progress[key]) if (key := str(puzzle.seed)) in progress else None


def of_the_day(day: int) -> list[Puzzle]:
    """Each grade is gone through in the pack's order, so none comes again before all have come."""
    five = []
    for grade, same in groupby(_GRADES_OF_A_DAY):
        pool, count = [puzzle for puzzle in puzzles().values() if puzzle.grade == grade], len(list(same))
        five += [pool[(day * count + step) % len(pool)] for step in range(count)]
    return five


def is_open(progress: Progress, puzzle: Puzzle, day: int) -> bool:
    """For one of the day's five."""
    return (entry := entry_of(progress, puzzle)) is None or entry.day != day


def due(progress: Progress, day: int) -> list[Puzzle]:
    entries = ((entry_of(progress, puzzle), puzzle) for puzzle in puzzles().values())
    return [puzzle for _, puzzle in sorted(pair for pair in entries if pair[0] and 0 < pair[0].due <= day)]


def following(
    progress: Progress, day: int, theme: str | None, habits: Sequence[str], chance: Random
) -> Puzzle:
    """The day's own; then those that were missed; then new ones, which favour the player's habits."""
    waiting = [*(each for each in of_the_day(day) if is_open(progress, each, day)), *due(progress, day)]
    if first := next((puzzle for puzzle in waiting if theme in (None, puzzle.theme)), None):
        return first
    pool = [puzzle for puzzle in puzzles().values() if theme in (None, puzzle.theme)]
    coming = {puzzle.seed for later in range(1, 15) for puzzle in of_the_day(day + later)}
    pool = [each for each in pool if not entry_of(progress, each) and each.seed not in coming] or pool
    of_habits = [puzzle for puzzle in pool if puzzle.theme in habits]
    return chance.choice(of_habits if of_habits and chance.random() < _HABIT_SHARE else pool)


def answered(progress: Progress, puzzle: Puzzle, is_right: bool, day: int) -> Progress:
    """Only a day's first answer counts. One that was missed comes back until it is solved twice."""
    before = entry_of(progress, puzzle)
    if before and before.day >= day:
        return progress
    if not is_right:
        entry = Entry(day, 0, day + _DAYS_AFTER_A_MISS)
    elif before and not before.right:
        entry = Entry(day, 1, day + _DAYS_AFTER_A_RECOVERY)
    else:
        entry = Entry(day, 1, 0)
    return progress | {str(puzzle.seed): list(entry)}


def merged(own: Progress, theirs: Any) -> Progress:
    """With a backup's. The later answer to each puzzle stays, and what cannot be an entry is left out."""

    def is_entry(given: Any) -> bool:
        sized = isinstance(given, list) and len(given) == len(Entry._fields)
        return sized and all(type(part) is int and 0 <= part <= _LAST_DAY for part in given)

    names = set(map(str, puzzles()))
    given = theirs.items() if isinstance(theirs, dict) else ()
    return own | {
        name: entry
        for name, entry in given
        if name in names and is_entry(entry) and entry[0] > own.get(name, [0])[0]
    }
