"""Computer players. The public names are `make_bot` and `Bot`; the submodules are private."""

from numbers import Integral

from rummy500.bots.chance import roll
from rummy500.bots.levels import LEVELS, Bot

__all__ = ["Bot", "make_bot"]


def make_bot(level: str, seed: int | str = 0) -> Bot:
    """The computer player of a level, such as "medium"."""
    if not isinstance(level, str) or level not in LEVELS:
        raise ValueError(f"There is no level {level!r:.40}. Choose from {', '.join(LEVELS)}.")
    if not isinstance(seed, Integral | str):
        raise ValueError(f"A seed is a whole number or text, not {type(seed).__name__}.")
    return LEVELS[level].make(roll(seed) if isinstance(seed, str) else int(seed))
