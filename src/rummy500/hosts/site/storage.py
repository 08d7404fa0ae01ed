"""Lets the synchronous store use IndexedDB, which only answers later.

Work runs on the values loaded so far. If it needs more, they are loaded and it runs again. What it wrote is
committed together, provided that nothing it read has changed meanwhile.
"""

import asyncio
import json
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from rummy500.hosts.site.browser import Browser, to_json
from rummy500.table.refusals import StoreFailure
from rummy500.table.storage.memory import MemoryStore, Values
from rummy500.text.sentences import say

_T = TypeVar("_T")
_Texts = dict[str, str | None]  # JSON by key, or None where nothing is stored

_MOST_FORESEEN = 20
_NOT_STORED = {
    "full": say("This device has no room left, so that was not saved. Free some space and try again."),
    "broken": say("This browser's storage failed, so that was not done. Reload the page and try again."),
}


class _NotLoaded(Exception):
    """Its arguments are the keys."""


class _Transaction(Values):
    def begin(self, loaded: _Texts) -> None:
        self.loaded = loaded
        self.read: _Texts = {}
        self.written: _Texts = {}

    def expect(self, keys: Iterable[str]) -> None:
        if missing := [key for key in keys if key not in self.loaded and key not in self.written]:
            raise _NotLoaded(*missing)

    def get(self, key: str, default: Any = None) -> Any:
        self.expect([key])
        text = self.written[key] if key in self.written else self.read.setdefault(key, self.loaded[key])
        return default if text is None else json.loads(text)

    def put(self, key: str, value: Any) -> None:
        self.written[key] = None if value is None else to_json(value)


class Storage:
    """`changed` is called after each commit."""

    def __init__(self, browser: Browser, changed: Callable[[], object] = lambda: None) -> None:
        self._browser, self._changed, self._turn = browser, changed, asyncio.Lock()
        self._values = _Transaction()
        self._likely: list[str] = []  # what the last work read, which the next one often needs too
        self._store = MemoryStore(self._values)

    async def run(self, work: Callable[[MemoryStore], _T]) -> _T:
        """The work may run several times, so it must change nothing but the store."""
        async with self._turn:
            loaded: _Texts = {}
            while True:
                self._values.begin(loaded)
                try:
                    result = work(self._store)
                except _NotLoaded as wanted:
                    # All of them again, so that the work sees the values of one moment.
                    keys = [*(loaded or self._likely), *wanted.args]
                    loaded = _checked(await self._browser.load(to_json(keys)))
                    continue
                self._likely = list(self._values.read)[:_MOST_FORESEEN] or self._likely
                if await self._commit():
                    return result
                loaded = {}

    async def _commit(self) -> bool:
        read = self._values.read
        written = {key: text for key, text in self._values.written.items() if read.get(key, "") != text}
        if not written:
            return True
        if is_done := bool(_checked(await self._browser.commit(to_json(read), to_json(written)))):
            self._changed()
        return is_done


def _checked(text: str) -> Any:
    answer = json.loads(text)
    if "failure" in answer:
        raise StoreFailure("storage", _NOT_STORED[answer["failure"]])
    return answer["result"]
