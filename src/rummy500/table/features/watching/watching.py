"""Any player can share the link, and the host can revoke it. Each request is safe to repeat."""

from dataclasses import replace

from rummy500.table.changes import Change, Kind, Request
from rummy500.table.features.lobby.lobby import check_friends, check_host
from rummy500.table.moment import new_token
from rummy500.table.refusals import Refusal
from rummy500.table.state import Table
from rummy500.text.sentences import say


def share(request: Request) -> Change:
    """The link comes with the next message."""
    check_friends(request)
    return _relinked(request, None)


def revoke(request: Request) -> Change:
    """Everyone who watches by that link is sent away, and the table gets a new one."""
    check_host(request)
    return _relinked(request, request.fields.word("token"))


def _relinked(request: Request, old: str | None) -> Change:
    token = new_token(request.moment)

    def relink(table: Table) -> Table:
        if table.rematch:  # whose link is this one
            raise Refusal("finished", say("This game has finished, and its watch link leads to the rematch."))
        if table.watching.watch != old:
            return table
        return replace(table, watching=table.watching._replace(watch=token))

    return Change(edit=relink)


REQUESTS = {"watch": Kind(share, rate="edit"), "unwatch": Kind(revoke, rate="edit")}
