"""Prints how far one level leads another in each preset, as a Markdown table."""

import argparse

from rummy500 import Rules
from rummy500.bots.arena.match import Match, mean_and_interval
from rummy500.bots.arena.workers import played_deals
from rummy500.rules.model.rule_set import PRESETS


def lead_of(match: Match, hands: int, jobs: int) -> str:
    deals = played_deals(match, max(2, match.deals_for(hands)), jobs)
    mean, interval = mean_and_interval([deal.lead for deal in deals])
    return f"{mean:+.1f} ± {interval:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", nargs="?", default="medium")
    parser.add_argument("second", nargs="?", default="easy")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 6])
    parser.add_argument("--hands", type=int, default=1200)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    print(f"{args.first} against {args.second}, in points a hand over {args.hands} hands a cell\n")
    print("| Seats |", " | ".join(f"`{preset}`" for preset in PRESETS), "|")
    print("|---" * (1 + len(PRESETS)) + "|")
    for players in args.players:
        matches = [Match(args.first, args.second, Rules.preset(preset), players) for preset in PRESETS]
        leads = [lead_of(match, args.hands, args.jobs) for match in matches]
        print(f"| {players} |", " | ".join(leads), "|", flush=True)


if __name__ == "__main__":
    main()
