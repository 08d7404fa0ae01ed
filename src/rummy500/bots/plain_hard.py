"""Hard in plain Python."""

from rummy500.bots.medium import Medium


class PlainHard(Medium):
    """Counts cards."""
