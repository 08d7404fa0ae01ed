"""The ladder: a player's record against each level. Any game whose computers are of one level counts."""

from collections.abc import Sequence

from rummy500.bots.levels import LEVELS
from rummy500.table.state import Json, Player
from rummy500.table.storage.results import LEVEL_OF_KIND, Tally
from rummy500.table.storage.store import Store


def beaten(store: Store, player: Player) -> list[str]:
    """The setting `beaten` has those whose games were deleted."""
    won = store.kinds_won(player.id, list(LEVEL_OF_KIND))
    return in_order(player.settings.get("beaten"), [LEVEL_OF_KIND[kind] for kind in won])


def in_order(*lists: object) -> list[str]:
    return [level for level in LEVELS if any(isinstance(each, list) and level in each for each in lists)]


def next_opponent(store: Store, player: Player) -> str:
    """The level above the strongest that the player has beaten. The top one stays."""
    levels = list(LEVELS)
    above = max(map(levels.index, beaten(store, player)), default=-1) + 1
    return levels[min(above, len(levels) - 1)]


def rungs(games: Sequence[Tally]) -> dict[str, Json]:
    found: dict[str, Json] = {level: {"wins": 0, "losses": 0, "hinted_wins": 0} for level in LEVELS}
    for game in games:
        if game.counts and (rung := found.get(LEVEL_OF_KIND.get(game.kind, ""))):
            rung["wins" if game.won else "losses"] += 1
            rung["hinted_wins"] += game.won and game.hinted
    return found
