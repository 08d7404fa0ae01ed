"""What a player's past games add up to. docs/history.md says what counts."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from statistics import fmean

from rummy500.bots.levels import LEVELS
from rummy500.rules.rule_set import side_of
from rummy500.table.modes import MODES
from rummy500.table.names import shown_names
from rummy500.table.state import Json
from rummy500.table.store import FirstTry, Played

EVERY_KIND = "all"
GAMES_A_PAGE = 10
_GAMES_CHARTED = 60
_GAMES_AVERAGED = 10


def _kinds(mode: str) -> dict[str, str]:
    """A game of the player's own making goes by its computers' level."""
    if MODES[mode].setup or MODES[mode].friends:
        return {mode: MODES[mode].title}
    return {f"{mode}-{name}": f"Custom, {level.title}" for name, level in LEVELS.items()} | {
        f"{mode}-mixed": "Custom, mixed"
    }


KINDS = {EVERY_KIND: "All games"} | {kind: title for mode in MODES for kind, title in _kinds(mode).items()}


def kind_of(game: Played) -> str:
    if game.mode in KINDS:
        return game.mode
    levels = {seat.level for seat in game.seats if seat.level}
    return f"{game.mode}-{levels.pop() if len(levels) == 1 else 'mixed'}"


def counts(game: Played) -> bool:
    return game.first_try if game.date else not game.declined


def statistics(games: Sequence[Played]) -> list[Json]:
    """The figures over all games that count, then for each kind that has been played."""
    by_kind: defaultdict[str, list[Played]] = defaultdict(list)
    for game in filter(counts, games):
        by_kind[EVERY_KIND].append(game)
        by_kind[kind_of(game)].append(game)
    kinds = [kind for kind in KINDS if kind in by_kind or kind == EVERY_KIND]
    return [{"kind": kind} | _figures(by_kind[kind]) for kind in kinds]


def page(games: Sequence[Played], kind: str, skip: int) -> Json:
    """Some games of one kind, the latest first."""
    chosen = [game for game in reversed(games) if kind in (EVERY_KIND, kind_of(game))]
    return {"games": list(map(summary, chosen[skip : skip + GAMES_A_PAGE])), "count": len(chosen)}


def summary(game: Played) -> Json:
    own_side = side_of(game.rules, game.seat)
    rivals = [seat for seat in range(len(game.seats)) if side_of(game.rules, seat) != own_side]
    names = shown_names(game.seats)
    return {
        "id": game.id,
        "kind": kind_of(game),
        "date": game.date,
        "at": game.at,
        "result": "won" if game.won else "resigned" if game.resigned else "lost",
        "total": game.totals[game.seat],
        "against": max(game.totals[seat] for seat in rivals),
        "rivals": [names[seat] for seat in rivals],
        "hands": len(game.scores),
        "hinted": game.hinted,
        "counts": counts(game),
    }


def daily(first_tries: Sequence[Played], today: datetime.date, tried: FirstTry | None) -> Json:
    """`today` is the date on the player's device."""
    games = {datetime.date.fromisoformat(str(game.date)).toordinal(): game for game in first_tries}
    game = games.get(day := today.toordinal())
    # A streak lasts until today is over.
    last = day if game or (tried and tried.deleted) else day - 1
    streak = next(length for length in range(len(games) + 1) if last - length not in games)
    runs = groupby(enumerate(sorted(games)), key=lambda pair: pair[1] - pair[0])
    state = "finished" if game else "open" if tried is None else "deleted" if tried.deleted else "begun"
    return {
        "state": state,
        "today": summary(game) | {"scores": game.scores} if game else None,
        "streak": streak,
        "best_streak": max((len(list(run)) for _, run in runs), default=0),
    }


def calendar(first_tries: Sequence[Played]) -> list[Json]:
    return [summary(game) for game in sorted(first_tries, key=lambda game: str(game.date))]


def _figures(games: Sequence[Played]) -> Json:
    scores = _own_scores(games)
    runs = [len(list(run)) * won for won, run in groupby(game.won for game in games)]
    best = max(games, key=lambda game: max(_own_scores([game]), default=-(10**9)), default=None)
    return {
        "games": len(games),
        "wins": sum(game.won for game in games),
        "hinted": sum(game.hinted for game in games),
        "streak": runs[-1] if runs else 0,
        "best_streak": max(runs, default=0),
        "hands": len(scores),
        "points_a_hand": round(fmean(scores), 1) if scores else None,
        "best_hand": _best_hand(best) if best and scores else None,
        "trend": _trend([game for game in games if game.scores]),
    }


def _own_scores(games: Iterable[Played]) -> list[int]:
    return [hand[game.seat] for game in games for hand in game.scores]


def _best_hand(game: Played) -> Json:
    scores = _own_scores([game])
    return {"game": game.id, "hand": scores.index(max(scores)) + 1, "score": max(scores)}


def _trend(games: Sequence[Played]) -> list[Json]:
    """Points a hand in each of the latest games, and over the few games up to it."""
    return [
        {
            "at": games[index].at,
            "won": games[index].won,
            "points": round(fmean(_own_scores([games[index]])), 1),
            "average": round(fmean(_own_scores(games[max(0, index + 1 - _GAMES_AVERAGED) : index + 1])), 1),
        }
        for index in range(len(games))[-_GAMES_CHARTED:]
    ]
