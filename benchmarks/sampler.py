"""How far the Monte Carlo bot of docs/bots.md, just as it is printed there, leads Medium."""

import argparse
import re
from pathlib import Path
from typing import Any

from benchmarks.levels import lead_of
from rummy500 import Rules
from rummy500.bots.arena.match import Match

GUIDE = Path(__file__).parents[1] / "docs" / "bots.md"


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
    print(f"{lead_of(match, args.hands, args.jobs)} points a hand over {args.hands} hands")


if __name__ == "__main__":
    main()
