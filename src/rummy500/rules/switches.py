"""Where pickles of the first release look for `Rules`."""

from rummy500.rules.model.rule_set import Rules

__all__ = ["Rules"]
