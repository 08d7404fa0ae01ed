"""What the stored reviews of a player's latest games add up to. docs/playing/progress.md says what counts."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from rummy500 import coach
from rummy500.bots.kernel.running import available
from rummy500.coach.sentences import HABITS
from rummy500.history import level
from rummy500.history.stats import GAMES_CHARTED, trend
from rummy500.table.state import Json
from rummy500.table.storage.findings import Findings
from rummy500.table.storage.results import Tally
from rummy500.table.storage.store import Store

GAMES_REVIEWED_UNASKED = 10  # so an imported past of thousands costs a phone no more than these
_GAMES_FOR_HABITS = 20
_HABITS_SHOWN = 3
_TIMES_FOR_A_HABIT = 2
_POSITIONS_A_HABIT = 12


class _Reviewed(NamedTuple):
    tally: Tally
    hands: list[Findings]
    lost: float


def coaching(store: Store, player: str, kind: str | None) -> Json:
    """A game counts once all the player's own hands of it have a review."""
    results, _ = store.results(player, kind, 0, GAMES_CHARTED)
    latest = [result.tally for result in results if result.tally.counts and result.tally.own_hands]
    found = store.findings(player, [tally.game for tally in latest])
    games = [_reviewed(tally, found.get(tally.game, [])) for tally in latest]
    whole = [game for game in games if _is_whole(game)]
    recent, unasked = whole[:_GAMES_FOR_HABITS], games[:GAMES_REVIEWED_UNASKED] if available() else []
    hands = [hand for game in recent for hand in game.hands]
    return {
        "waiting": [game.tally.game for game in unasked if not _is_whole(game)],
        "games": len(recent),
        "hands": len(hands),
        "lost_a_hand": _lost_a_hand(recent) if recent else None,
        "habits": _habits(recent),
        "level": _level(whole),
        "trend": trend(whole[::-1], _lost_a_hand, lambda game: game.tally),
    }


def _level(games: Sequence[_Reviewed]) -> Json:
    """A game in which a hint was asked for is left out whole."""
    hands = [hand for game in games if not game.tally.hinted for hand in game.hands][: level.MOST_HANDS]
    counts = {
        "hands": len(hands),
        "needed": level.FEWEST_HANDS,
        "hinted": sum(each.tally.hinted for each in games),
    }
    return counts | {"estimate": level.estimate(hands) if len(hands) >= level.FEWEST_HANDS else None}


def _reviewed(tally: Tally, stored: list[Findings]) -> _Reviewed:
    hands = [hand for hand in stored if hand.version == coach.VERSION]
    return _Reviewed(tally, hands, sum(lost for hand in hands for _, _, lost in hand.mistakes))


def _is_whole(game: _Reviewed) -> bool:
    return len(game.hands) >= game.tally.own_hands


def _lost_a_hand(games: Sequence[_Reviewed]) -> float:
    return round(sum(game.lost for game in games) / sum(len(game.hands) for game in games), 1)


def _habits(games: Sequence[_Reviewed]) -> list[Json]:
    """The costliest first, each with its positions: the latest game's first, and there the costliest."""
    positions: defaultdict[str, list[Json]] = defaultdict(list)
    for game in games:
        mistakes = [(hand.hand, mistake) for hand in game.hands for mistake in hand.mistakes]
        for hand, (move, habit, lost) in sorted(mistakes, key=lambda pair: -pair[1][-1]):
            positions[habit].append({"game": game.tally.game, "hand": hand, "move": move, "lost": lost})
    costs = {habit: sum(each["lost"] for each in own) for habit, own in positions.items()}
    repeated = [habit for habit, own in positions.items() if len(own) >= _TIMES_FOR_A_HABIT]
    return [
        {
            "habit": habit,
            "title": HABITS[habit],
            "times": len(positions[habit]),
            "lost": round(costs[habit], 1),
            "positions": positions[habit][:_POSITIONS_A_HABIT],
        }
        for habit in sorted(repeated, key=lambda habit: -costs[habit])[:_HABITS_SHOWN]
    ]
