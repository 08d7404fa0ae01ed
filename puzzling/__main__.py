"""Writes the puzzle pack. The same kernel and coach give the same pack, on any number of cores."""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

from puzzling.finding import puzzle_from
from rummy500.coach.sentences import HABITS
from rummy500.puzzles import pack

_HANDS_A_ROUND = 100
_MOST_ALIKE = 0.1  # of the pack, with one theme and one grade
_MOST_OF_A_GRADE = 0.42


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--out", type=Path, default=Path(pack.__file__).with_name(pack.FILE))
    args, found, seed = parser.parse_args(), list[pack.Puzzle](), 0
    with ProcessPoolExecutor(args.jobs) as pool:
        while len(found) < args.count:
            kinds, grades = Counter(each[3:5] for each in found), Counter(each.grade for each in found)
            full = {
                (theme, grade)
                for theme in HABITS
                for grade in pack.GRADES
                if kinds[theme, grade] >= _MOST_ALIKE * args.count
                or grades[grade] >= _MOST_OF_A_GRADE * args.count
            }
            seeds = range(seed, seed := seed + _HANDS_A_ROUND)
            found += filter(None, pool.map(partial(puzzle_from, full=full), seeds, chunksize=5))
            # Shuffled, since the common themes fill up first, and the days go through the pack in order.
            mixed = Random(0).sample(found, len(found))
            args.out.write_text("".join(f"{each.line()}\n" for each in mixed), encoding="utf-8")
            print(f"{len(found)} puzzles from {seed} hands, by grade {sorted(grades.items())}", flush=True)
    print(
        *(f"{theme}: {count}" for theme, count in Counter(each.theme for each in found).most_common()),
        sep="\n",
    )


if __name__ == "__main__":
    main()
