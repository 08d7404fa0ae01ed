"""Plays a whole game in a process that has no web framework, no database, no NumPy and no threads."""

import _thread
import json
import sys

UNAVAILABLE = ("fastapi", "starlette", "pydantic", "pydantic_core", "sqlalchemy", "sqlite3", "numpy", "numba")
for name in (*UNAVAILABLE, "wasmtime", "asyncio", "concurrent"):
    sys.modules[name] = None
_thread.start_new_thread = _thread.start_joinable_thread = None

from rummy500.table.storage.memory import MemoryStore  # noqa: E402
from rummy500.table.views.messages import table_message  # noqa: E402
from tests.table.hosting import ask, finish, request, sit, step  # noqa: E402

store = MemoryStore()
table = sit(store, "custom", setup={"seats": ["hard"], "preset": "home", "switches": {"target": 100}})
before, hint = table.scene.hand.game, ask(table, "hint")
ask(table, "move", move="take 1")
ask(table, "undo")
undone = table.scene.hand.game == before
step(table)
finish(table)
figures = request(store, "GET", "stats")["kinds"][0]
print(json.dumps({"hint": hint, "undone": undone, "last": table_message(table.scene, 0), "figures": figures}))
