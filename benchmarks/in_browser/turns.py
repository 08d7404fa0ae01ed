"""Runs unchanged in the site's worker and in the benchmark's own process."""

import json
import time

from rummy500 import Game, Rules
from rummy500.bots import make_bot


def hard_in_a_hand(seed: int) -> str:
    """Against Medium: Hard's moves, its turns, and the seconds that it thought."""
    game = Game.new(Rules.preset(("standard", "jokers")[seed % 2]), 2, seed)
    bots, moves, seconds = (make_bot("hard", seed), make_bot("medium", seed)), [], 0.0
    while (seat := game.turn) is not None:
        view, start = game.view(seat), time.perf_counter()
        move = bots[seat].choose(view)
        if seat == 0:
            seconds += time.perf_counter() - start
            moves.append(str(move))
        game = game.play(move)
    return json.dumps([moves, sum(move.startswith(("draw", "take")) for move in moves), seconds])
