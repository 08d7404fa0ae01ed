"""What a player can ask for in a game. Each request is safe to repeat."""

from collections.abc import Awaitable, Callable

from rummy500.rules.cards import Cards
from rummy500.rules.errors import MoveError
from rummy500.rules.game import board_of
from rummy500.rules.moves import Move
from rummy500.rules.view import View
from rummy500.store import games, players
from rummy500.store.database import Conflict
from rummy500.store.rows import Event, Table
from rummy500.tables import lesson, limits, log, modes, seating
from rummy500.tables.live import LiveTable
from rummy500.tables.refusals import Refusal, not_your_seat, stale
from rummy500.tables.scene import Watcher


async def move(live: LiveTable, watcher: Watcher, request: str, after: int, text: str) -> None:
    async def play(hand: log.Hand, seat: int) -> None:
        await live.commit(_checked_move(live.table, hand, text, request))

    await _once(live, watcher, request, after, play)


async def undo(live: LiveTable, watcher: Watcher, request: str, after: int) -> None:
    async def take_back(hand: log.Hand, seat: int) -> None:
        if why := why_no_undo(live.table, hand):
            raise Refusal("illegal", why)
        await live.commit(log.undo_entry(live.table, hand, seat, request))

    await _once(live, watcher, request, after, take_back)


def why_no_undo(table: Table, hand: log.Hand) -> str | None:
    if table.mode == "lesson":
        return lesson.next_step(board_of(hand.game)).text
    if not hand.earlier:
        return "There is nothing to take back. A draw from the stock and a discard are final."
    return "That is enough undoing for one turn." if hand.undos >= limits.UNDOS_A_TURN else None


async def next_hand(live: LiveTable, watcher: Watcher, hand_number: int) -> None:
    async with live.acting(watcher, fresh=live.storage.database.shared) as seat:
        if live.hand and hand_number < board_of(live.hand.game).hand_number:
            return
        board = board_of(_running(live).game)
        if hand_number != board.hand_number or not board.ending:
            raise Refusal("illegal", "This hand is not over yet.")
        if not live.is_dealing_due(also_ready=seat):
            await live.change(lambda table: table.with_seat(seat, ready_hand=hand_number), trivial=True)
        await live.deal_if_due(also_ready=seat if live.table.seats[seat].ready_hand != hand_number else None)


async def resign(live: LiveTable, watcher: Watcher, request: str) -> None:
    async with live.acting(watcher) as seat:
        while not live.table.seats[seat].done and watcher in live.watchers:
            if live.hand is None:
                return await live.change(lambda table: seating.left(table, seat))
            entry = log.resign_entry(live.table, live.hand, seat, request)
            await live.commit_unless_beaten(entry, lambda table: seating.resigned(table, seat))
    return None


async def arrange(live: LiveTable, watcher: Watcher, hand_number: int, cards: Cards) -> None:
    async with live.acting(watcher) as seat:
        if live.hand and hand_number == board_of(live.hand.game).hand_number:
            await live.change(
                lambda table: table.with_seat(seat, arranged_hand=hand_number, arranged=cards), trivial=True
            )


def own_view(live: LiveTable, watcher: Watcher) -> View:
    if (seat := live.watchers.get(watcher)) is None:
        raise not_your_seat()
    if live.hand is None:
        raise Refusal("illegal", "The game has not started yet.")
    return live.hand.game.view(seat)


def view_on_turn(live: LiveTable, watcher: Watcher) -> View:
    if (seat := live.watchers.get(watcher)) is None:
        raise not_your_seat()
    return _on_turn(live, seat).game.view(seat)


async def hint(live: LiveTable, watcher: Watcher) -> tuple[Move, str]:
    if not live.table.hints:
        raise Refusal("no_hints", "Hints are off at this table.")
    view, number = view_on_turn(live, watcher), live.number
    await live.warm_up()
    advice = await live.thinking.hint(view)
    async with live.acting(watcher) as seat:
        if live.number != number:
            raise stale()
        if not live.table.seats[seat].hinted:
            await live.change(lambda table: table.with_seat(seat, hinted=True))
    return advice


async def rematch(live: LiveTable, watcher: Watcher) -> str:
    async with live.acting(watcher, fresh=True):  # a private link may have passed a seat on
        if live.table.status != "over":
            raise Refusal("illegal", "This game is not over yet.")
        if live.hand is None:
            raise Refusal("illegal", "This table closed before the game began.")
        people = [seat.player for seat in live.table.seats if seat.player]
        table, first = dealt(modes.rematch_of(live.table, await live.storage.run(players.reachable, people)))
        await live.storage.run(games.create_rematch, live.table.id, table, first)
        await live.catch_up()
        return str(live.table.rematch)


def dealt(table: Table) -> tuple[Table, Event]:
    return seating.started(table), log.deal_entry(table, None).event


async def _once(
    live: LiveTable,
    watcher: Watcher,
    request: str,
    after: int,
    act: Callable[[log.Hand, int], Awaitable[None]],
) -> None:
    """Acts on the player's turn, unless this request has already made the event that follows `after`."""
    async with live.acting(watcher, fresh=after > live.number) as seat:
        if after == live.number:
            try:
                return await act(_on_turn(live, seat), seat)
            except Conflict:
                await live.catch_up()
        if await live.storage.run(games.request_at, live.table.id, after + 1) != (seat, request):
            raise stale()
    return None


def _checked_move(table: Table, hand: log.Hand, text: str, request: str) -> log.Entry:
    step = lesson.next_step(board_of(hand.game)) if table.mode == "lesson" else None
    try:
        entry = log.move_entry(table, hand, text, request)
    except MoveError as error:
        raise Refusal("lesson", step.text) if step else Refusal(error.code, str(error)) from None
    if step and entry.event.data["move"] != str(step.move):
        raise Refusal("lesson", step.text)
    return entry


def _running(live: LiveTable) -> log.Hand:
    if live.table.status == "over":
        raise Refusal("illegal", "The game is over.")
    if live.hand is None:
        raise Refusal("illegal", "The game has not started yet.")
    return live.hand


def _on_turn(live: LiveTable, seat: int) -> log.Hand:
    hand = _running(live)
    if live.table.seats[seat].resigned:
        raise Refusal("illegal", "You have resigned, so a computer plays this seat.")
    if hand.game.turn != seat:
        raise Refusal("illegal", "The hand is over." if hand.game.turn is None else "It is not your turn.")
    return hand
