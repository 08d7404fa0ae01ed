"""A deck's fingerprint: shown before a hand, checked after it."""

import hashlib
import secrets

from rummy500.rules.cards import Cards


def new_salt() -> str:
    """128 random bits in hexadecimal, so that nobody can work out the deck from its fingerprint."""
    return secrets.token_hex(16)


def fingerprint(deck: Cards, salt: str) -> str:
    """The SHA-256 of the salt and the cards, top card first, joined by spaces."""
    return hashlib.sha256(" ".join((salt, *deck)).encode()).hexdigest()
