"""Times Hard and a review on the hands that come in, one JSON line each. It runs in any checkout."""

import json
import sys
import time

from rummy500 import Game, Rules
from rummy500.bots import make_bot
from rummy500.coach import review


def measured(preset: str, players: int, seed: int, moves: list[str]) -> dict[str, object]:
    dealt = game = Game.new(Rules.preset(preset), players, seed)
    hard, turns, began = make_bot("hard", 1), 0, time.process_time()
    for move in moves:
        if game.turn == 0:
            hard.choose(game.view(0))
            turns += game.phase == "draw"
        game = game.play(move)
    played = time.process_time()
    review([(dealt, moves)], 1)
    return {"turns": turns, "play": played - began, "review": time.process_time() - played}


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(measured(*json.loads(line))), flush=True)
