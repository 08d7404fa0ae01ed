"""The time and the chance that a host gives the core."""

import time
from base64 import urlsafe_b64encode
from random import Random, SystemRandom
from typing import NamedTuple

CHANCE: Random = SystemRandom()  # all of every host's chance, so that tests can seed it


class Moment(NamedTuple):
    now: float  # Unix seconds
    chance: Random
    seed: int | None = None  # fixes the decks, as `Game.new` would


def new_token(moment: Moment) -> str:
    """The secret in a link."""
    return urlsafe_b64encode(moment.chance.randbytes(16)).decode().rstrip("=")


def this_moment(seed: int | None = None) -> Moment:
    """By the clock and the operating system's random source."""
    return Moment(time.time(), CHANCE, seed)
