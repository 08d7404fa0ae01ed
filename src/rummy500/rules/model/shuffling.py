"""Decks, and the two ways to shuffle one."""

import secrets
from hashlib import sha256

from rummy500.rules.model.cards import FACES, JOKER, MOST_CARDS, Cards
from rummy500.rules.model.rule_set import Rules, decks_for

_KEY_BYTES = 16  # so many that two cards never draw the same key
_PLACES = [b"%d" % place for place in range(MOST_CARDS)]


def fresh_deck(rules: Rules, players: int) -> Cards:
    """Ace to king of spades, hearts, diamonds and clubs, then jokers; twice over with two decks."""
    return (FACES + (JOKER,) * rules.jokers) * decks_for(rules, players)


def shuffled_deck(rules: Rules, players: int, seed: int | str | None = None, hand_number: int = 1) -> Cards:
    """Sorted by keys from the operating system's random source, unless there is a seed.

    A seed sorts the fresh deck by the SHA-256 of "seed/hand number/place", with places from 0. Unlike
    `random`, that is the same on every platform and Python version.
    """
    deck = fresh_deck(rules, players)
    if seed is None:
        noise = secrets.token_bytes(_KEY_BYTES * len(deck))
        keys = [noise[start : start + _KEY_BYTES] for start in range(0, len(noise), _KEY_BYTES)]
    else:
        prefix = f"{seed}/{hand_number}/".encode()
        keys = [sha256(prefix + place).digest() for place in _PLACES[: len(deck)]]
    return tuple([deck[place] for place in sorted(range(len(deck)), key=keys.__getitem__)])
