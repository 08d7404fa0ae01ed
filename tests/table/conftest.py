import json
from collections import UserDict
from contextlib import closing

import pytest

from rummy500.store import schema
from rummy500.store.connecting import open_database, read_url
from rummy500.table.storage.memory import MemoryStore
from tests.table.hosting import PLAYER


class AsJson(UserDict):
    def __getitem__(self, key):
        return json.loads(self.data[key])

    def __setitem__(self, key, value):
        self.data[key] = json.dumps(value)


@pytest.fixture(params=["memory", "sql"])
def store(request, tmp_path):
    if request.param == "memory":
        yield MemoryStore(AsJson())
        return
    with closing(open_database(read_url(str(tmp_path / "games.db")))) as database:
        with database.writing() as connection:
            connection.execute(schema.players.insert().values(id=PLAYER, name="", settings={}, created=0))
            connection.execute(
                schema.tokens.insert().values(digest="", purpose="cookie", player=PLAYER, created=0)
            )
        yield database
