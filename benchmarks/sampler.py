"""How far the Monte Carlo bot of docs/programming/bots.md, just as it is printed there, leads Medium."""

import argparse
import re
from pathlib import Path
from typing import Any

from rummy500 import Rules
from rummy500.bots.arena.match import Match
from rummy500.bots.arena.results import mean_and_interval
from rummy500.bots.arena.workers import played_deals

GUIDE = Path(__file__).parents[1] / "docs" / "programming" / "bots.md"


def guides_sampler() -> Any:
    (code,) = re.findall(r"`sampler.py`:\n\n```python\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL)
    names: dict[str, Any] = {}
    exec(code, names)
    return names["Sampler"]()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=240)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    # Not the arena's usual seed, whose first deals were used to choose between drafts of the bot.
    match = Match("benchmarks.sampler:guides_sampler", "medium", Rules(), 2, seed=1)
    deals = played_deals(match, max(2, match.deals_for(args.hands)), args.jobs)
    mean, interval = mean_and_interval([deal.lead for deal in deals])
    print(f"{mean:+.1f} ± {interval:.1f} points a hand over {args.hands} hands")


if __name__ == "__main__":
    main()
