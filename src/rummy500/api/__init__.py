"""The page's requests away from a live table, the same on every host."""

from rummy500.api import backups, claims, games, past, practice, profile, puzzles, saved_rules, score_pads
from rummy500.api.routes import Call, File, Route, Router

__all__ = ["Call", "File", "Route", "find"]

_OWNERS = (profile, saved_rules, games, claims, backups, past, practice, puzzles, score_pads)
find = Router(route for owner in _OWNERS for route in owner.ROUTES).find
