"""Prints how far each level leads the one below, as a Markdown table. Fails if the order does not hold."""

import argparse
from itertools import pairwise, product

from rummy500 import Rules
from rummy500.bots.arena.match import Match
from rummy500.bots.arena.results import mean_and_interval
from rummy500.bots.arena.workers import played_deals
from rummy500.bots.levels import LEVELS
from rummy500.rules.model.rule_set import PRESETS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=list(LEVELS), help="from the weakest")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4, 6])
    parser.add_argument("--hands", type=int, default=1200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    args, holds = parser.parse_args(), True
    print("| Step | Seats |", " | ".join(f"`{preset}`" for preset in PRESETS), "|\n|---" + "|--:" * 4 + "|")
    for (lower, higher), players in product(pairwise(args.levels), args.players):
        print(f"| {LEVELS[higher].title} over {LEVELS[lower].title} | {players} |", end="", flush=True)
        for preset in PRESETS:
            match = Match(higher, lower, Rules.preset(preset), players, seed=args.seed)
            deals = played_deals(match, max(2, match.deals_for(args.hands)), args.jobs)
            mean, interval = mean_and_interval([deal.lead for deal in deals])
            holds &= mean > 0
            print(f" {mean:+.1f} ± {interval:.1f} |", end="", flush=True)
        print()
    raise SystemExit(not holds)


if __name__ == "__main__":
    main()
