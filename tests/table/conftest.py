import json
import shutil
from contextlib import closing

import pytest

from rummy500.store import schema
from rummy500.store.connecting import open_database, read_url
from rummy500.table.storage.memory import MemoryStore, Values
from tests.table.hosting import PLAYER


class AsJson(Values):
    """`read` has the size of each value that was asked for."""

    def __init__(self):
        super().__init__()
        self.read = {}

    def get(self, key, default=None):
        self.read[key] = len(self.held.get(key, ""))
        return json.loads(self.held[key]) if key in self.held else default

    def put(self, key, value):
        super().put(key, None if value is None else json.dumps(value))


@pytest.fixture(params=["memory", "sql"])
def store(request, tmp_path, migrated):
    if request.param == "memory":
        yield MemoryStore(AsJson())
        return
    with closing(open_database(read_url(shutil.copy(migrated, tmp_path)))) as database:
        with database.writing() as connection:
            connection.execute(schema.players.insert().values(id=PLAYER, name="", settings={}, created=0))
            connection.execute(
                schema.tokens.insert().values(digest="", purpose="cookie", player=PLAYER, created=0)
            )
        yield database
