"""A store for games against computers, on any mapping from text to JSON values."""

from collections.abc import Iterator, MutableMapping, Sequence
from dataclasses import asdict, replace
from typing import Any

from rummy500.table.modes import GUIDED
from rummy500.table.state import Edit, Event, Json, Player, Table, table_from
from rummy500.table.store import Conflict, FirstTry, News, Played, Unfinished


class MemoryStore:
    """It only gets, sets and deletes whole values, and a move touches two. The keys are:

    player/ID; open/PLAYER and past/PLAYER, lists of games; daily/PLAYER, each date's first try;
    game/ID; deals/ID, the numbers of its deals; hand/ID/NUMBER, the events from that deal on.
    """

    def __init__(self, values: MutableMapping[str, Any] | None = None) -> None:
        self._values = {} if values is None else values

    def player(self, player: str) -> Player:
        return Player(player, **self._values.get(f"player/{player}", {"name": "", "settings": {}}))

    def update_player(self, player: str, name: str | None, settings: Json) -> tuple[Player, list[str]]:
        old = self.player(player)
        self._values[f"player/{player}"] = {
            "name": old.name if name is None else name,
            "settings": old.settings | settings,
        }
        renamed = self._listed("open", player) if name and name != old.name else []
        for game in renamed:
            self.change(game, lambda table: table.with_seat(0, name=name))
        return self.player(player), renamed

    def reachable(self, ids: list[str]) -> list[str]:
        return ids

    def create(self, table: Table, first: Event | None) -> str:
        player = str(table.seats[0].player)
        if table.date:
            for other in self._tables("open", player):
                if other.date == table.date:
                    return other.id
            if table.date not in (tries := self._values.get(f"daily/{player}", {})):
                self._values[f"daily/{player}"] = tries | {table.date: table.id}
                table = table.with_seat(0, first_try=True)
        self._put(None, table)
        self.append([first] if first else [])
        return table.id

    def create_rematch(self, game: str, table: Table, first: Event) -> str:
        old = self._table(game)
        if old and old.rematch and (rematch := self._table(old.rematch)) and rematch.status == "playing":
            return rematch.id
        self.change(game, lambda old: replace(old, rematch=table.id))
        return self.create(table, first)

    def append(self, batch: Sequence[Event]) -> None:
        for event in batch:
            deals = self._values.get(f"deals/{event.game}", [])
            rows = self._values[f"hand/{event.game}/{deals[-1]}"] if deals else []
            if event.number != (deals[-1] + len(rows) if deals else 1):
                raise Conflict("That event's number is taken, or the game has been deleted.")
            if event.kind == "deal":
                deals, rows = [*deals, event.number], []
                self._values[f"deals/{event.game}"] = deals
            self._values[f"hand/{event.game}/{deals[-1]}"] = [*rows, list(event[2:])]

    def change(self, game: str, edit: Edit, event: Event | None = None, trivial: bool = False) -> Table:
        if (old := self._table(game)) is None:
            raise Conflict("The game has been deleted.")
        new = edit(old)
        self.append([event] if event else [])
        self._put(old, new)
        return new

    def news(self, game: str, after: int | None = None) -> News | None:
        if (table := self._table(game)) is None:
            return None
        return News(table, list(self._events(game, table.hand_start - 1 if after is None else after)), [])

    def request_at(self, game: str, number: int) -> tuple[int, str | None] | None:
        return next(((event.seat, event.request) for event in self._events(game, number - 1)), None)

    def outcomes(self, game: str, player: str) -> list[Json] | None:
        if (table := self._table(game)) is None or table.seat_of(player) is None:
            return None
        return [event.outcome for event in self._events(game, 0) if event.outcome]

    def unfinished(self, player: str, most: int) -> list[Unfinished]:
        found = []
        for table in self._tables("open", player):
            *_, last = self._events(table.id, table.hand_start - 1)
            found.append(Unfinished(table, 0, last.turn, last.at))
        return sorted(found, key=lambda game: -game.updated)[:most]

    def played(self, player: str, daily_only: bool = False) -> list[Played]:
        tables = (
            table for table in self._tables("past", player) if table.seats[0].first_try or not daily_only
        )
        return [self._played(table, player) for table in tables]

    def first_try(self, player: str, date: str) -> FirstTry | None:
        if (game := self._values.get(f"daily/{player}", {}).get(date)) is None:
            return None
        table = self._table(game)
        return FirstTry(not table or table.seats[0].done, not table)

    def forget(self, player: str, game: str | None = None) -> list[str]:
        past = self._listed("past", player)
        gone = [each for each in past if game in (None, each)]
        self._values[f"past/{player}"] = [each for each in past if game not in (None, each)]
        for each in gone:
            for deal in self._values.pop(f"deals/{each}"):
                del self._values[f"hand/{each}/{deal}"]
            del self._values[f"game/{each}"]
        return gone

    def _table(self, game: str) -> Table | None:
        if (row := self._values.get(f"game/{game}")) is None:
            return None
        return table_from(row, row["seats"])

    def _put(self, old: Table | None, new: Table) -> None:
        self._values[f"game/{new.id}"] = asdict(new)
        player, done = str(new.seats[0].player), new.seats[0].done
        if new.mode in GUIDED or (old and old.seats[0].done == done):
            return
        if old:
            self._values[f"open/{player}"] = [game for game in self._listed("open", player) if game != new.id]
        shelf = "past" if done else "open"
        self._values[f"{shelf}/{player}"] = [*self._listed(shelf, player), new.id]

    def _listed(self, shelf: str, player: str) -> list[str]:
        return list(self._values.get(f"{shelf}/{player}", []))

    def _tables(self, shelf: str, player: str) -> Iterator[Table]:
        return filter(None, map(self._table, self._listed(shelf, player)))

    def _events(self, game: str, after: int) -> Iterator[Event]:
        deals = self._values.get(f"deals/{game}", [])
        for deal in deals[max(0, sum(deal <= after + 1 for deal in deals) - 1) :]:
            for number, row in enumerate(self._values[f"hand/{game}/{deal}"], deal):
                if number > after:
                    yield Event(game, number, *row)

    def _played(self, table: Table, player: str) -> Played:
        own, scores = table.seats[0], [hand["scores"] for hand in self.outcomes(table.id, player) or ()]
        about = (table.id, table.mode, table.date, table.rules, 0, table.seats, 0 in table.winners)
        return Played(
            *about, own.resigned, own.hinted, own.first_try, table.finished or 0, table.totals, scores
        )
