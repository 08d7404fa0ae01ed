"""Decks, and the two ways to shuffle one."""

import random
from hashlib import sha256

from rummy500.rules.cards import FACES, JOKER, Cards
from rummy500.rules.switches import Rules, decks_for


def fresh_deck(rules: Rules, players: int) -> Cards:
    """Ace to king of spades, hearts, diamonds and clubs, then jokers; twice over with two decks."""
    return (FACES + (JOKER,) * rules.jokers) * decks_for(players)


def shuffled_deck(rules: Rules, players: int, seed: int | str | None = None, hand_number: int = 1) -> Cards:
    """Shuffled from the operating system's random source, unless there is a seed.

    A seed sorts the fresh deck by the SHA-256 of "seed/hand number/place", with places from 0. Unlike
    `random`, that is the same on every platform and Python version.
    """
    deck = fresh_deck(rules, players)
    if seed is None:
        return tuple(random.SystemRandom().sample(deck, len(deck)))
    prefix = f"{seed}/{hand_number}/".encode()
    keys = [sha256(b"%b%d" % (prefix, place)).digest() for place in range(len(deck))]
    return tuple([deck[place] for place in sorted(range(len(deck)), key=keys.__getitem__)])
