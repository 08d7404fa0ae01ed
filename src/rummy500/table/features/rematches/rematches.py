"""Playing again. Alone, that is a deal. Among friends it is a lobby, which deals once all have accepted."""

from contextlib import suppress
from dataclasses import replace

from rummy500.table import log, seating
from rummy500.table.changes import Change, Request
from rummy500.table.features.lobby import lobby
from rummy500.table.features.seat_requests import claims
from rummy500.table.modes.new_tables import dealt, rematch_of
from rummy500.table.moment import Moment
from rummy500.table.refusals import Refusal, no_table
from rummy500.table.state import Json, Seat, Table
from rummy500.table.storage.store import Conflict, Store
from rummy500.text.sentences import say


def rematch(request: Request) -> Change:
    """Offers one, or accepts the one that is on offer."""
    old, number, moment = _finished(request), request.seat, request.moment
    people = [seat.player for seat in old.seats if seat.player]

    def deal_again(store: Store) -> Json:
        return {"table": store.create_rematch(old.id, *dealt(rematch_of(old, people, moment), moment))}

    def gather(store: Store) -> Json:
        own = replace(old.seats[number], voice=old.voice_at(number))
        new = rematch_of(old, {*store.reachable(people), str(own.player)}, moment)
        game = store.create_rematch(old.id, _offered(old, new, number), None)
        _join(store, game, own, moment)
        store.change(old.id, lambda table: _answered(table, number, True, anew=game == new.id))
        return {"table": game}

    return Change(errand=gather if request.scene.mode.friends else deal_again)


def accept(request: Request) -> Change:
    """At the rematch's own table."""
    table, own = request.scene.table, request.scene.table.seats[request.seat]
    if not own.invited:
        return Change()
    return Change(errand=lambda store: _join(store, table.id, own, request.moment))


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

    return Change(errand=answer)


def _finished(request: Request) -> Table:
    table = request.scene.table
    if table.status != "over":
        raise Refusal("illegal", say("This game is not over yet."))
    if request.scene.hand is None:
        raise Refusal("illegal", say("This table closed before the game began."))
    if table.origin:
        raise Refusal("illegal", say("This game was imported. Start a new one from the home screen."))
    return table


def _offered(old: Table, new: Table, asker: int) -> Table:
    """Everyone moves up one seat, so the next player begins, and partners still sit opposite."""
    for number, seat in enumerate(new.seats):
        if seat.player:
            before = old.seats[number]
            new = new.with_seat(
                number,
                invited=number != asker,
                voice=old.voice_at(number),
                chat_read=before.chat_read,
                handovers=claims.unanswered(before),
                noted=before.noted,
            )
    new = replace(new, is_rematch=True, maker=old.maker, guests=old.guests, removed=old.removed)
    return lobby.reordered(new, [*range(1, len(new.seats)), 0])


def _answered(table: Table, number: int, wish: bool, anew: bool = False) -> Table:
    if anew:
        table = replace(table, seats=tuple(replace(seat, again=None) for seat in table.seats))
    return table.with_seat(number, again=wish)


def _join(store: Store, game: str, own: Seat, moment: Moment) -> Json:
    player = str(own.player)

    def sit(table: Table) -> Table:
        if player in claims.rightful(table):
            table = claims.taken_back(table, player, moment)
        if table.seat_of(player) is None:
            if table.status != "lobby" or not any(seat.open for seat in table.seats):
                raise Refusal("started", say("The rematch has no seat left for you."))
            is_free = own.voice is not None and table.seat_with(own.voice) is None
            table = seating.with_guest(table, player, own.name, moment, own.voice if is_free else None)
        number = table.seat_of(player) or 0
        return table.with_seat(
            number, invited=False, chat_read=max(own.chat_read, table.seats[number].chat_read)
        )

    try:
        table = store.change(game, sit)
    except Conflict:
        raise no_table() from None
    if table.status == "lobby" and not any(seat.untaken for seat in table.seats):
        with suppress(Conflict, Refusal):  # somebody else has dealt, or has left again
            store.change(game, seating.started, log.deal_entry(table, None, moment).event)
    return {}
