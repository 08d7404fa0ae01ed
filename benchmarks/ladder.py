"""Prints how far each level leads the one below, as a Markdown table. Fails if the order does not hold."""

import argparse
from itertools import pairwise

from rummy500 import Rules
from rummy500.bots.arena.match import Match, mean_and_interval
from rummy500.bots.arena.workers import played_deals
from rummy500.bots.levels import LEVELS

TABLES = (("standard", 2), ("jokers", 2), ("standard", 3), ("standard", 4))
STEP = (10, 30)  # points a hand, at the first table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=list(LEVELS), help="from the weakest")
    parser.add_argument("--hands", type=int, default=1200)
    parser.add_argument("--jobs", type=int, default=1)
    args, holds = parser.parse_args(), True
    print("| Step |", " | ".join(f"`{preset}`, {players} seats" for preset, players in TABLES), "|")
    print("|---" + "|--:" * len(TABLES) + "|")
    for lower, higher in pairwise(args.levels):
        print(f"| {LEVELS[higher].title} over {LEVELS[lower].title} |", end="", flush=True)
        for table in TABLES:
            match = Match(higher, lower, Rules.preset(table[0]), table[1])
            deals = played_deals(match, match.deals_for(args.hands), args.jobs)
            mean, interval = mean_and_interval([deal.lead for deal in deals])
            holds &= STEP[0] <= mean <= STEP[1] if table == TABLES[0] else mean > 0
            print(f" {mean:+.1f} ± {interval:.1f} |", end="", flush=True)
        print()
    raise SystemExit(not holds)


if __name__ == "__main__":
    main()
