"""What a player's past games add up to. docs/playing/progress.md says what counts."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import TypeVar

from rummy500.table.modes.kinds import MODES
from rummy500.table.names import shown_name
from rummy500.table.state import Json
from rummy500.table.storage.results import Result, Tally, kinds_of
from rummy500.table.storage.store import Store
from rummy500.text.sentences import say

_T = TypeVar("_T")

EVERY_KIND = "all"
GAMES_A_PAGE = 10
GAMES_CHARTED = 60
GAMES_AVERAGED = 10

KINDS = {EVERY_KIND: say("All games")} | {
    kind: title for mode in MODES for kind, title in kinds_of(mode).items()
}
_DAILY = next(name for name, mode in MODES.items() if mode.dated)


def statistics(games: Sequence[Tally]) -> list[Json]:
    """The figures over all games that count, then for each kind that has been played."""
    counted = [game for game in games if game.counts]
    by_kind: defaultdict[str, list[Tally]] = defaultdict(list, {EVERY_KIND: counted})
    for game in counted:
        by_kind[game.kind].append(game)
    return [{"kind": kind} | _figures(by_kind[kind]) for kind in KINDS if kind in by_kind]


def summary(result: Result) -> Json:
    tally = result.tally
    return {
        "id": tally.game,
        "kind": tally.kind,
        "date": result.date,
        "at": tally.at,
        "result": "won" if tally.won else "resigned" if result.resigned else "lost",
        "total": result.total,
        "against": result.against,
        "rivals": [shown_name(name) for name in result.rivals],
        "hands": len(result.scores),
        "own_hands": tally.own_hands,
        "hinted": tally.hinted,
        "counts": tally.counts,
        "standings": [(shown_name(name), *rest) for name, *rest in result.standings],
    }


def daily(store: Store, player: str, today: datetime.date) -> Json:
    """`today` is the date on the player's device."""
    days = store.days(player)
    tried = next((day for day in days if day.date == today.isoformat()), None)
    result = store.result(player, tried.game) if tried else None
    state = (
        "open" if not tried else "finished" if result else "begun" if store.news(tried.game) else "deleted"
    )
    kept = {datetime.date.fromisoformat(day.date).toordinal() for day in days if day.in_streak}
    # A streak lasts for as long as today can still add to it.
    last = today.toordinal() - (state in ("open", "begun") and today.toordinal() not in kept)
    runs = groupby(enumerate(sorted(kept)), key=lambda pair: pair[1] - pair[0])
    return {
        "state": state,
        "today": summary(result) | {"scores": result.scores} if result else None,
        "par": tried.par if tried else None,
        "streak": next(length for length in range(len(kept) + 1) if last - length not in kept),
        "best_streak": max((len(list(run)) for _, run in runs), default=0),
    }


def calendar(store: Store, player: str) -> list[Json]:
    tries, _ = store.results(player, _DAILY, 0, None)
    return sorted((summary(each) for each in tries if each.tally.counts), key=lambda day: day["date"])


def _figures(games: Sequence[Tally]) -> Json:
    runs = [len(list(run)) * won for won, run in groupby(game.won for game in games)]
    scored = [game for game in games if game.own_hands]
    best = max(scored, key=lambda game: game.best, default=None)
    return {
        "games": len(games),
        "wins": sum(runs),
        "hinted": sum(game.hinted for game in games),
        "streak": runs[-1] if runs else 0,
        "best_streak": max(runs, default=0),
        "hands": sum(game.own_hands for game in scored),
        "points_a_hand": _points_a_hand(scored) if scored else None,
        "best_hand": {"game": best.game, "hand": best.best_hand, "score": best.best} if best else None,
        "trend": trend(scored, _points_a_hand, lambda game: game),
    }


def _points_a_hand(games: Sequence[Tally]) -> float:
    return round(sum(game.points for game in games) / sum(game.own_hands for game in games), 1)


def trend(
    games: Sequence[_T], mean: Callable[[Sequence[_T]], float], tally: Callable[[_T], Tally]
) -> list[Json]:
    """A figure for each of the latest games, and over the ten games up to it once there are ten."""
    return [
        {
            "at": tally(game).at,
            "won": tally(game).won,
            "points": mean([game]),
            "average": mean(games[count - GAMES_AVERAGED : count]) if count >= GAMES_AVERAGED else None,
        }
        for count, game in list(enumerate(games, 1))[-GAMES_CHARTED:]
    ]
