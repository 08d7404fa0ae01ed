"""Weighs every choice of some shipped puzzles again, in fresh deals of the hidden cards."""

import argparse
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from statistics import median

from puzzling.finding import LEAD, every_choice, weighed
from rummy500.coach.choices import choice_of
from rummy500.coach.judge import Judge
from rummy500.puzzles.pack import Puzzle, puzzles

FRESH_SEED = 1000  # the pack was made with 0 to 4
WORLDS = (48, 320)


def lead_of(puzzle: Puzzle) -> tuple[float, float]:
    """Over the nearest choice that is not accepted, with its noise. A close one gets more deals."""
    game = puzzle.game()
    view = game.view(game.turn or 0)
    best, *equals = (choice_of(view, moves) for moves in puzzle.answers)
    right = [answer.outcome for answer in (best, *equals)]
    close = [each for each in every_choice(view) or () if each.outcome not in right]
    leads: dict[object, tuple[float, float]] = {}
    for worlds in WORLDS:
        values = weighed(Judge(seed=FRESH_SEED + worlds), view, best, close, worlds)
        leads |= {each.moves: (value.points, value.noise) for each, value in zip(close, values, strict=True)}
        close = [each for each in close if leads[each.moves][0] - leads[each.moves][1] < LEAD]
    return min(leads.values())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args()
    sample = random.Random(1).sample(list(puzzles().values()), args.count)
    with ProcessPoolExecutor(args.jobs) as pool:
        found = dict(zip(sample, pool.map(lead_of, sample), strict=True))
    short = {puzzle.seed: lead for puzzle, lead in found.items() if lead[0] < LEAD}
    for seed, (points, noise) in short.items():
        print(f"Puzzle {seed} leads by {points:.1f} ± {noise:.1f}")
    print(f"{len(found) - len(short)} of {len(found)} lead by {LEAD} points or more.")
    print(f"The median lead is {median(points for points, _ in found.values()):.1f}.")
    sys.exit(any(points + noise < LEAD for points, noise in short.values()))
