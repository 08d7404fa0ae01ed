"""Whom a player plays like: their mistakes for each decision, beside those of the six levels."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from math import sqrt

from rummy500.coach.sentences import HABITS
from rummy500.puzzles.pack import puzzles
from rummy500.table.state import Json
from rummy500.table.storage.findings import Findings

FILE = "levels.json"  # `python -m benchmarks.levels --calibrate` writes it
FEWEST_HANDS, MOST_HANDS = 10, 60
_DOUBT = 1.65  # standard errors, for nine times in ten


def estimate(hands: Sequence[Findings]) -> Json:
    """The level, the range that chance allows, and the habit that most sets it apart from the next."""
    rungs, cost = _rungs(), sum(map(_cost, hands))
    expected = {
        name: sum(hand.decisions * rung["cost"][_table_of(hand)] for hand in hands)
        for name, rung in rungs.items()
    }
    rate = cost / max(1, sum(hand.decisions for hand in hands))
    doubt = _DOUBT * sqrt(sum((_cost(hand) - rate * hand.decisions) ** 2 for hand in hands))

    def nearest(total: float) -> str:
        return min(expected, key=lambda name: abs(sqrt(expected[name]) - sqrt(max(0, total))))

    names, level = list(rungs), nearest(cost)
    following = names[min(names.index(level) + 1, len(names) - 1)]
    theirs = {habit: share * expected[following] for habit, share in rungs[following]["habits"].items()}
    excess = {habit: own - theirs.get(habit, 0) for habit, own in _by_habit(hands).items()}
    habit = max(excess, key=excess.__getitem__, default=None)
    is_told = habit and following != level and excess[habit] > 0
    return {
        "level": level,
        "lowest": nearest(cost + doubt),
        "highest": nearest(cost - doubt),
        "next": {"level": following, "habit": habit, "title": HABITS[str(habit)]} if is_told else None,
        "has_puzzles": any(puzzle.theme == habit for puzzle in puzzles().values()),
    }


def measured(hands: Mapping[str, Sequence[Findings]]) -> Json:
    """The file's content, from each level's hands."""

    def rung(own: Sequence[Findings]) -> Json:
        tables = {table: [hand for hand in own if _table_of(hand) == table] for table in map(_table_of, own)}
        habits = _by_habit(own)
        return {
            "cost": {
                table: round(sum(map(_cost, at)) / sum(hand.decisions for hand in at), 4)
                for table, at in tables.items()
            },
            "habits": {habit: round(cost / habits.total(), 3) for habit, cost in habits.most_common()},
        }

    return {name: rung(own) for name, own in hands.items()}


@cache
def _rungs() -> Json:
    return dict(json.loads(files(__package__).joinpath(FILE).read_bytes()))


def _table_of(hand: Findings) -> str:
    return "two" if hand.players == 2 else "few" if hand.players <= 4 else "many"


def _weight(points: float) -> int:
    """One missed pile can cost more than ten hands of small slips, and would drown them."""
    return round(10 * sqrt(points))


def _cost(hand: Findings) -> float:
    return sum(_weight(points) for _, _, points in hand.mistakes)


def _by_habit(hands: Sequence[Findings]) -> Counter[str]:
    costs: Counter[str] = Counter()
    for hand in hands:
        for _, habit, points in hand.mistakes:
            costs[habit] += _weight(points)
    return costs
