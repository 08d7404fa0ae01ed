"""The page's requests away from a live table, the same on every host. docs/protocol.md lists them."""

from rummy500.api import claims, games, past, practice, profile, saved_rules
from rummy500.api.routes import Call, File, Route, Router

__all__ = ["Call", "File", "Route", "find"]

find = Router(
    [*profile.ROUTES, *saved_rules.ROUTES, *games.ROUTES, *claims.ROUTES, *past.ROUTES, *practice.ROUTES]
).find
