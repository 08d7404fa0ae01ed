"""Live tables in the test's own process."""

import asyncio

import pytest

from rummy500.hosts import looping
from rummy500.hosts.server.limits import limits
from rummy500.hosts.server.starting.addresses import Addresses
from rummy500.hosts.server.tables import hub
from rummy500.store import players
from rummy500.store.connecting import open_database, read_url
from rummy500.table.fields import Fields
from rummy500.table.modes.new_tables import dealt, new_table
from rummy500.table.moment import this_moment
from rummy500.table.runner import Viewer


class Page:
    """A connection that keeps what it is told."""

    def __init__(self, hub, live, player):
        self.heard, self.live, self._hints = [], live, hub.workers.hints
        self.viewer = Viewer(player, self.heard.append)

    @property
    def scene(self):
        return self.live.runner.scene

    def ask(self, fields):
        return self.live.runner.ask(self.viewer, Fields(fields), self._think)

    async def _think(self, work):
        self._hints.check_room()
        return await self._hints.run(work)


class Room:
    """Tables in this process, with no server."""

    def __init__(self, url):
        self.url, self.hubs = url, []
        self.hub = self.another_process()
        self.database = self.hub.store.database
        self.player = players.create(self.database)[0].id

    def another_process(self):
        self.hubs.append(hub.Hub(open_database(self.url), Addresses("127.0.0.1", 0)))
        self.hubs[-1].start()
        return self.hubs[-1]

    async def sit(self, mode, **more):
        player, _ = players.create(self.database)
        table, first = dealt(new_table(mode, player, now := this_moment(), **more), now)
        self.hub.workers.check_room_for(table)
        return await self.open(self.database.create(table, first), self.hub)

    async def open(self, game, hub):
        page = Page(hub, live := await hub.open(game), live.runner.scene.table.seats[0].player)
        await live.join(page.viewer)
        return page

    async def until(self, condition):
        while not condition():
            await asyncio.sleep(0.002)


@pytest.fixture
def in_a_room(tmp_path, monkeypatch):
    """Runs an async function that takes a `Room`."""
    monkeypatch.setattr(limits, "TICK_SECONDS", 0.01)
    monkeypatch.setattr(looping, "RETRY_SECONDS", 0.01)
    monkeypatch.setattr(looping, "RETRY_AFTER_FAULT_SECONDS", 0.01)

    async def enter(visit):
        room = Room(read_url(str(tmp_path / "games.db")))
        try:
            return await asyncio.wait_for(visit(room), 60)
        finally:
            for each in room.hubs:
                each.close()

    return lambda visit: asyncio.run(enter(visit))
