"""Whether "Your level" names each of the six levels, or a neighbour, from thirty of its hands.

With --calibrate it measures the levels on other deals instead, and writes the figures that the coach goes by.
"""

import argparse
import json
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

from rummy500 import Game, Rules, coach
from rummy500.bots import make_bot
from rummy500.bots.levels import LEVELS
from rummy500.history import level
from rummy500.table.storage.findings import Findings, findings_of

SEATS = (2, 4, 6)
FED, DRAWS, AIM = 30, 1000, 0.9


def reviewed(name: str, players: int, seed: str, kept: Path | None) -> Findings:
    """One hand against Mediums. `kept` is a folder in which a run that is started again finds it."""
    file = kept and kept / f"{name} {players} {seed}.json"
    if file and file.exists():
        return Findings(*json.loads(file.read_text()))
    game = start = Game.new(Rules(), players, seed)
    seat, own, other, moves = (
        Random(seed).randrange(players),
        make_bot(name, seed),
        make_bot("medium", seed),
        [],
    )
    while game.turn is not None:
        moves.append((own if game.turn == seat else other).choose(game.view(game.turn)))
        game = game.play(moves[-1])
    steps = coach.reviewing_hand(start, moves, seat)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        found = findings_of(end.value)
    if file:
        file.write_text(json.dumps(found))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calibrate", action="store_true")
    parser.add_argument("--hands", type=int, default=60, help="of each level at each table")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--keep", type=Path, help="a folder for the reviews")
    args = parser.parse_args()
    deals = [
        (seats, f"{'rungs' if args.calibrate else 'fresh'} {n}") for n in range(args.hands) for seats in SEATS
    ]
    with ProcessPoolExecutor(args.jobs) as pool:
        jobs = {
            (name, deal): pool.submit(reviewed, name, *deal, args.keep) for deal in deals for name in LEVELS
        }
        hands = {name: [jobs[name, deal].result() for deal in deals] for name in LEVELS}
    if args.calibrate:
        Path(level.__file__).with_name(level.FILE).write_text(
            json.dumps(level.measured(hands), indent=1) + "\n"
        )
        return
    names, chance, worst = list(LEVELS), Random(1), 1.0
    print("| Fed | Named exactly | That or a neighbour | Within the stated doubt |\n|---|--:|--:|--:|")
    for rung, name in enumerate(names):
        said = [level.estimate(chance.choices(hands[name], k=FED)) for _ in range(DRAWS)]
        misses = [abs(names.index(each["level"]) - rung) for each in said]
        within = sum(names.index(each["lowest"]) <= rung <= names.index(each["highest"]) for each in said)
        near = sum(miss <= 1 for miss in misses) / DRAWS
        print(f"| {name} | {misses.count(0) / DRAWS:.0%} | {near:.0%} | {within / DRAWS:.0%} |")
        worst = min(worst, near)
    sys.exit("An aim was missed." if worst < AIM else 0)


if __name__ == "__main__":
    main()
