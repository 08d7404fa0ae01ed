"""What only a table of friends can ask for. Each request is safe to repeat."""

from rummy500.store import games
from rummy500.store.rows import ChatLine
from rummy500.tables import limits, log, seating
from rummy500.tables.live import LiveTable
from rummy500.tables.names import clean_chat, shown_names
from rummy500.tables.presence import host_of
from rummy500.tables.refusals import Refusal
from rummy500.tables.scene import Watcher


async def fill_seat(live: LiveTable, watcher: Watcher, number: int, level: str | None) -> None:
    async with live.acting(watcher) as seat:
        _check_host(live, seat)
        if number == seat:
            raise Refusal("illegal", "That seat is your own.")
        await live.change(lambda table: seating.refilled(table, number, level))


async def start(live: LiveTable, watcher: Watcher) -> None:
    async with live.acting(watcher) as seat:
        _check_host(live, seat)
        if live.hand is None:
            await live.commit_unless_beaten(log.deal_entry(live.table, None), seating.started)


async def stand_in(live: LiveTable, watcher: Watcher, number: int) -> None:
    async with live.acting(watcher, fresh=live.storage.database.shared) as seat:
        _check_host(live, seat)
        if live.table.status != "playing":
            raise Refusal("illegal", "A computer can stand in only during a game.")
        if live.presence[number : number + 1] != ("absent",):
            raise Refusal("illegal", "A computer can stand in only for a player who is absent.")
        await live.change(lambda table: table.with_seat(number, stand_in=True))


async def say(live: LiveTable, watcher: Watcher, request: str, text: str) -> None:
    async with live.acting(watcher) as seat:
        _check_friends(live)
        line = ChatLine(0, seat, shown_names(live.table.seats)[seat], clean_chat(text), request)
        await live.storage.run(games.say, live.table.id, line, limits.CHAT_LINES_KEPT)
        await live.catch_up()


def _check_friends(live: LiveTable) -> None:
    if live.table.mode != "friends":
        raise Refusal("illegal", "That is only for a table of friends.")


def _check_host(live: LiveTable, seat: int) -> None:
    _check_friends(live)
    if seat != host_of(live.table, live.presence):
        raise Refusal("not_host", "Only the host can do that.")
