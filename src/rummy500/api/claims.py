"""A table of friends, to a browser that has no seat there: it can ask for one, or take one back."""

from collections.abc import Collection, Iterator
from functools import partial

from rummy500.api.routes import Call, Route
from rummy500.table import seating
from rummy500.table.features.rematches import rematches
from rummy500.table.features.seat_requests import claims
from rummy500.table.modes.kinds import MODES
from rummy500.table.names import shown_names
from rummy500.table.refusals import checked_id, no_table, not_your_seat
from rummy500.table.state import Edit, Json, Table
from rummy500.table.storage.store import Conflict, Unfinished

_ASK_NOTICES = {"waiting": "waiting", "refused": "refused", "in_use": "refused"}


def look(call: Call) -> Json:
    """By an invitation's `token` or a `table`'s id. A finished game's link leads on to its rematch."""
    fields, store, player = call.fields, call.store, call.player.id
    if "token" in fields:
        table = store.invited_to(fields.word("token"))
    else:
        table = store.table(checked_id(fields.word("table")))
    if table is None:
        raise no_table()
    return _door(call, rematches.latest_for(store, table, player))


def ask(call: Call) -> Json:
    occupant = call.fields.count("occupant")
    if (table := call.store.table(call.game)) is None:
        raise no_table()
    _check_open(table, call.player.id)
    call.admit(table)
    call.woken.append(call.game)
    player, gone = call.player.id, _gone(call, table)
    return _changed(
        call, lambda table: claims.asked(table, player, occupant, call.connected(table), gone, call.moment)
    )


def dismiss(call: Call) -> Json:
    return _changed(call, partial(claims.dismissed, player=call.player.id))


def take_back(call: Call) -> Json:
    return _changed(call, partial(claims.taken_back, player=call.player.id, moment=call.moment))


def notices(call: Call, unfinished: list[Unfinished]) -> list[Json]:
    """For the home screen: seats that the player lost or asked for, and asks that they can answer."""
    tables = [*call.store.claimed(call.player.id), *(game.table for game in unfinished)]
    return [
        {"table": table.id, "kind": kind, "name": name}
        for table in {table.id: table for table in tables}.values()
        for kind, name in _notices_of(call, table)
    ]


def _notices_of(call: Call, table: Table) -> Iterator[tuple[str, str]]:
    player = call.player.id
    if table.seat_of(player) is not None:
        for ask in (claims.message(table) or {"asks": []})["asks"][:1]:
            yield "asked", shown_names(table.seats)[ask["seat"]]
        return
    if lost := _lost(table, player):
        yield "lost", lost["name"]
    if (own := _own_ask(table, player, _gone(call, table))) and own["state"] in _ASK_NOTICES:
        yield _ASK_NOTICES[own["state"]], own["name"]


def _changed(call: Call, edit: Edit) -> Json:
    call.changed.append(call.game)
    try:
        table = call.store.change(call.game, lambda table: edit(_check_open(table, call.player.id)))
    except Conflict:
        raise no_table() from None
    return _door(call, table)


def _check_open(table: Table, player: str) -> Table:
    if not MODES[table.mode].friends or table.origin:
        raise not_your_seat()
    if player in table.lobby.removed:
        raise seating.no_seat(table, player)
    return table


def _door(call: Call, table: Table) -> Json:
    """It holds no card, no total and no chat."""
    player = call.player.id
    if table.seat_of(player) is not None:
        return {"table": table.id, "seated": True}
    _check_open(table, player)
    names, why_not = shown_names(table.seats), partial(claims.why_not, table, connected=call.connected(table))
    gone = _gone(call, table)
    people = [
        {"occupant": table.occupant_of(number), "name": name, "why": why_not(number, gone=gone)}
        for number, (seat, name) in enumerate(zip(table.seats, names, strict=True))
        if seat.player and not seat.done
    ]
    own = {"ask": _own_ask(table, player, gone), "lost": _lost(table, player)}
    return {"table": table.id, "seated": False, "people": people} | own


def _gone(call: Call, table: Table) -> set[str]:
    """Who has deleted the game leaves a player in the seat whom no browser is."""
    done = [seat.player for seat in table.seats if seat.player and seat.done]
    return set(done).difference(call.store.reachable(done)) if done else set()


def _own_ask(table: Table, player: str, gone: Collection[str]) -> Json | None:
    ask = claims.ask_of(table, player)
    if ask is None or ask.dismissed or (number := table.seat_with(ask.occupant)) is None:
        return None
    is_hopeless = ask.state == "waiting" and not claims.approvers(table, number).difference(gone)
    state = "withdrawn" if is_hopeless else ask.state
    return {"code": ask.code, "name": shown_names(table.seats)[number], "state": state}


def _lost(table: Table, player: str) -> Json | None:
    if (found := claims.lost_seat(table, player)) is None:
        return None
    number, loss = found
    return {
        "name": shown_names(table.seats)[number],
        "can_take_back": loss.stands,
        "done": table.seats[number].done,
        "handovers": list(claims.history(table, number)),
    }


ROUTES = [
    Route("POST", "claims/look", look),
    Route("POST", "tables/{game}/claim", ask),
    Route("DELETE", "tables/{game}/claim", dismiss),
    Route("POST", "tables/{game}/take-back", take_back),
]
