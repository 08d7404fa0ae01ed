"""The ladder: a player's record against each level, in that level's own mode."""

from collections.abc import Sequence

from rummy500.bots.levels import LEVELS
from rummy500.table.state import Json
from rummy500.table.storage.results import Tally
from rummy500.table.storage.store import Store


def next_opponent(store: Store, player: str) -> str:
    """The level above the strongest that the player has beaten. The top one stays."""
    levels = list(LEVELS)
    above = max(map(levels.index, store.kinds_won(player, levels)), default=-1) + 1
    return levels[min(above, len(levels) - 1)]


def rungs(games: Sequence[Tally]) -> dict[str, Json]:
    found: dict[str, Json] = {level: {"wins": 0, "losses": 0, "hinted_wins": 0} for level in LEVELS}
    for game in games:
        if game.counts and (rung := found.get(game.kind)):
            rung["wins" if game.won else "losses"] += 1
            rung["hinted_wins"] += game.won and game.hinted
    return found
