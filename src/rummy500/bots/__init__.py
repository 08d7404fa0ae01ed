"""Computer players. The public names are `make_bot`, `evaluate` and `Bot`; the submodules are private."""

from rummy500.bots.chance import whole_seed
from rummy500.bots.evaluation import evaluate
from rummy500.bots.levels import LEVELS, Bot

__all__ = ["Bot", "evaluate", "make_bot"]


def make_bot(level: str, seed: int | str = 0) -> Bot:
    """The computer player of a level, such as "medium"."""
    if not isinstance(level, str) or level not in LEVELS:
        raise ValueError(f"There is no level {level!r:.40}. Choose from {', '.join(LEVELS)}.")
    return LEVELS[level].make(whole_seed(seed), LEVELS[level].missed_calls)
