"""Which notices a table of friends owes. They name people, and never a card.

A notice is marked on its seat before it is sent, so only one process sends it. One that falls due while its
player is looking is marked and dropped.
"""

from collections.abc import Iterator
from typing import NamedTuple

from rummy500.table.changes import Change, Kind, Request
from rummy500.table.features.lobby.lobby import check_friends
from rummy500.table.features.seat_requests import claims
from rummy500.table.names import shown_names
from rummy500.table.scene import Scene
from rummy500.table.state import Json, Table
from rummy500.text.sentences import Sentence, all_of, say


class Notice(NamedTuple):
    player: str
    text: Sentence
    table: str  # which a tap opens


def are_due(scene: Scene) -> bool:
    return scene.mode.friends and any(any(_news(scene, seat)) for seat in range(len(scene.table.seats)))


def marked(scene: Scene, table: Table) -> tuple[Table, list[Notice]]:
    """The table as it is stored now, with all that is due marked as told, and what to send."""
    scene, notices = scene._replace(table=table), []
    for number, (seat, presence) in enumerate(zip(table.seats, scene.presence, strict=False)):
        attention, latest = seat.attention, None
        for mark, text, opens in _news(scene, number):
            attention, latest = attention._replace(**mark), Notice(str(seat.player), text, opens)
        if latest:
            table = table.with_seat(number, attention=attention)
            notices += [latest] if presence != "connected" or attention.looks_away else []
    return table, notices


def look(request: Request) -> Change:
    check_friends(request)
    occupant, away = (
        request.scene.table.occupant_of(request.seat),
        request.fields.choice("away", (True, False)),
    )

    def note(table: Table) -> Table:
        if (seat := table.seat_with(occupant)) is None:
            return table
        return table.with_seat(seat, attention=table.seats[seat].attention._replace(looks_away=away))

    return Change(edit=note, trivial=True)


def _news(scene: Scene, number: int) -> Iterator[tuple[Json, Sentence, str]]:
    """Each with its mark and the table that it is about. The most urgent comes last."""
    table, hand, seat = scene.table, scene.hand, scene.table.seats[number]
    if not seat.player or table.origin:
        return
    told = seat.attention
    if table.rematch not in (None, told.told_rematch) and seat.rematch.again is None:
        askers = [at for at, other in enumerate(table.seats) if other.rematch.again]
        if askers:
            text = say("{name} wants a rematch.", name=shown_names(table.seats)[askers[0]])
            yield {"told_rematch": table.rematch}, text, str(table.rematch)
    if table.status == "playing" and not seat.resigned and hand:
        if not told.told_start:
            yield {"told_start": True}, say("Your game has started."), table.id
        is_turn = table.pace.days and hand.game.turn == number and not scene.level_at(number)
        if is_turn and hand.wait.number > told.told_turn:
            yield {"told_turn": hand.wait.number}, _your_turn(table, number), table.id
    asks = [ask.at for ask in claims.waiting_asks(table) if ask.occupant == table.occupant_of(number)]
    if asks and max(asks) > told.told_ask:
        text = say("Another browser asks for your seat. If that is not you, open the table.")
        yield {"told_ask": max(asks)}, text, table.id


def _your_turn(table: Table, number: int) -> Sentence:
    named = zip(table.seats, shown_names(table.seats), strict=True)
    others = [name for at, (seat, name) in enumerate(named) if seat.player and at != number]
    if not others:
        return say("It is your turn.")
    return say("It is your turn in the game with {names}.", names=all_of(others))


REQUESTS = {"look": Kind(look, rate="edit")}
