"""A store for games against computers, on any mapping from text to JSON values."""

from collections import Counter
from collections.abc import Iterator, MutableMapping, Sequence
from dataclasses import asdict, replace
from itertools import pairwise
from typing import Any

from rummy500.coach import HandReview
from rummy500.table.features.seat_requests.claims import outsiders
from rummy500.table.modes.kinds import MODES
from rummy500.table.state import Edit, Event, Json, Player, Table, table_from
from rummy500.table.storage.findings import Findings, findings_of
from rummy500.table.storage.results import Day, Result, Tally, results_due, results_void
from rummy500.table.storage.store import Conflict, Finished, News, Unfinished

_TALLIES_A_SHELF = 50


class MemoryStore:
    """It only gets, sets and deletes whole values, and a move touches two. The keys are:

    player/ID; open/PLAYER, a list of games; daily/PLAYER, each date's `Day`; wins/PLAYER, by kind;
    invite/TOKEN, a game; claimed/PLAYER, a list of games;
    game/ID; deals/ID, the numbers of its deals; hand/ID/NUMBER, the events from that deal on;
    practice/PLAYER, a game; review/ID/HAND; findings/ID, the `Findings` of each hand that has a review;
    result/PLAYER/ID; held/PLAYER/MARK, the game with that origin or fingerprint;
    shelves/PLAYER, how many there are of tallies/PLAYER/NUMBER, so that no value grows with the past.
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
        tables = self._open_tables(player) if name and name != old.name else ()
        renamed = [table.id for table in tables if not table.shared]
        for game in renamed:
            self.change(game, lambda table: table.with_seat(table.seat_of(player) or 0, name=name))
        return self.player(player), renamed

    def reachable(self, ids: list[str]) -> list[str]:
        return ids

    def create(self, table: Table, first: Event | None) -> str:
        player = next(seat.player for seat in table.seats if seat.player)
        if MODES[table.mode].resumed:
            self._values[f"practice/{player}"] = table.id
        if table.date:
            for other in self._open_tables(player):
                if other.date == table.date:
                    return other.id
            if table.date not in self._values.get(f"daily/{player}", {}):
                self._set_days(player, [Day(table.date, table.id)])
                table = table.with_seat(0, first_try=True)
        if table.invite:
            self._values[f"invite/{table.invite}"] = table.id
        self._put(None, table)
        self.append([first] if first else [])
        return table.id

    def create_rematch(self, game: str, table: Table, first: Event | None) -> str:
        old = self.table(game)
        if old and old.rematch and (rematch := self.table(old.rematch)) and rematch.status != "over":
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
        if (old := self.table(game)) is None:
            raise Conflict("The game has been deleted.")
        new = edit(old)
        self.append([event] if event else [])
        self._put(old, new)
        for player in results_void(old, new):
            self._drop_results(player, game)
        for result in results_due(old, new, lambda: list(self._events(game, 0))):
            self._keep(result)
            if result.keeps_streak:
                self._set_days(result.player, [Day(str(result.date), game, True)])
        return new

    def news(self, game: str, after: int | None = None) -> News | None:
        if (table := self.table(game)) is None:
            return None
        return News(table, list(self._events(game, table.hand_start - 1 if after is None else after)), [])

    def invited_to(self, token: str) -> Table | None:
        return self.table(game) if (game := self._values.get(f"invite/{token}")) else None

    def claimed(self, player: str) -> list[Table]:
        return list(filter(None, map(self.table, self._values.get(f"claimed/{player}", []))))

    def request_at(self, game: str, number: int) -> tuple[int, str | None] | None:
        return next(((event.seat, event.request) for event in self._events(game, number - 1)), None)

    def outcomes(self, game: str, player: str) -> list[Json] | None:
        if (table := self.table(game)) is None or table.seat_of(player) is None:
            return None
        return [event.outcome for event in self._events(game, 0) if event.outcome]

    def unfinished(self, player: str, most: int) -> list[Unfinished]:
        found, tables = [], list(self._open_tables(player))
        self._expect([f"hand/{table.id}/{table.hand_start}" for table in tables])
        for table in tables:
            events = list(self._events(table.id, table.hand_start - 1))
            turn, updated = (events[-1].turn, events[-1].at) if events else (None, table.created)
            found.append(Unfinished(table, table.seat_of(player) or 0, turn, updated))
        return sorted(found, key=lambda game: -game.updated)[:most]

    def tallies(self, player: str) -> list[Tally]:
        found = (Tally(*row) for shelf in self._shelves(player) for row in self._values[shelf])
        return sorted(found, key=lambda tally: (tally.at, tally.game))

    def kinds_won(self, player: str, kinds: Sequence[str]) -> list[str]:
        return list(filter(self._values.get(f"wins/{player}", {}).get, kinds))

    def results(self, player: str, kind: str | None, skip: int, most: int | None) -> tuple[list[Result], int]:
        games = [tally.game for tally in reversed(self.tallies(player)) if kind in (None, tally.kind)]
        self._expect([f"result/{player}/{game}" for game in games[skip:][:most]])
        return [found for game in games[skip:][:most] if (found := self.result(player, game))], len(games)

    def result(self, player: str, game: str) -> Result | None:
        row = self._values.get(f"result/{player}/{game}")
        return Result(**row | {"tally": Tally(*row["tally"])}) if row else None

    def days(self, player: str) -> list[Day]:
        return [Day(date, *rest) for date, rest in self._values.get(f"daily/{player}", {}).items()]

    def holds(self, player: str, origin: str, fingerprint: str) -> bool:
        return any(map(self._values.get, self._expect(_marks(player, origin, fingerprint))))

    def bring_in(self, player: str, games: Sequence[Finished], days: Sequence[Day]) -> None:
        if any(self.holds(player, result.origin, result.fingerprint) for *_, result in games):
            raise Conflict("That game is here already.")
        for table, events, result in games:
            self._values[f"game/{table.id}"] = asdict(table)
            deals = [event.number for event in events if event.kind == "deal"]
            self._values[f"deals/{table.id}"] = deals
            for deal, after in pairwise([*deals, len(events) + 1]):
                rows = [list(event[2:]) for event in events[deal - 1 : after - 1]]
                self._values[f"hand/{table.id}/{deal}"] = rows
            self._keep(result)
        if days:
            self._set_days(player, days)

    def forget(self, player: str, game: str | None = None, kind: str | None = None) -> list[str]:
        for each in (gone := self._drop_results(player, game, kind)):
            self._delete(each)
        return gone

    def _drop_results(self, player: str, game: str | None, kind: str | None = None) -> list[str]:
        shelves = {shelf: [Tally(*row) for row in self._values[shelf]] for shelf in self._shelves(player)}
        chosen = (each for tallies in shelves.values() for each in tallies if kind in (None, each.kind))
        gone = [each.game for each in chosen if game in (None, each.game)]
        self._expect([f"{key}/{each}" for each in gone for key in (f"result/{player}", "deals", "findings")])
        leaving = set(gone)
        self._count_wins(
            player, [each for kept in shelves.values() for each in kept if each.game in leaving], -1
        )
        for shelf, tallies in shelves.items():
            if len(kept := [list(each) for each in tallies if each.game not in leaving]) < len(tallies):
                self._values[shelf] = kept
        for each in gone:
            result = self._values.pop(f"result/{player}/{each}")
            for key in _marks(player, result["origin"], result["fingerprint"]):
                self._values[key] = None  # two results may share a mark, so it may be gone already
                del self._values[key]
        return gone

    def drop_practice(self, player: str) -> list[str]:
        if game := self._values.pop(f"practice/{player}", None):
            self._delete(game)
        return [game] if game else []

    def keep_review(self, player: str, game: str, review: HandReview) -> None:
        if self._values.get(f"deals/{game}"):
            others = [row for row in self._values.get(f"findings/{game}", []) if row[0] != review["hand"]]
            self._values[f"findings/{game}"] = sorted([*others, list(findings_of(review))])
            self._values[f"review/{game}/{review['hand']}"] = review

    def reviews(self, player: str, game: str) -> list[HandReview]:
        keys = [f"review/{game}/{hand}" for hand, *_ in self._values.get(f"findings/{game}", [])]
        return [self._values[key] for key in self._expect(keys)]

    def findings(self, player: str, ids: Sequence[str]) -> dict[str, list[Findings]]:
        stored = map(self._values.get, self._expect([f"findings/{game}" for game in ids]))
        return {
            game: [Findings(*row) for row in rows] for game, rows in zip(ids, stored, strict=True) if rows
        }

    def _delete(self, game: str) -> None:
        for hand, *_ in self._values.pop(f"findings/{game}", []):
            del self._values[f"review/{game}/{hand}"]
        for deal in self._values.pop(f"deals/{game}"):
            del self._values[f"hand/{game}/{deal}"]
        del self._values[f"game/{game}"]

    def _keep(self, result: Result) -> None:
        player, game, row = result.player, result.tally.game, list(result.tally)
        self._values[f"result/{player}/{game}"] = result._asdict() | {"tally": row}
        for key in _marks(player, result.origin, result.fingerprint):
            self._values[key] = game
        self._count_wins(player, [result.tally], 1)
        count = self._values.get(f"shelves/{player}", 0)
        shelf = self._values[f"tallies/{player}/{count - 1}"] if count else []
        if not count or len(shelf) >= _TALLIES_A_SHELF:
            count, shelf = count + 1, []
            self._values[f"shelves/{player}"] = count
        self._values[f"tallies/{player}/{count - 1}"] = [*shelf, row]

    def _count_wins(self, player: str, games: Sequence[Tally], sign: int) -> None:
        if won := Counter(game.kind for game in games if game.won and game.counts):
            wins = self._values.get(f"wins/{player}", {})
            self._values[f"wins/{player}"] = wins | {
                kind: wins.get(kind, 0) + sign * won[kind] for kind in won
            }

    def _shelves(self, player: str) -> list[str]:
        count = self._values.get(f"shelves/{player}", 0)
        return self._expect([f"tallies/{player}/{number}" for number in range(count)])

    def _expect(self, keys: list[str]) -> list[str]:
        """Lets a mapping that must fetch its values get these in one trip."""
        getattr(self._values, "expect", len)(keys)
        return keys

    def _set_days(self, player: str, days: Sequence[Day]) -> None:
        key = f"daily/{player}"
        self._values[key] = self._values.get(key, {}) | {date: rest for date, *rest in days}

    def table(self, game: str) -> Table | None:
        if (row := self._values.get(f"game/{game}")) is None:
            return None
        return table_from(row, row["seats"])

    def _put(self, old: Table | None, new: Table) -> None:
        self._values[f"game/{new.id}"] = asdict(new)
        for key, listed_for in (("open", _playing), ("claimed", _to_be_told)):
            before, after = listed_for(old) if old else set(), listed_for(new)
            for player in before ^ after:
                others = [game for game in self._values.get(f"{key}/{player}", []) if game != new.id]
                self._values[f"{key}/{player}"] = [*others, new.id] if player in after else others

    def _open(self, player: str) -> list[str]:
        return list(self._values.get(f"open/{player}", []))

    def _open_tables(self, player: str) -> Iterator[Table]:
        self._expect([f"{key}/{game}" for game in self._open(player) for key in ("game", "deals")])
        return filter(None, map(self.table, self._open(player)))

    def _events(self, game: str, after: int) -> Iterator[Event]:
        deals = self._values.get(f"deals/{game}", [])
        deals = deals[max(0, sum(deal <= after + 1 for deal in deals) - 1) :]
        self._expect([f"hand/{game}/{deal}" for deal in deals])
        for deal in deals:
            for number, row in enumerate(self._values[f"hand/{game}/{deal}"], deal):
                if number > after:
                    yield Event(game, number, *row)


def _playing(table: Table) -> set[str]:
    seats = () if MODES[table.mode].one_hand else table.seats
    return {seat.player for seat in seats if seat.player and not seat.done}


def _to_be_told(table: Table) -> set[str]:
    return {player for player, is_told in outsiders(table).items() if is_told}


def _marks(player: str, origin: str, fingerprint: str) -> list[str]:
    return [f"held/{player}/{mark}" for mark in (origin, fingerprint) if mark]
