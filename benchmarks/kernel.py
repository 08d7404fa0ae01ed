"""Hard's moves, its mean turn and a review's time, beside another checkout's in the same positions.

Hard plays Medium, under each preset at two to four seats. The two sides take turns, by processor time.
"""

import argparse
import json
import subprocess
import sys
from itertools import cycle, product
from operator import eq
from pathlib import Path
from typing import Any

from benchmarks import probe
from benchmarks.review import moves_of
from rummy500 import Game, Rules
from rummy500.bots.kernel.scope import SEATS
from rummy500.rules.model.rule_set import PRESETS


def hands_to_probe(count: int) -> list[str]:
    return [
        json.dumps([preset, players, seed, list(map(str, moves_of(dealt, "hard", 0)))])
        for seed, (players, preset) in zip(range(count), cycle(product(SEATS, PRESETS)))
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
    parser.add_argument("--hands", type=int, default=90)
    args = parser.parse_args()
    hands = hands_to_probe(max(1, args.hands))
    with start(sys.executable) as here, start(args.other / ".venv/bin/python") as there:
        # The first hand is asked twice, so that loading is not timed.
        _, *pairs = [(ask(here, hand), ask(there, hand)) for hand in (hands[0], *hands)]
    ours, theirs = zip(*pairs, strict=True)
    same = [agree for one, other in pairs for agree in map(eq, one["chosen"], other["chosen"])]
    print(f"{sum(same)} of {len(same)} moves agree\n\n| | Here | There | Ratio |\n|---|--:|--:|--:|")
    turns = sum(hand["turns"] for hand in ours)
    for title, key, count in (
        ("Hard's mean turn", "play", turns),
        ("Review of a hand", "review", len(hands)),
    ):
        new, old = (1000 * sum(hand[key] for hand in side) / count for side in (ours, theirs))
        print(f"| {title} | {new:.1f} ms | {old:.1f} ms | {new / old:.2f} |")


if __name__ == "__main__":
    main()
