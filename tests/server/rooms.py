"""Live tables in the test's own process."""

import asyncio

import pytest

from rummy500.hosts.server.limits import limits
from rummy500.hosts.server.limits.throttle import Client
from rummy500.hosts.server.tables import hub
from rummy500.store import players
from rummy500.store.connecting import open_database, read_url
from rummy500.table.modes.new_tables import dealt, new_table
from rummy500.table.moment import this_moment


class Onlooker:
    """A watcher that keeps what it is shown."""

    def __init__(self, player):
        self.player, self.scenes, self.dismissed = player, [], None
        self.client, self.line = Client(1), ""

    def show(self, scene, seat, common):
        self.scenes.append(scene)

    def hear(self, lines):
        pass

    def dismiss(self, code):
        self.dismissed = code


class Room:
    """Tables in this process, with no server."""

    def __init__(self, url):
        self.url, self.hubs = url, []
        self.hub = self.another_process()
        self.database = self.hub.store.database

    def another_process(self):
        self.hubs.append(hub.Hub(open_database(self.url)))
        self.hubs[-1].start()
        return self.hubs[-1]

    async def sit(self, mode, **more):
        player, _ = players.create(self.database)
        table, first = dealt(new_table(mode, player, now := this_moment(), **more), now)
        self.hub.lanes.check_room_for(table)
        live = await self.hub.open(self.database.create(table, first))
        await live.join(watcher := Onlooker(player.id))
        return live, watcher

    async def until(self, condition):
        while not condition():
            await asyncio.sleep(0.002)


@pytest.fixture
def in_a_room(tmp_path, monkeypatch):
    """Runs an async function that takes a `Room`."""
    monkeypatch.setattr(limits, "TICK_SECONDS", 0.01)
    monkeypatch.setattr(limits, "RETRY_SECONDS", 0.01)
    monkeypatch.setattr(limits, "RETRY_AFTER_FAULT_SECONDS", 0.01)

    async def enter(visit):
        room = Room(read_url(str(tmp_path / "games.db")))
        try:
            return await asyncio.wait_for(visit(room), 60)
        finally:
            for each in room.hubs:
                each.close()

    return lambda visit: asyncio.run(enter(visit))
