"""Counting words."""


def counted(count: int, noun: str) -> str:
    """A number with its noun: "1 card", "3 cards"."""
    return f"{count} {noun}{'' if count == 1 else 's'}"
