"""Several players at a table of friends, who ask as their pages would, with nothing but the core."""

from rummy500 import api
from rummy500.table import log, seating
from rummy500.table.features.seat_requests import claims
from rummy500.table.fields import Fields
from rummy500.table.local import LocalTable
from rummy500.table.moment import this_moment
from rummy500.table.scene import Scene
from rummy500.table.views import messages
from tests.history.party import welcome

NEWCOMERS = ("new", "newer", "newest")


class Family:
    """Ann makes the table, and the guests sit down in order. `here` is who is connected."""

    def __init__(self, store, *guests, more=(), **switches):
        self.store, self.here, self.hours, self.requests = store, {"ann", *guests}, 0, 0
        welcome(store, *guests, *NEWCOMERS)
        setup = {"seats": [*[None] * len(guests), *more], "switches": switches}
        self.id = self.call("ann", "POST", "tables", mode="friends", name="Ann", setup=setup)["id"]
        for guest in guests:
            self.sit(guest)

    def now(self):
        moment = this_moment()
        return moment._replace(now=moment.now + 3600 * self.hours)

    @property
    def table(self):
        return self.store.table(self.id)

    @property
    def players(self):
        return [seat.player or seat.level for seat in self.table.seats]

    @property
    def scene(self):
        table, events, _ = self.store.news(self.id)
        return Scene(table, log.replay(table.rules, events), self._presence(table))

    def _presence(self, table):
        return tuple(
            seat.player and ("connected" if seat.player in self.here else "away") for seat in table.seats
        )

    def sit(self, guest):
        self.store.change(self.id, lambda table: seating.with_guest(table, guest, guest.title(), self.now()))

    def ask(self, player, kind, **fields):
        self.requests += 1
        live = LocalTable(self.store, self.id, player, clock=self.now, presence=self._presence)
        return live.ask({"type": kind, "id": str(self.requests), "after": live.scene.number} | fields)

    def sees(self, player):
        return messages.table_message(self.scene, self.table.seat_of(player))

    def call(self, player, method, path, **body):
        route, fields = api.find(method, path, "")
        known, _ = self.store.update_player(player, None, {})
        call = api.Call(self.store, known, Fields(body | fields), self.now(), connected=lambda _: self.here)
        return route.answer(call)

    def home(self, player):
        return self.call(player, "GET", "session")

    def come_back(self, player):
        self.here.add(player)
        if change := claims.due(self.scene):
            self.store.change(self.id, change.edit)
