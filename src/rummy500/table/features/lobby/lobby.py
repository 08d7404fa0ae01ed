"""A table of friends before its first deal: who sits where, and how it starts.

Each request is safe to repeat. An edit finds people by who they are, since seats can move until it runs.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from rummy500.bots.levels import LEVELS
from rummy500.rules.model.board import replaced
from rummy500.rules.model.rule_set import Rules, cards_dealt, check_seats, decks_for
from rummy500.table import log, seating
from rummy500.table.changes import Change, Kind, Request
from rummy500.table.features.pace import waiting
from rummy500.table.features.rematches.state import RematchAnswer
from rummy500.table.moment import Moment
from rummy500.table.names import computer_name, shown_names
from rummy500.table.refusals import Refusal, stale
from rummy500.table.scene import Scene
from rummy500.table.state import Edit, Json, Seat, Table
from rummy500.text.sentences import Sentence, say, say_count

_REQUESTS_REMEMBERED = 8


def check_friends(request: Request) -> None:
    if not request.scene.mode.friends:
        raise Refusal("illegal", say("That is only for a table of friends."))


def check_host(request: Request) -> None:
    check_friends(request)
    if request.seat != request.scene.host:
        raise Refusal("not_host", say("Only the host can do that."))


def message(scene: Scene) -> Json:
    lobby = scene.table.lobby
    return {
        "host": scene.host,
        "maker": lobby.maker,
        "is_rematch": lobby.is_rematch,
        "short_start": short_start(scene.table),
    }


def own_message(scene: Scene, seat: int) -> Json:
    table, is_open = scene.table, scene.table.status == "lobby"
    return {
        "invite": table.lobby.invite if is_open and seat == scene.host else None,
        "closes": is_open and closes_without(table, seat),
    }


def fill_seat(request: Request) -> Change:
    """With a computer, or with nobody. A guest who sat there stays out."""
    fields, seats = request.fields, request.scene.table.seats
    number, level = fields.count("seat"), fields.choice("level", (*LEVELS, None))
    check_host(request)
    if number == request.seat:
        raise Refusal("illegal", say("That seat is your own."))

    def fill(table: Table) -> Table:
        if number >= len(seats) or (number == table.lobby.maker and not table.seats[number].rematch.invited):
            raise Refusal("illegal", say("That seat cannot be changed."))
        seat = table.seats[number]
        # The host must not remove somebody else than the one whom their page showed.
        if "occupant" in fields and fields.count("occupant") != table.occupant_of(number):
            raise stale()
        if seat.player and not seat.rematch.invited:
            table = table.with_lobby(removed=(*table.lobby.removed, seat.player))
        return _refilled(table, number, level, request.moment)

    return _once(request, fill)


def swap_seats(request: Request) -> Change:
    first, second = request.fields.count("seat"), request.fields.count("other")
    check_host(request)
    order = list(range(len(request.scene.table.seats)))
    if max(first, second) >= len(order):
        raise Refusal("illegal", say("That seat cannot be changed."))
    order[first], order[second] = second, first
    return _once(request, partial(reordered, order=order))


def shuffle_seats(request: Request) -> Change:
    check_host(request)
    count = len(request.scene.table.seats)
    return _once(request, partial(reordered, order=request.moment.chance.sample(range(count), count)))


def start(request: Request) -> Change:
    """With `players`, the seats that nobody has taken go. With `level`, computers take them."""
    scene, _, fields, moment, *_ = request
    if not waiting.anyone_may_start(scene):
        check_host(request)
    if scene.hand:
        return Change()
    if scene.table.seats[request.seat].rematch.invited:
        raise Refusal("illegal", say("Join the rematch first."))
    level = fields.choice("level", (*LEVELS, None))
    players = fields.count("players") if "players" in fields else None

    def begun(table: Table) -> Table:
        seating.check_lobby(table)
        if level:
            for number in _untaken(table):
                table = _refilled(table, number, level, moment)
        elif players is not None:
            table = _without_untaken(table, players)
        return seating.started(table)

    return Change(log.deal_entry(begun(scene.table), None, moment), begun)


def leave(table: Table, player: str, moment: Moment) -> Table:
    if (number := table.seat_of(player)) is None:
        return table
    seating.check_lobby(table)
    if closes_without(table, number):
        return replace(seating.over(table, (), moment), resigned=number)
    declined = shown_names(table.seats)[number] if table.lobby.is_rematch else ""
    return _refilled(table, number, None, moment).with_seat(
        number, rematch=RematchAnswer(declined_by=declined)
    )


def closes_without(table: Table, number: int) -> bool:
    """A lobby is its maker's. A rematch is everyone's, so it closes when the last who accepted it goes."""
    if not table.lobby.is_rematch:
        return number == table.lobby.maker
    return not any(
        seat.player and not seat.rematch.invited for at, seat in enumerate(table.seats) if at != number
    )


def inviter(table: Table) -> int:
    """The maker, or else the first who has joined a rematch that the maker has not."""
    joined = [number for number, seat in enumerate(table.seats) if seat.player and not seat.rematch.invited]
    return table.lobby.maker if table.lobby.maker in joined else next(iter(joined), 0)


def reordered(table: Table, order: Sequence[int]) -> Table:
    """With those seats, in that order. All that belongs to a person goes with them."""
    seats = tuple(replace(table.seats[number], occupant=table.occupant_of(number)) for number in order)
    maker = order.index(table.lobby.maker) if table.lobby.maker in order else 0
    return _with_a_maker(replace(table, seats=seats, totals=(0,) * len(seats)).with_lobby(maker=maker))


def short_start(table: Table) -> Json | None:
    """What it would mean to start a lobby that is not full: with how many, or why not."""
    if table.status != "lobby" or not (untaken := _untaken(table)):
        return None
    players = len(table.seats) - len(untaken)
    if why := _why_not(table.rules, players):
        return {"players": None, "words": why}
    cards = say_count("{count} card", "{count} cards", count=cards_dealt(table.rules, players))
    words = (
        # Translators: {cards} is such as "7 cards". There are always two or more players.
        say("Without the empty seats, {players} play, with one deck and {cards} each.")
        if decks_for(table.rules, players) == 1
        else say("Without the empty seats, {players} play, with two decks and {cards} each.")
    )
    return {"players": players, "words": words.filled(players=players, cards=cards)}


def _why_not(rules: Rules, players: int) -> Sentence | None:
    try:
        check_seats(rules, players)
    except ValueError:
        return say("Partners needs four players.") if rules.partners else say("A game needs a second player.")
    return None


def _untaken(table: Table) -> list[int]:
    return [number for number, seat in enumerate(table.seats) if seat.untaken]


def _without_untaken(table: Table, players: int) -> Table:
    kept = [number for number, seat in enumerate(table.seats) if not seat.untaken]
    if why := _why_not(table.rules, len(kept)):
        raise Refusal("open_seats", why)
    if len(kept) != players:
        raise stale()
    return reordered(table, kept)


def _refilled(table: Table, number: int, level: str | None, moment: Moment) -> Table:
    others = replaced(table.seats, number, Seat())
    name = computer_name(level, others, moment.chance) if level else ""
    return _with_a_maker(replace(table, seats=replaced(table.seats, number, Seat(name, level=level))))


def _with_a_maker(table: Table) -> Table:
    return table if table.seats[table.lobby.maker].player else table.with_lobby(maker=inviter(table))


def _once(request: Request, edit: Edit) -> Change:
    """Two swaps undo each other, so the table remembers which requests it has carried out."""

    def unless_done(table: Table) -> Table:
        if request.id in table.lobby.reseated_by:
            return table
        seating.check_lobby(table)
        return edit(table).with_lobby(
            reseated_by=(*table.lobby.reseated_by, request.id)[-_REQUESTS_REMEMBERED:]
        )

    return Change(edit=unless_done)


REQUESTS = {
    "seat": Kind(fill_seat, rate="edit"),
    "swap": Kind(swap_seats, rate="edit"),
    "shuffle": Kind(shuffle_seats, rate="edit"),
    "start": Kind(start),
}
