"""Games among friends, played straight into a store."""

import json
from dataclasses import replace

from rummy500 import Rules, api
from rummy500.bots import make_bot
from rummy500.store import schema
from rummy500.table import log, seating
from rummy500.table.changes import Change, logged
from rummy500.table.fields import Fields
from rummy500.table.modes import kinds
from rummy500.table.modes.new_tables import dealt, new_table
from rummy500.table.moment import this_moment
from rummy500.table.state import Player
from rummy500.table.storage.memory import MemoryStore


def welcome(store, *names):
    """Beside Ann, who is in every store already."""
    if isinstance(store, MemoryStore):
        return
    with store.writing() as connection:
        for name in names:
            connection.execute(schema.players.insert().values(id=name, name="", settings={}, created=0))
            connection.execute(
                schema.tokens.insert().values(digest=name, purpose="cookie", player=name, created=0)
            )


def asked(store, method, address, file=b"", player="ann"):
    """A slow answer's last line, a file's bytes, or the plain answer."""
    path, _, query = address.partition("?")
    route, fields = api.find(method, path, query)
    answer = route.answer(
        api.Call(store, store.update_player(player, None, {})[0], Fields(fields), this_moment(), file)
    )
    if not isinstance(answer, api.File):
        return answer
    data = answer.data if isinstance(answer.data, bytes) else b"".join(answer.data)
    return data if answer.name else json.loads(data.splitlines()[-1])


def listed(store, player="ann"):
    return asked(store, "GET", "records", player=player)["games"]


def figures(store, player="ann"):
    return asked(store, "GET", "stats", player=player)["kinds"][0]


class Party:
    """Ann in seat 0, then the guests, then the computers. Every seat plays as Medium would."""

    def __init__(self, store, *guests, levels=(), seed=1, **switches):
        self.store, self.seed = store, seed
        setup = kinds.Setup("standard", Rules(**{"target": 150} | switches), [*[None] * len(guests), *levels])
        table = new_table("friends", Player("ann", "Ann", {}), self.now, setup)
        for guest in guests:
            table = seating.with_guest(table, guest, guest.title(), self.now)
        self.table, first = dealt(replace(table, bot_seed=seed), self.now)
        self.id, self.hand = store.create(self.table, first), log.replay(table.rules, [first])

    @property
    def now(self):
        return this_moment(self.seed)

    def move(self, away=(), request="tap"):
        """A computer moves for the seats that are `away`, and for those that resigned."""
        if (turn := self.hand.game.turn) is None:
            return self._commit(logged(log.deal_entry(self.table, self.hand, self.now), self.now))
        seat, move = self.table.seats[turn], make_bot("medium").choose(self.hand.game.view(turn))
        request = request if seat.player and not seat.resigned and turn not in away else None
        return self._commit(logged(log.move_entry(self.table, self.hand, move, self.now, request), self.now))

    def play_hand(self, away=()):
        self.move(away)
        while self.hand.game.turn is not None:
            self.move(away)
        return self

    def finish(self, away=()):
        while self.table.status == "playing":
            self.move(away)
        return self

    def resign(self, seat):
        entry = log.resign_entry(self.table, self.hand, seat, self.now, "tap")
        return self._commit(Change(entry, lambda table: seating.resigned(table, seat, self.now)))

    def scores(self, seat):
        return [
            event.outcome["scores"][seat] for event in self.store.news(self.id, 0).events if event.outcome
        ]

    def _commit(self, change):
        event, self.hand = change.entry
        self.table = self.store.change(self.id, change.edit or (lambda same: same), event, trivial=True)
        return self
