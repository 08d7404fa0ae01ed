"""A table of friends, to a browser that has no seat there: it can ask for one, or take one back."""

from functools import partial

from rummy500.api.routes import Call, Route
from rummy500.table import claims, seating
from rummy500.table.modes import MODES
from rummy500.table.names import shown_names
from rummy500.table.refusals import checked_id, no_table, not_your_seat
from rummy500.table.state import Edit, Json, Table
from rummy500.table.store import Conflict, Unfinished

_REMATCHES_FOLLOWED = 200


def look(call: Call) -> Json:
    """By an invitation's `token` or a `table`'s id. A finished game's link leads on to its rematch."""
    fields, store, player = call.fields, call.store, call.player.id
    if "token" in fields:
        table = store.invited_to(fields.word("token"))
    else:
        table = store.table(checked_id(fields.word("table")))
    if table is None:
        raise no_table()
    for _ in range(_REMATCHES_FOLLOWED):
        if not table.rematch or table.seat_of(player) is not None or _own_part(table, player)["lost"]:
            break
        if (later := store.table(table.rematch)) is None:
            break
        table = later
    return _door(call, table)


def ask(call: Call) -> Json:
    voice = call.fields.count("voice")
    if (table := call.store.table(call.game)) is None:
        raise no_table()
    _check_open(table, call.player.id)
    call.admit(table)
    return _changed(
        call, lambda table: claims.asked(table, call.player.id, voice, call.connected(table), call.moment)
    )


def dismiss(call: Call) -> Json:
    return _changed(call, partial(claims.dismissed, player=call.player.id))


def take_back(call: Call) -> Json:
    return _changed(call, partial(claims.taken_back, player=call.player.id, moment=call.moment))


def notices(call: Call, unfinished: list[Unfinished]) -> list[Json]:
    """For the home screen: seats that the player lost or asked for, and asks that they can answer."""
    player, found = call.player.id, []
    for table in call.store.claimed(player):
        own = _own_part(table, player) if table.seat_of(player) is None else {}
        if lost := own.get("lost"):
            found.append({"table": table.id, "kind": "lost", "name": lost["name"]})
        if (ask := own.get("ask")) and ask["state"] in ("waiting", "refused", "in_use"):
            kind = "waiting" if ask["state"] == "waiting" else "refused"
            found.append({"table": table.id, "kind": kind, "name": ask["name"]})
    for table, *_ in unfinished:
        for ask in (claims.message(table) or {"asks": []})["asks"][:1]:
            found.append({"table": table.id, "kind": "asked", "name": shown_names(table.seats)[ask["seat"]]})
    return found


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
    if player in table.removed:
        raise seating.no_seat(table, player)
    return table


def _door(call: Call, table: Table) -> Json:
    """It holds no card, no total and no chat."""
    player = call.player.id
    if table.seat_of(player) is not None:
        return {"table": table.id, "seated": True}
    _check_open(table, player)
    names, connected = shown_names(table.seats), call.connected(table)
    people = [
        {"voice": table.voice_at(number), "name": name, "why": claims.why_not(table, number, connected)}
        for number, (seat, name) in enumerate(zip(table.seats, names, strict=True))
        if seat.player and not seat.done
    ]
    about = {"table": table.id, "seated": False, "people": people}
    return about | _own_part(table, player)


def _own_part(table: Table, player: str) -> Json:
    names, part = shown_names(table.seats), dict[str, object](ask=None, lost=None)
    ask = claims.ask_of(table, player)
    if ask and not ask.dismissed and (number := table.seat_with(ask.voice)) is not None:
        part["ask"] = {"code": ask.code, "name": names[number], "state": ask.state}
    if found := claims.loss_of(table, player):
        number, loss = found
        if loss.stands or not loss.dismissed:
            part["lost"] = {
                "name": names[number],
                "can_take_back": loss.stands,
                "done": table.seats[number].done,
                "handovers": list(claims.history(table, number)),
            }
    return part


ROUTES = [
    Route("POST", "claims/look", look),
    Route("POST", "tables/{game}/claim", ask),
    Route("DELETE", "tables/{game}/claim", dismiss),
    Route("POST", "tables/{game}/take-back", take_back),
]
