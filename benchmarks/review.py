"""Reviews each level's own hands against Medium. A review that means something ranks them in order."""

import argparse
import time

from rummy500 import Game, Move, Rules
from rummy500.bots import make_bot
from rummy500.bots.arena.results import mean_and_interval
from rummy500.bots.levels import LEVELS
from rummy500.coach import review
from rummy500.rules.model.rule_set import PRESETS, SEATS


def moves_of(game: Game, level: str, seat: int) -> list[Move]:
    reviewed, others, moves = make_bot(level, 1), make_bot("medium", 1), []
    while game.turn is not None:
        moves.append((reviewed if game.turn == seat else others).choose(game.view(game.turn)))
        game = game.play(moves[-1])
    return moves


def row_for(level: str, rules: Rules, players: int, hands: int) -> str:
    reviews, seconds = [], 0.0
    for number in range(hands):
        dealt, seat = Game.new(rules, players, f"review/{number}"), number % players
        moves = moves_of(dealt, level, seat)
        began = time.process_time()
        reviews.append(review([(dealt, moves)], seat))
        seconds += time.process_time() - began
    columns = [
        [getattr(found, name) for found in reviews] for name in ("points_lost", "lead", "luck", "play")
    ]
    cells = ["{:.1f} ± {:.1f}".format(*mean_and_interval(column)) for column in columns]
    return f"| {level.title()} | {' | '.join(cells)} | {seconds / hands:.2f} s |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=PRESETS, default="standard")
    parser.add_argument("--players", type=int, choices=SEATS, default=2)
    parser.add_argument("--hands", type=int, default=150)
    args = parser.parse_args()
    print("| Level | Points lost | Lead | Luck | Lead less luck | Time |\n|---|--:|--:|--:|--:|--:|")
    for level in LEVELS:
        print(row_for(level, Rules.preset(args.rules), args.players, max(2, args.hands)), flush=True)


if __name__ == "__main__":
    main()
