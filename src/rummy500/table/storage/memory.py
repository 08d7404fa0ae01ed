"""A store on JSON values by key, for one device: the site's and the terminal's."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from rummy500.coach import HandReview
from rummy500.table.features.seat_requests.claims import outsiders
from rummy500.table.limits import CHAT_LINES_KEPT
from rummy500.table.modes.kinds import MODES
from rummy500.table.state import ChatLine, Edit, Event, Json, Player, Table
from rummy500.table.storage.findings import Findings, findings_of
from rummy500.table.storage.results import Day, Result, Tally, results_due, results_void
from rummy500.table.storage.store import Conflict, News, Unfinished, WholeGame
from rummy500.table.storage.stored_form import flat_seat, flat_table, table_from

_TALLIES_A_SHELF = 50


class Values:
    """Plain memory. The site's has the same methods on IndexedDB."""

    def __init__(self, held: Json | None = None) -> None:
        self.held = {} if held is None else held

    def get(self, key: str, default: Any = None) -> Any:
        return self.held.get(key, default)

    def put(self, key: str, value: Any) -> None:
        """None deletes it."""
        self.held[key] = value
        if value is None:
            del self.held[key]

    def expect(self, keys: Iterable[str]) -> None:
        """These are needed next, so values that must be fetched can come in one trip."""


class MemoryStore:
    """It only gets and puts whole values, and a move touches two. The keys are:

    player/ID; open/PLAYER, a list of games; daily/PLAYER, each date's `Day`; wins/PLAYER, by kind;
    invite/TOKEN, a game; claimed/PLAYER, a list of games; chat/ID;
    game/ID; deals/ID, the numbers of its deals; hand/ID/NUMBER, the events from that deal on;
    practice/PLAYER, a game; review/ID/HAND; findings/ID, the `Findings` of each hand that has a review;
    result/PLAYER/ID; held/PLAYER/MARK, the game with that origin or fingerprint;
    shelves/PLAYER, how many there are of tallies/PLAYER/NUMBER, so that no value grows with the past.
    """

    def __init__(self, values: Values | None = None) -> None:
        values = values or Values()
        self._get, self._put, self._expect = values.get, values.put, values.expect

    def player(self, player: str) -> Player:
        return Player(player, **self._get(f"player/{player}", {"name": "", "settings": {}}))

    def update_player(self, player: str, name: str | None, settings: Json) -> tuple[Player, list[str]]:
        old = self.player(player)
        new = {"name": old.name if name is None else name, "settings": old.settings | settings}
        self._put(f"player/{player}", new)
        tables = self._tables(f"open/{player}") if name and name != old.name else ()
        renamed = [table.id for table in tables if not table.shared]
        for game in renamed:
            self.change(game, lambda table: table.with_seat(table.seat_of(player) or 0, name=name))
        return self.player(player), renamed

    def reachable(self, ids: list[str]) -> list[str]:
        return ids

    def create(self, table: Table, first: Event | None) -> str:
        player = next(seat.player for seat in table.seats if seat.player)
        if MODES[table.mode].resumed:
            self._put(f"practice/{player}", table.id)
        if table.date:
            for other in self._tables(f"open/{player}"):
                if other.date == table.date:
                    return other.id
            if table.date not in self._get(f"daily/{player}", {}):
                self._set_days(player, [Day(table.date, table.id)])
                table = table.with_seat(0, first_try=True)
        if table.lobby.invite:
            self._put(f"invite/{table.lobby.invite}", table.id)
        self._insert(table, [first] if first else [])
        return table.id

    def create_rematch(self, game: str, table: Table, first: Event | None) -> str:
        old = self.table(game)
        if old and old.rematch and (rematch := self.table(old.rematch)) and rematch.status != "over":
            return rematch.id
        self.change(game, lambda old: replace(old, rematch=table.id))
        self._put(f"chat/{table.id}", self._get(f"chat/{game}"))
        return self.create(table, first)

    def append(self, batch: Sequence[Event]) -> None:
        for event in batch:
            deals = self._get(f"deals/{event.game}", [])
            rows = self._get(f"hand/{event.game}/{deals[-1]}") if deals else []
            if event.number != (deals[-1] + len(rows) if deals else 1):
                raise Conflict("That event's number is taken, or the game has been deleted.")
            if event.kind == "deal":
                deals, rows = [*deals, event.number], []
                self._put(f"deals/{event.game}", deals)
            self._put(f"hand/{event.game}/{deals[-1]}", [*rows, list(event[2:])])

    def change(self, game: str, edit: Edit, event: Event | None = None, trivial: bool = False) -> Table:
        if (old := self.table(game)) is None:
            raise Conflict("The game has been deleted.")
        new = edit(old)
        self.append([event] if event else [])
        self._write(game, old, new)
        for player in results_void(old, new):
            self._drop_results(player, game)
        for result in results_due(old, new, lambda: list(self._events(game, 0))):
            self._keep(result)
            if result.keeps_streak:
                self._set_days(result.player, [Day(str(result.date), game, True)])
        return new

    def say(self, game: str, line: ChatLine) -> None:
        lines = [ChatLine(*row) for row in self._get(f"chat/{game}", [])]
        if numbered := line.after(lines):
            self._put(f"chat/{game}", [*lines, numbered][-CHAT_LINES_KEPT:])

    def table(self, game: str) -> Table | None:
        row = self._get(f"game/{game}")
        return table_from(row, row["seats"]) if row else None

    def news(self, game: str, after: int | None = None) -> News | None:
        self._expect([f"{key}/{game}" for key in ("game", "deals", "chat")])
        if (table := self.table(game)) is None:
            return None
        events = list(self._events(game, table.hand_start - 1 if after is None else after))
        return News(table, events, [ChatLine(*row) for row in self._get(f"chat/{game}", [])])

    def invited_to(self, token: str) -> Table | None:
        return self.table(game) if (game := self._get(f"invite/{token}")) else None

    def claimed(self, player: str) -> list[Table]:
        return self._tables(f"claimed/{player}")

    def unfinished(self, player: str, most: int) -> list[Unfinished]:
        found, tables = [], self._tables(f"open/{player}")
        self._expect([f"hand/{table.id}/{table.hand_start}" for table in tables])
        for table in tables:
            events = list(self._events(table.id, table.hand_start - 1))
            turn, updated = (events[-1].turn, events[-1].at) if events else (None, table.created)
            found.append(Unfinished(table, table.seat_of(player) or 0, turn, updated))
        return sorted(found, key=lambda game: -game.updated)[:most]

    def tallies(self, player: str) -> list[Tally]:
        found = (tally for shelf in self._shelves(player).values() for tally in shelf)
        return sorted(found, key=lambda tally: (tally.at, tally.game))

    def has_results(self, player: str) -> bool:
        return bool(self._get(f"shelves/{player}"))

    def kinds_won(self, player: str, kinds: Sequence[str]) -> list[str]:
        return list(filter(self._get(f"wins/{player}", {}).get, kinds))

    def results(self, player: str, kind: str | None, skip: int, most: int | None) -> tuple[list[Result], int]:
        games = [tally.game for tally in reversed(self.tallies(player)) if kind in (None, tally.kind)]
        rows = self._all([f"result/{player}/{game}" for game in games[skip:][:most]])
        return list(map(_result_from, rows)), len(games)

    def result(self, player: str, game: str) -> Result | None:
        return _result_from(row) if (row := self._get(f"result/{player}/{game}")) else None

    def days(self, player: str) -> list[Day]:
        return [Day(date, *rest) for date, rest in self._get(f"daily/{player}", {}).items()]

    def holds(self, player: str, origin: str, fingerprint: str) -> bool:
        return any(self._all(_marks(player, origin, fingerprint)))

    def bring_in(
        self, player: str, games: Sequence[WholeGame], days: Sequence[Day], replacing: Sequence[str] = ()
    ) -> None:
        if any(result and self.holds(player, result.origin, result.fingerprint) for *_, result in games):
            raise Conflict("That game is here already.")
        for game in replacing:
            self._drop_results(player, game)
            self._delete(game)
        for table, events, result in games:
            self._insert(table, events)
            if result:
                self._keep(result)
        if days:
            self._set_days(player, days)

    def forget(self, player: str, game: str | None = None, kind: str | None = None) -> list[str]:
        for each in (gone := self._drop_results(player, game, kind)):
            self._delete(each)
        return gone

    def drop_practice(self, player: str) -> list[str]:
        if game := self._get(f"practice/{player}"):
            self._put(f"practice/{player}", None)
            self._delete(game)
        return [game] if game else []

    def keep_review(self, player: str, game: str, review: HandReview) -> None:
        if self._get(f"deals/{game}"):
            others = [row for row in self._get(f"findings/{game}", []) if row[0] != review["hand"]]
            self._put(f"findings/{game}", sorted([*others, list(findings_of(review))]))
            self._put(f"review/{game}/{review['hand']}", review)

    def reviews(self, player: str, game: str) -> list[HandReview]:
        return self._all([f"review/{game}/{hand}" for hand, *_ in self._get(f"findings/{game}", [])])

    def findings(self, player: str, ids: Sequence[str]) -> dict[str, list[Findings]]:
        stored = zip(ids, self._all([f"findings/{game}" for game in ids]), strict=True)
        return {game: [Findings.stored_as(row) for row in rows] for game, rows in stored if rows}

    def _all(self, keys: list[str]) -> list[Any]:
        self._expect(keys)
        return list(map(self._get, keys))

    def _insert(self, table: Table, events: Sequence[Event]) -> None:
        self._write(table.id, None, table)
        deals = [event.number for event in events if event.kind == "deal"]
        self._put(f"deals/{table.id}", deals)
        for deal, after in pairwise([*deals, len(events) + 1]):
            self._put(f"hand/{table.id}/{deal}", [list(event[2:]) for event in events[deal - 1 : after - 1]])

    def _write(self, game: str, old: Table | None, new: Table | None) -> None:
        self._put(
            f"game/{game}", flat_table(new) | {"seats": list(map(flat_seat, new.seats))} if new else None
        )
        for key, listed_for in (("open", _playing), ("claimed", _to_be_told)):
            before, after = (listed_for(table) if table else set() for table in (old, new))
            for player in before ^ after:
                others = [other for other in self._get(f"{key}/{player}", []) if other != game]
                self._put(f"{key}/{player}", [*others, game] if player in after else others)

    def _delete(self, game: str) -> None:
        self._write(game, self.table(game), None)
        reviews = [f"review/{game}/{hand}" for hand, *_ in self._get(f"findings/{game}", [])]
        hands = [f"hand/{game}/{deal}" for deal in self._get(f"deals/{game}", [])]
        for key in (*reviews, *hands, f"findings/{game}", f"deals/{game}", f"chat/{game}"):
            self._put(key, None)

    def _keep(self, result: Result) -> None:
        player, game, row = result.player, result.tally.game, list(result.tally)
        self._put(f"result/{player}/{game}", result._asdict() | {"tally": row})
        for key in _marks(player, result.origin, result.fingerprint):
            self._put(key, game)
        self._count_wins(player, [result.tally], 1)
        count = self._get(f"shelves/{player}", 0)
        shelf = self._get(f"tallies/{player}/{count - 1}") if count else []
        if not count or len(shelf) >= _TALLIES_A_SHELF:
            count, shelf = count + 1, []
            self._put(f"shelves/{player}", count)
        self._put(f"tallies/{player}/{count - 1}", [*shelf, row])

    def _drop_results(self, player: str, game: str | None, kind: str | None = None) -> list[str]:
        def is_chosen(tally: Tally) -> bool:
            return kind in (None, tally.kind) and game in (None, tally.game)

        shelves = self._shelves(player)
        gone = [tally for shelf in shelves.values() for tally in shelf if is_chosen(tally)]
        keys = (f"result/{player}", "game", "deals", "findings")
        self._expect([f"{key}/{tally.game}" for tally in gone for key in keys])
        self._count_wins(player, gone, -1)
        for key, shelf in shelves.items():
            if any(map(is_chosen, shelf)):
                self._put(key, [list(tally) for tally in shelf if not is_chosen(tally)])
        for tally in gone:
            result = self._get(key := f"result/{player}/{tally.game}")
            for each in (key, *_marks(player, result["origin"], result["fingerprint"])):
                self._put(each, None)
        return [tally.game for tally in gone]

    def _count_wins(self, player: str, games: Sequence[Tally], sign: int) -> None:
        if won := Counter(game.kind for game in games if game.won and game.counts):
            wins = self._get(f"wins/{player}", {})
            self._put(f"wins/{player}", wins | {kind: wins.get(kind, 0) + sign * won[kind] for kind in won})

    def _shelves(self, player: str) -> dict[str, list[Tally]]:
        keys = [f"tallies/{player}/{number}" for number in range(self._get(f"shelves/{player}", 0))]
        return {key: list(map(Tally._make, rows)) for key, rows in zip(keys, self._all(keys), strict=True)}

    def _set_days(self, player: str, days: Sequence[Day]) -> None:
        key = f"daily/{player}"
        self._put(key, self._get(key, {}) | {date: rest for date, *rest in days})

    def _tables(self, listed_under: str) -> list[Table]:
        games = self._get(listed_under, [])
        self._expect([f"{key}/{game}" for game in games for key in ("game", "deals")])
        return list(filter(None, map(self.table, games)))

    def _events(self, game: str, after: int) -> Iterator[Event]:
        deals = self._get(f"deals/{game}", [])
        deals = deals[max(0, sum(deal <= after + 1 for deal in deals) - 1) :]
        for deal, rows in zip(deals, self._all([f"hand/{game}/{deal}" for deal in deals]), strict=True):
            yield from (Event(game, number, *row) for number, row in enumerate(rows, deal) if number > after)


def _result_from(row: Json) -> Result:
    return Result(**row)._replace(tally=Tally(*row["tally"]))


def _playing(table: Table) -> set[str]:
    seats = () if MODES[table.mode].one_hand else table.seats
    return {seat.player for seat in seats if seat.player and not seat.done}


def _to_be_told(table: Table) -> set[str]:
    return {player for player, is_told in outsiders(table).items() if is_told}


def _marks(player: str, origin: str, fingerprint: str) -> list[str]:
    return [f"held/{player}/{mark}" for mark in (origin, fingerprint) if mark]
