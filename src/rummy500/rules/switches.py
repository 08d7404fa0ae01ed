"""Where pickles of the first release look for `Rules`."""

from rummy500.rules.rule_set import Rules

__all__ = ["Rules"]
