"""Hard's mean turn and a review's time, beside another checkout's in the same positions.

Hard plays Medium, under each preset. The two sides take turns, by processor time.
"""

import argparse
import json
import subprocess
import sys
from itertools import cycle
from pathlib import Path
from typing import Any

from benchmarks import probe
from benchmarks.review import moves_of
from rummy500 import Game, Rules
from rummy500.rules.model.rule_set import PRESETS


def hands_to_probe(count: int, players: int) -> list[str]:
    return [
        json.dumps([preset, players, seed, list(map(str, moves_of(dealt, "hard", 0)))])
        for seed, preset in zip(range(count), cycle(PRESETS))
        if (dealt := Game.new(Rules.preset(preset), players, seed))
    ]


def ask(side: "subprocess.Popen[str]", hand: str) -> Any:
    assert side.stdin
    assert side.stdout
    print(hand, file=side.stdin, flush=True)
    return json.loads(side.stdout.readline())


def start(python: str | Path) -> "subprocess.Popen[str]":
    command = [str(python), "-P", probe.__file__]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="a checkout with its own .venv")
    parser.add_argument("--hands", type=int, default=30, help="at each table")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4, 8])
    args = parser.parse_args()
    print("| | Seats | Here | There |\n|---|--:|--:|--:|")
    with start(sys.executable) as here, start(args.other / ".venv/bin/python") as there:
        for players in args.players:
            hands = hands_to_probe(max(1, args.hands), players)
            # The first hand is asked twice, so that loading is not timed.
            _, *pairs = [(ask(here, hand), ask(there, hand)) for hand in (hands[0], *hands)]
            sides, turns = list(zip(*pairs, strict=True)), sum(ours["turns"] for ours, _ in pairs)
            for title, key, count in (
                ("Hard's mean turn", "play", turns),
                ("A hand's review", "review", len(hands)),
            ):
                new, old = (1000 * sum(hand[key] for hand in side) / count for side in sides)
                print(f"| {title} | {players} | {new:.0f} ms | {old:.0f} ms |", flush=True)


if __name__ == "__main__":
    main()
