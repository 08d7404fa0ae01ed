"""Playing again. Alone, that is a deal. Among friends it is a lobby, which deals once all have accepted."""

from contextlib import suppress
from dataclasses import replace

from rummy500.table import log, seating
from rummy500.table.changes import Change, Kind, Request
from rummy500.table.features.lobby import lobby
from rummy500.table.features.rematches.state import RematchAnswer
from rummy500.table.features.seat_requests import claims
from rummy500.table.features.seat_requests.state import Holders
from rummy500.table.modes.kinds import MODES
from rummy500.table.modes.new_tables import dealt, rematch_of
from rummy500.table.moment import Moment
from rummy500.table.names import shown_names
from rummy500.table.refusals import Refusal, no_table
from rummy500.table.state import Json, Seat, Table
from rummy500.table.storage.store import Conflict, Store
from rummy500.text.sentences import say

_MOST_FOLLOWED = 200


def rematch(request: Request) -> Change:
    """Offers one, or accepts the one that is on offer. If people have `gone`, it first says who."""
    old, number, moment = _finished(request), request.seat, request.moment
    people = [seat.player for seat in old.seats if seat.player]

    def deal_again(store: Store) -> Json:
        return {"table": store.create_rematch(old.id, *dealt(rematch_of(old, people, moment), moment))}

    def gather(store: Store) -> Json:
        own = replace(old.seats[number], occupant=old.occupant_of(number))
        reachable = {*store.reachable(people), str(own.player)}
        named = zip(old.seats, shown_names(old.seats), strict=True)
        gone = [name for seat, name in named if seat.player and seat.player not in reachable]
        if gone and "anyway" not in request.fields and _standing(store, old, number) in (None, "called_off"):
            return {"gone": gone}
        new = rematch_of(old, reachable, moment)
        game = store.create_rematch(old.id, _offered(old, new, number), None)
        _join(store, game, own, moment)
        store.change(old.id, lambda table: _answered(table, number, True, anew=game == new.id))
        return {"table": game}

    return Change(in_store=gather if request.scene.mode.friends else deal_again)


def accept(request: Request) -> Change:
    """At the rematch's own table."""
    table, own = request.scene.table, request.scene.table.seats[request.seat]
    if not own.rematch.invited:
        return Change()
    return Change(in_store=lambda store: _join(store, table.id, own, request.moment))


def decline(request: Request) -> Change:
    """At the finished table. At the rematch's own, to decline is to leave."""
    old, number, moment = _finished(request), request.seat, request.moment
    player = str(old.seats[number].player)

    def give_up_seat(table: Table) -> Table:
        if table.status == "playing" and table.seat_of(player) is not None:
            raise Refusal("started", say("The game has already started."))
        return lobby.leave(table, player, moment) if table.status == "lobby" else table

    def answer(store: Store) -> Json:
        if old.rematch:
            with suppress(Conflict):  # it has been deleted
                store.change(old.rematch, give_up_seat)
            store.change(old.id, lambda table: _answered(table, number, False))
        return {}

    return Change(in_store=answer)


def how_it_stands(request: Request) -> Change:
    """At the finished table, whose own row does not change when its rematch starts or closes."""
    old = _finished(request)
    return Change(in_store=lambda store: {"rematch": _standing(store, old, request.seat)})


def latest_for(store: Store, table: Table, player: str) -> Table:
    """A finished game's links lead on through its rematches, until the player has a seat or a claim."""
    for _ in range(_MOST_FOLLOWED):
        if table.seat_of(player) is not None or claims.lost_seat(table, player):
            break
        if (later := store.table(table.rematch) if table.rematch else None) is None:
            break
        table = later
    return table


def _standing(store: Store, old: Table, number: int) -> str | None:
    if not old.rematch:
        return None
    if (new := store.table(old.rematch)) is None or new.status == "over":
        return "called_off" if new is None or not new.hand_start else "played"
    if new.seat_of(str(old.seats[number].player)) is not None:
        return "open"
    return "open" if new.status == "lobby" and any(seat.open for seat in new.seats) else "without_you"


def _finished(request: Request) -> Table:
    table = request.scene.table
    if table.status != "over":
        raise Refusal("illegal", say("This game is not over yet."))
    if request.scene.hand is None:
        raise Refusal("illegal", say("This table closed before the game began."))
    if table.origin and MODES[table.mode].friends:
        raise Refusal("illegal", say("This game was imported. Start a new one from the home screen."))
    return table


def _offered(old: Table, new: Table, asker: int) -> Table:
    """Everyone moves up one seat, so the next player begins, and partners still sit opposite."""
    for number, seat in enumerate(new.seats):
        if seat.player:
            before = old.seats[number]
            new = new.with_seat(
                number,
                rematch=RematchAnswer(invited=number != asker),
                occupant=old.occupant_of(number),
                chat_read=before.chat_read,
                holders=Holders(claims.unanswered(before), before.holders.noted),
            )
    new = new.with_lobby(
        is_rematch=True, maker=old.lobby.maker, guests=old.lobby.guests, removed=old.lobby.removed
    )
    return lobby.reordered(new, [*range(1, len(new.seats)), 0])


def _answered(table: Table, number: int, wish: bool, anew: bool = False) -> Table:
    if anew:
        table = replace(table, seats=tuple(replace(seat, rematch=RematchAnswer()) for seat in table.seats))
    return table.with_seat(number, rematch=RematchAnswer(again=wish))


def _join(store: Store, game: str, own: Seat, moment: Moment) -> Json:
    player = str(own.player)

    def sit(table: Table) -> Table:
        if player in claims.rightful(table):
            table = claims.taken_back(table, player, moment)
        if table.seat_of(player) is None:
            if table.status != "lobby" or not any(seat.open for seat in table.seats):
                raise Refusal("started", say("The rematch has no seat left for you."))
            is_free = own.occupant is not None and table.seat_with(own.occupant) is None
            table = seating.with_guest(table, player, own.name, moment, own.occupant if is_free else None)
        number = table.seat_of(player) or 0
        return table.with_seat(
            number, rematch=RematchAnswer(), chat_read=max(own.chat_read, table.seats[number].chat_read)
        )

    try:
        table = store.change(game, sit)
    except Conflict:
        raise no_table() from None
    if table.status == "lobby" and not any(seat.untaken for seat in table.seats):
        with suppress(Conflict, Refusal):  # somebody else has dealt, or has left again
            store.change(game, seating.started, log.deal_entry(table, None, moment).event)
    return {}


REQUESTS = {
    "rematch": Kind(rematch, needs_latest=True, under_cover=True, rate="new_table"),
    "rematch_news": Kind(how_it_stands, rate="lookup"),
    "accept": Kind(accept),
    "decline": Kind(decline, needs_latest=True, rate="edit"),
}
