"""Times random legal play by public names alone, for so many seconds a line. It runs in any checkout."""

import random
import sys
import time
from collections.abc import Callable

from rummy500 import Game, Rules

_CHANCE, _RULES = random.Random(1), Rules.preset("standard")


def hand() -> int:
    game, decisions = Game.new(_RULES, 2, _CHANCE.getrandbits(32)), 0
    while moves := game.legal_moves():
        game = game.play(_CHANCE.choice(moves))
        decisions += 1
    return decisions


def rate_of(player: Callable[[], int], seconds: float) -> float:
    decisions, began = 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        decisions += player()
    return decisions / spent


if __name__ == "__main__":
    for line in sys.stdin:
        print(rate_of(hand, float(line)), flush=True)
