"""The numbers that the kernel takes from the rules library. The stamp covers their values."""

from rummy500.rules.model.board import IDLE_ROUNDS
from rummy500.rules.model.melds import FULL_RUN, FULL_SET, SHORTEST

__all__ = ["FULL_RUN", "FULL_SET", "IDLE_ROUNDS", "SHORTEST"]
