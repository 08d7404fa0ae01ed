"""Counting words."""

from functools import lru_cache

from rummy500.text.sentences import Sentence, say_count


def cards(count: int) -> Sentence:
    return say_count("{count} card", "{count} cards", count=count)


@lru_cache(maxsize=256)
def points(count: int) -> Sentence:
    return say_count("{count} point", "{count} points", count=count)


def counted(count: int, noun: str) -> str:
    """For text that stays English, as in the terminal: "1 move", "3 moves"."""
    return f"{count} {noun}{'' if count == 1 else 's'}"
