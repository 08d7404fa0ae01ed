"""A match's result, with its doubt and with all that is needed to repeat it."""

import math
import statistics
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

from rummy500.bots.arena.match import LONGEST_GAME, Deal, Match
from rummy500.bots.kernel import files, running
from rummy500.rules.model.rule_set import spell_rules

# Student's t at 95% for one to four degrees of freedom, where the series in `_student` is too rough.
_FEW_DEALS = (12.706, 4.303, 3.182, 2.776)


def result_of(match: Match, deals: Sequence[Deal]) -> dict[str, Any]:
    count = len(deals) * match.hands_a_deal
    result: dict[str, Any] = {"a": match.first, "b": match.second, "rules": spell_rules(match.rules)}
    result |= {"players": match.players, "games" if match.whole_games else "hands": count, "seed": match.seed}
    if match.whole_games:
        wins, unfinished = sum(deal.wins for deal in deals), sum(deal.unfinished for deal in deals)
        result |= {"wins": wins, "win_rate": wins / count, "interval": win_interval(wins, count)}
        result["unfinished"] = unfinished
    else:
        result["points_per_hand"], result["ci95"] = mean_and_interval([deal.lead for deal in deals])
    weights = (
        files.read_sealed(files.WEIGHTS)[-files.HASH_BYTES :].hex()[:16] if running.available() else None
    )
    return result | {"version": version("rummy500"), "weights": weights}


def in_words(result: dict[str, Any]) -> str:
    if "games" in result:
        low, high = result["interval"]
        figure = f"won {result['wins']} of {result['games']} games, {result['win_rate']:.1%}"
        figure += f", with a 95% interval from {low:.1%} to {high:.1%}"
    else:
        doubt = "" if result["ci95"] is None else f" ± {result['ci95']:.1f}"
        figure = f"{result['points_per_hand']:+.1f}{doubt} points a hand over {result['hands']} hands"
    line = f"{result['a']} against {result['b']}: {figure} ({result['rules']}, {result['players']} seats)"
    if result.get("unfinished"):
        line += f". No winner after {LONGEST_GAME} hands: {result['unfinished']}"
    return line


def mean_and_interval(leads: Sequence[float]) -> tuple[float, float | None]:
    """The mean of the deals' leads, and the half-width of its 95% interval. One deal gives none."""
    mean, count = statistics.fmean(leads), len(leads)
    if count == 1:
        return mean, None
    return mean, _student(count - 1) * statistics.stdev(leads) / math.sqrt(count)


def win_interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for the share of wins, which holds near none and all too."""
    z = 1.96
    centre, half = wins + z**2 / 2, z * math.sqrt(wins * (games - wins) / games + z**2 / 4)
    return max(0.0, (centre - half) / (games + z**2)), min(1.0, (centre + half) / (games + z**2))


def _student(freedom: int) -> float:
    if freedom <= len(_FEW_DEALS):
        return _FEW_DEALS[freedom - 1]
    return 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3
