"""The way into the core: a seat's request at a table becomes a `Change`, or a `Refusal`."""

from rummy500.table.changes import Change, Kind, Request
from rummy500.table.features.calls import calling
from rummy500.table.features.chat import chat
from rummy500.table.features.lobby import lobby
from rummy500.table.features.notices import notices
from rummy500.table.features.one_screen import one_screen
from rummy500.table.features.pace import idle_players
from rummy500.table.features.practice import practice
from rummy500.table.features.rematches import rematches
from rummy500.table.features.seat_requests import claims
from rummy500.table.features.watching import watching
from rummy500.table.fields import Fields
from rummy500.table.play import looking, playing
from rummy500.table.refusals import unreadable
from rummy500.table.storage.store import Store

_FEATURES = (calling, chat, lobby, notices, one_screen, idle_players, practice, rematches, claims, watching)
_OWNERS = (playing, looking, *_FEATURES)
_REQUESTS: dict[str, Kind] = {name: kind for owner in _OWNERS for name, kind in owner.REQUESTS.items()}


def kind_of(fields: Fields) -> Kind:
    if (kind := _REQUESTS.get(fields.word("type"))) is None:
        raise unreadable("there is no such type")
    return kind


def decide(request: Request) -> Change:
    """First whose request it is, then its handler, then what follows from having asked."""
    kind = kind_of(request.fields)
    if request.scene.table.shared:
        request = one_screen.for_whom(request, kind)
    change = kind.handle(request)
    return idle_players.with_return(request, change) if kind.shows_life else change


def was_granted(store: Store, request: Request) -> bool:
    """Whether a stale request is only a repeat of the one that made the next event."""
    table = request.scene.table
    news = store.news(table.id, request.fields.count("after")) if "after" in request.fields else None
    if not news or not news.events:
        return False
    event = news.events[0]
    return event.request == request.id and (table.shared or event.seat == request.seat)
