"""A deck's fingerprint: shown before a hand, checked after it."""

import hashlib
from random import Random

from rummy500.rules.model.cards import Cards


def new_salt(chance: Random) -> str:
    """128 random bits in hexadecimal, so that nobody can work out the deck from its fingerprint."""
    return chance.randbytes(16).hex()


def fingerprint(deck: Cards, salt: str) -> str:
    """The SHA-256 of the salt and the cards, top card first, joined by spaces."""
    return hashlib.sha256(" ".join((salt, *deck)).encode()).hexdigest()
