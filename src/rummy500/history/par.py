"""The daily's par: what Hard scores in the player's seat, with the same deals and the same opponent."""

from collections.abc import Generator
from functools import lru_cache

from rummy500.bots import make_bot
from rummy500.rules.model.game import board_of, deal
from rummy500.table.modes import daily
from rummy500.table.modes.kinds import DAILY_LEVEL
from rummy500.table.state import Json
from rummy500.table.storage.store import Store

_LEVEL = "hard"


def par_of(date: str) -> Generator[float, None, Json]:
    """Yields the share that is done, after each move."""
    if not (known := _known(date)):
        known.update((yield from _played(date)))
    return known


def keep(store: Store, player: str, date: str, par: Json) -> None:
    store.bring_in(player, [], [day._replace(par=par) for day in store.days(player) if day.date == date])


def _played(date: str) -> Generator[float, None, Json]:
    bots = [make_bot(level, daily.bot_seed(date)) for level in (_LEVEL, DAILY_LEVEL)]
    totals: tuple[int, ...] = (0, 0)
    hands, playoff = 0, False
    while True:
        hands += 1
        game = deal(daily.RULES, daily.deck(date, hands), totals, hands, playoff)
        while (turn := game.turn) is not None:
            game = game.play(bots[turn].choose(game.view(turn)))
            yield min(1.0, max(0, *totals) / daily.RULES.target)
        board = board_of(game)
        totals, playoff = board.totals, board.playoff
        if board.winners:
            return {"won": 0 in board.winners, "total": totals[0], "against": totals[1], "hands": hands}


@lru_cache(maxsize=8)
def _known(date: str) -> Json:
    """Where a date's par is kept for a server's other players."""
    return {}
