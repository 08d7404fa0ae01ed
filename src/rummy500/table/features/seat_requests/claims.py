"""Getting a seat back from a browser that is not the one that held it.

A newcomer asks, and another person at the table approves. The seat keeps every handover for good, and whoever
lost it to an approval can take it back from anyone who came after them. `Table.is_veiled` hides its cards.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial

from rummy500.table import limits, seating
from rummy500.table.changes import Change, Kind, Request
from rummy500.table.features.seat_requests.state import Ask, AskState, Handover
from rummy500.table.moment import Moment
from rummy500.table.names import shown_names
from rummy500.table.refusals import Refusal
from rummy500.table.scene import Scene
from rummy500.table.state import Json, Seat, Table
from rummy500.text.sentences import Sentence, say, spaced

_HOUR = 3600
_CODES = range(1000, 10000)
_USE_THE_LINK = say("If the game is yours, use “Play on another device” in the Settings of the old browser.")


def asked(
    table: Table,
    player: str,
    occupant: int,
    connected: Collection[str],
    gone: Collection[str],
    moment: Moment,
) -> Table:
    """With the player's ask for that person's seat. Asking again changes nothing.

    `gone` are those who have deleted the game, or have no browser any more.
    """
    if table.seat_of(player) is not None or _standing_loss(table, player):
        raise Refusal("seated", say("You have a seat at this table already."))
    if player in table.lobby.removed:
        raise seating.no_seat(table, player)
    if (number := table.seat_with(occupant)) is None:
        raise Refusal("stale", say("Nobody has that seat any more."))
    if why := why_not(table, number, connected, gone):
        raise Refusal("unclaimable", why)
    own = ask_of(table, player)
    if own and (own.occupant, own.state) == (occupant, "waiting"):
        return table
    table = _settled(table, [own] if own else [], "withdrawn")
    _check_limits(table, player, moment)
    code = moment.chance.choice([code for code in _CODES if all(ask.code != code for ask in table.asks)])
    recent = table.asks[-limits.ASKS_AN_HOUR :]
    kept = (ask for ask in table.asks if ask.state == "waiting" or ask in recent)
    return replace(table, asks=(*kept, Ask(code, player, occupant, moment.now)))


def why_not(
    table: Table, number: int, connected: Collection[str], gone: Collection[str] = ()
) -> Sentence | None:
    """Why nobody can ask for this person's seat just now."""
    seat = table.seats[number]
    if seat.done:
        return say("The game is over for this seat.")
    if seat.player in connected:
        return say("This seat is in use. Close the table in its browser first.")
    if not approvers(table, number).difference(gone):
        return spaced([say("There is nobody else at this table to approve."), _USE_THE_LINK])
    if sum(each.approved for each in seat.holders.handovers) >= limits.HANDOVERS_A_SEAT:
        return say("This seat has changed browser too often.")
    return None


def approvers(table: Table, number: int) -> set[str]:
    """Those who have resigned too, or the last person at a table would be locked out."""
    return {seat.player for at, seat in enumerate(table.seats) if seat.player and at != number}


def dismissed(table: Table, player: str) -> Table:
    """The player withdraws their ask, or needs no more telling. They can still take a lost seat back."""
    table = _settled(table, [ask for ask in table.asks if ask.player == player], "withdrawn")
    asks = tuple(ask._replace(dismissed=True) if ask.player == player else ask for ask in table.asks)
    for number, seat in enumerate(table.seats):
        seen = (
            each._replace(dismissed=True) if each.former == player else each
            for each in seat.holders.handovers
        )
        table = table.with_holders(number, handovers=tuple(seen))
    return replace(table, asks=asks)


def taken_back(table: Table, player: str, moment: Moment) -> Table:
    if table.seat_of(player) is not None:
        return table
    if (found := _standing_loss(table, player)) is None:
        raise Refusal("not_your_seat", say("This browser has no seat to take back at this table."))
    number, loss = found
    table = _made_good(table, number, loss)
    table = table.with_seat(number, name=loss.name).with_holders(
        number, ended_by_another=table.seats[number].done
    )
    return _handed_over(table, number, player, None, moment)


def answer(request: Request) -> Change:
    scene, seat, fields, moment, *_ = request
    code, approves = fields.count("code"), fields.choice("approve", (True, False))
    own, here = scene.table.seats[seat].player, connected_players(scene)

    def decide(table: Table) -> Table:
        ask = next((ask for ask in table.asks if ask.code == code), None)
        if ask and ask.state == ("approved" if approves else "refused"):
            return table
        if ask is None or ask not in waiting_asks(table) or (approver := table.seat_of(str(own))) is None:
            raise Refusal("answered", say("That request has been answered or withdrawn."))
        if not approves:
            return _settled(table, [ask], "refused")
        number = table.seat_with(ask.occupant) or 0
        if why := why_not(table, number, here | {str(own)}):
            raise Refusal("unclaimable", why)
        return _handed_over(_settled(table, [ask], "approved"), number, ask.player, approver, moment)

    return Change(edit=decide)


def note(request: Request) -> Change:
    """The player has been shown the handovers up to that one."""
    own, seen = str(request.scene.table.seats[request.seat].player), request.fields.count("number")

    def noted(table: Table) -> Table:
        if (number := table.seat_of(own)) is None:
            return table
        latest = min(seen, _last_number(table))  # or later ones would go unannounced
        return table.with_holders(number, noted=max(latest, table.seats[number].holders.noted))

    return Change(edit=noted, trivial=True)


def due(scene: Scene) -> Change | None:
    """An ask lapses when its seat is connected again, so that it cannot be approved later."""
    if not scene.table.asks:
        return None
    here = connected_players(scene)
    occupants = [
        scene.table.occupant_of(at) for at, seat in enumerate(scene.table.seats) if seat.player in here
    ]
    lapsed = [ask for ask in waiting_asks(scene.table) if ask.occupant in occupants]
    return Change(edit=partial(_settled, asks=lapsed, state="in_use")) if lapsed else None


def connected_players(scene: Scene) -> set[str]:
    seats = zip(scene.table.seats, scene.presence, strict=False)
    return {seat.player for seat, state in seats if seat.player and state == "connected"}


def message(table: Table) -> Json | None:
    """What everyone at the table is told. It names no player, only seats."""
    if not (table.asks or any(seat.holders.handovers for seat in table.seats)):
        return None
    asks = [{"code": ask.code, "seat": table.seat_with(ask.occupant)} for ask in waiting_asks(table)]
    told = (each for number in range(len(table.seats)) for each in history(table, number))
    return {"asks": asks, "handovers": sorted(told, key=lambda each: each["number"])}


def history(table: Table, number: int) -> Iterator[Json]:
    names = shown_names(table.seats)
    for each in table.seats[number].holders.handovers:
        # By the name that the approver has now, so that approving under somebody else's hides nothing.
        approver = None if each.approver is None else table.seat_with(each.approver)
        by = None if not each.approved else each.approver_name if approver is None else names[approver]
        yield {"number": each.number, "seat": number, "name": names[number], "by": by, "at": each.at}


def ask_of(table: Table, player: str) -> Ask | None:
    """The player's latest. One that can no longer be approved is shown as withdrawn."""
    ask = next((ask for ask in reversed(table.asks) if ask.player == player), None)
    is_void = ask and ask.state == "waiting" and ask not in waiting_asks(table)
    return ask._replace(state="withdrawn") if ask and is_void else ask


def lost_seat(table: Table, player: str) -> tuple[int, Handover] | None:
    """A seat that the player had: the one to take back, or else the last, until they need no more telling."""
    if found := _standing_loss(table, player):
        return found
    last = max(_losses(table, player), key=lambda loss: loss[1].number, default=None)
    return None if last is None or last[1].dismissed else last


def outsiders(table: Table) -> dict[str, bool]:
    """Whom the table concerns though they do not play there, and whether their home screen must say so.

    They asked for a seat, lost one, or have resigned and are the only ones who can approve.
    """
    losses = [each for seat in table.seats for each in seat.holders.handovers]
    told = {each.former for each in losses if not each.dismissed}
    told |= {ask.player for ask in table.asks if not ask.dismissed}
    if waiting_asks(table) and sum(bool(seat.player) and not seat.done for seat in table.seats) == 1:
        told |= {seat.player for seat in table.seats if seat.player and seat.done}
    everyone = told | {each.former for each in losses} | {ask.player for ask in table.asks}
    return {player: player in told and player not in table.lobby.removed for player in everyone}


def rightful(table: Table) -> set[str]:
    """Those who can take a seat back."""
    return {each.former for seat in table.seats for each in seat.holders.handovers if each.stands}


def unanswered(seat: Seat) -> tuple[Handover, ...]:
    """What a rematch inherits: the seat's handovers, until whoever lost it takes it back or agrees."""
    if not any(each.stands and not each.dismissed for each in seat.holders.handovers):
        return ()
    return tuple(
        each._replace(dismissed=each.dismissed or not each.stands) for each in seat.holders.handovers
    )


def with_player_renamed(table: Table, old: str, new: str) -> Table:
    """For when one player has become another. A seat that one of the two lost to the other is not lost."""
    for number, seat in enumerate(table.seats):
        moved = (each._replace(former=new) if each.former == old else each for each in seat.holders.handovers)
        table = table.with_holders(number, handovers=tuple(moved))
    asks = (ask._replace(player=new) if ask.player == old else ask for ask in table.asks)
    table = replace(table, asks=tuple(asks))
    if (found := _standing_loss(table, new)) and found[0] == table.seat_of(new):
        return dismissed(_made_good(table, *found), new)
    return table


def waiting_asks(table: Table) -> list[Ask]:
    def can_be_met(ask: Ask) -> bool:
        number, is_outside = table.seat_with(ask.occupant), table.seat_of(ask.player) is None
        return number is not None and not table.seats[number].done and is_outside

    waiting = (ask for ask in table.asks if ask.state == "waiting" and ask.player not in table.lobby.removed)
    return list(filter(can_be_met, waiting))


def _settled(table: Table, asks: list[Ask], state: AskState) -> Table:
    codes = {ask.code for ask in asks}
    settled = (
        ask._replace(state=state) if ask.code in codes and ask.state == "waiting" else ask
        for ask in table.asks
    )
    return replace(table, asks=tuple(settled))


def _check_limits(table: Table, player: str, moment: Moment) -> None:
    if len(waiting_asks(table)) >= limits.ASKS_WAITING:
        raise Refusal("too_fast", say("Too many requests are waiting at this table. Try again later."))
    recent = [ask for ask in table.asks if moment.now - ask.at < _HOUR]
    if len(recent) >= limits.ASKS_AN_HOUR or sum(ask.player == player for ask in recent) >= limits.OWN_ASKS:
        raise Refusal("too_fast", say("Seats at this table were asked for too often. Try again in an hour."))


def _losses(table: Table, player: str) -> Iterator[tuple[int, Handover]]:
    for number, seat in enumerate(table.seats):
        yield from ((number, each) for each in seat.holders.handovers if each.former == player)


def _standing_loss(table: Table, player: str) -> tuple[int, Handover] | None:
    return next((loss for loss in _losses(table, player) if loss[1].stands), None)


def _made_good(table: Table, number: int, loss: Handover) -> Table:
    """Whoever came after that loss has no claim left, or a rival's window could take the seat at will."""
    handovers = table.seats[number].holders.handovers
    earlier = (each._replace(stands=each.stands and each.number < loss.number) for each in handovers)
    return table.with_holders(number, handovers=tuple(earlier))


def _last_number(table: Table) -> int:
    return max(
        max([seat.holders.noted, *(each.number for each in seat.holders.handovers)]) for seat in table.seats
    )


def _handed_over(table: Table, number: int, player: str, approver: int | None, moment: Moment) -> Table:
    seat, table = table.seats[number], dismissed(table, player)
    handover = Handover(_last_number(table) + 1, moment.now, str(seat.player), seat.name)
    if approver is not None:
        name = shown_names(table.seats)[approver]
        handover = handover._replace(approver=table.occupant_of(approver), approver_name=name, stands=True)
    rivals = [ask for ask in table.asks if ask.occupant == table.occupant_of(number)]
    table = _settled(table, rivals, "in_use").with_seat(number, player=player, seen=moment.now, visits=())
    return table.with_holders(
        number,
        handovers=(*table.seats[number].holders.handovers, handover),
        noted=0,  # what another browser was shown does not count
        changed_in=table.hand_start,
    )


REQUESTS = {"answer": Kind(answer, needs_latest=True, rate="edit"), "noted": Kind(note, rate="edit")}
