"""The way into the core: a seat's request at a table becomes a `Change`, or a `Refusal`."""

from collections.abc import Callable

from rummy500.table.changes import Change, Request
from rummy500.table.features.calls import calling
from rummy500.table.features.lobby import friends, lobby
from rummy500.table.features.one_screen import one_screen
from rummy500.table.features.pace import stand_ins
from rummy500.table.features.practice import practice
from rummy500.table.features.rematches import rematches
from rummy500.table.features.seat_requests import claims
from rummy500.table.play import playing
from rummy500.table.refusals import unreadable
from rummy500.table.storage.store import Store

REQUESTS: dict[str, Callable[[Request], Change]] = {
    "move": playing.move,
    "wait": calling.wait,
    "undo": playing.undo,
    "next": playing.next_hand,
    "resign": playing.resign,
    "stakes": playing.stakes,
    "arrange": playing.arrange,
    "preview": playing.preview,
    "moves": playing.moves,
    "recap": playing.recap,
    "hint": playing.hint,
    "rematch": rematches.rematch,
    "accept": rematches.accept,
    "decline": rematches.decline,
    "grade": practice.grade,
    "play_on": practice.play_on,
    "seat": lobby.fill_seat,
    "swap": lobby.swap_seats,
    "shuffle": lobby.shuffle_seats,
    "start": lobby.start,
    "stand_in": stand_ins.stand_in,
    "back": stand_ins.back,
    "time": stand_ins.tell_time,
    "scores": playing.last_scores,
    "chat": friends.chat,
    "read": friends.read_chat,
    "answer": claims.answer,
    "noted": claims.note,
}


def decide(request: Request, line: str = "") -> Change:
    """If the store meets a `Conflict` with the change, the host catches up and asks again."""
    handle = REQUESTS.get(kind := request.fields.word("type"))
    if request.scene.table.shared and (change := one_screen.decide(request, line, handle)):
        return change
    if handle is None:
        raise unreadable("there is no such type")
    change = handle(request)
    return stand_ins.with_return(request, change) if kind in stand_ins.SIGNS_OF_LIFE else change


def was_granted(store: Store, request: Request) -> bool:
    """Whether a stale request is only a repeat of the one that made the next event."""
    if "after" not in request.fields:  # it was about the seats
        return False
    made_by = store.request_at(request.scene.table.id, request.fields.count("after") + 1)
    seats = range(len(request.scene.table.seats)) if request.scene.table.shared else [request.seat]
    return any(made_by == (seat, request.id) for seat in seats)
