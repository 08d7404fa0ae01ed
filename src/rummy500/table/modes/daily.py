"""The daily's decks and computer, the same everywhere. The docs give the method, so never change it."""

from rummy500.rules.model.cards import Cards
from rummy500.rules.model.rule_set import Rules
from rummy500.rules.model.shuffling import shuffled_deck

RULES = Rules(target=250)


def deck(date: str, hand_number: int) -> Cards:
    return shuffled_deck(RULES, 2, f"daily/{date}", hand_number)


def bot_seed(date: str) -> int:
    return int(date.replace("-", ""))
