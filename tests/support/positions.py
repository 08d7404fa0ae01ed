"""`python -m tests.support.positions` is `rummy500`, taught to load the positions that `stage` stores.

Its Hard and its coach think briefly. SERVER_SEED seeds its chance.
"""

from typing import Any

from rummy500 import Game, Rules
from rummy500.bots import hard
from rummy500.coach import judge, lines
from rummy500.table import log

# For tests of what is done with a move or a review. Those of their quality use the real budgets.
HASTE = [
    (hard, "_BUDGET", 2000),
    *((judge, name, 600) for name in ("_RACE", "_EACH_VALUE", "_EACH_STORY", "_EACH_WHOLE_STORY")),
    (lines, "_GUESSES", 2),
    (judge, "_FEWEST_FOR_STORIES", 6),
    (judge, "_FEWEST_FOR_VALUES", 12),
]

as_dealt = log.as_dealt


def _dealt_or_set_up(rules: Rules, number: int, data: dict[str, Any]) -> log.Hand:
    hand = as_dealt(rules, number, data)
    return hand._replace(game=Game.from_position(data["position"], rules)) if "position" in data else hand


log.as_dealt = _dealt_or_set_up


def hurry() -> None:
    for module, name, value in HASTE:
        setattr(module, name, value)


if __name__ == "__main__":
    import os
    import re
    from importlib import import_module
    from random import Random

    from rummy500.table import moment

    hurry()
    # Its notices go to the tests' own push service, and nowhere else.
    pushing = import_module("rummy500.hosts.server.notices.web_push")
    pushing.KNOWN_SERVICES = re.compile(r"http://127\.0\.0\.1:\d+/push/\d+")
    import_module("rummy500.hosts.server.notices.postman").RETRY_SECONDS = (0.05, 0.05)
    import_module("rummy500.hosts.server.tables.live").SETTLING_SECONDS = 0.15
    if seed := os.environ.get("SERVER_SEED"):
        moment.CHANCE = Random(seed)
    # By name, or the site's build would ship the command too.
    import_module("rummy500.cli").main()
