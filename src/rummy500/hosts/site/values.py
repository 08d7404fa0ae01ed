"""Lets the synchronous core use IndexedDB, which only answers later.

Work runs on the values loaded so far. When it needs another, it is stopped, and run again once that is here.
What it wrote is committed together, provided that nothing it read has changed meanwhile.
"""

import json
import time
from collections.abc import Callable, Iterable, Iterator, MutableMapping
from random import Random
from typing import Any, TypeVar

from rummy500.hosts.site.browser import Browser, to_json
from rummy500.table.moment import Moment, this_moment
from rummy500.table.refusals import Refusal, stale
from rummy500.table.storage.memory import MemoryStore
from rummy500.text.sentences import say

_T = TypeVar("_T")
_Texts = dict[str, str | None]  # JSON by key, or None where nothing is stored

_MOST_KEPT = 500  # an export passes over every key, and needs few of them twice
_NOT_STORED = {
    "full": say("This device has no room left, so that was not saved. Free some space and try again."),
    "broken": say("This browser's storage failed, so that was not done. Reload the page and try again."),
}


class _Missing(BaseException):
    """No handler of errors in the core may catch it."""


class Values(MutableMapping[str, Any]):
    def __init__(self) -> None:
        self.loaded: _Texts = {}
        self.read: _Texts = {}
        self.written: _Texts = {}

    def expect(self, keys: Iterable[str]) -> None:
        if missing := [key for key in keys if key not in self.loaded and key not in self.written]:
            raise _Missing(missing)

    def __getitem__(self, key: str) -> Any:
        self.expect([key])
        if key in self.written:
            text = self.written[key]
        else:
            text = self.read[key] = self.loaded[key]
        if text is None:
            raise KeyError(key)
        return json.loads(text)

    def __setitem__(self, key: str, value: Any) -> None:
        self.written[key] = to_json(value)

    def __delitem__(self, key: str) -> None:
        self.written[key] = None

    def __iter__(self) -> Iterator[str]:
        raise TypeError("The keys cannot be listed.")

    def __len__(self) -> int:
        raise TypeError("The keys cannot be counted.")


class _Chance(Random):
    """The system's random bytes, repeated when work runs again, so that it asks for the same new keys."""

    def __init__(self) -> None:
        self.drawn, self.used = b"", 0

    def getrandbits(self, k: int, /) -> int:
        start, self.used = self.used, self.used + (k + 7) // 8
        if self.used > len(self.drawn):
            self.drawn += this_moment().chance.randbytes(self.used - start + 256)
        return int.from_bytes(self.drawn[start : self.used]) >> -k % 8

    def random(self) -> float:
        return self.getrandbits(53) / 2**53


class Storage:
    """A store for one piece of work at a time. `changed` is called after each commit."""

    def __init__(self, browser: Browser, changed: Callable[[], object] = lambda: None) -> None:
        self._browser, self._changed, self._values = browser, changed, Values()
        self._likely: list[str] = []
        self.store = MemoryStore(self._values)
        self._chance = _Chance()

    def moment(self) -> Moment:
        return Moment(time.time(), self._chance)

    async def run(self, work: Callable[[], _T], repeatable: bool = True) -> _T:
        """Work that is not repeatable must not run again once it has returned."""
        values = self._values
        if repeatable or len(values.loaded) > _MOST_KEPT:
            values.loaded = {}
        self._chance.drawn = b""
        while True:
            values.read, values.written, self._chance.used = {}, {}, 0
            try:
                result = work()
            except _Missing as missing:
                likely = [key for key in self._likely if repeatable and key not in values.loaded]
                values.loaded |= _checked(await self._browser.load(to_json([*missing.args[0], *likely])))
                continue
            self._likely = list(values.read) or self._likely
            if await self._commit():
                return result
            if not repeatable:
                raise stale()
            values.loaded = {}

    async def _commit(self) -> bool:
        values = self._values
        written = {key: text for key, text in values.written.items() if values.read.get(key, "") != text}
        if not written:
            return True
        if not _checked(await self._browser.commit(to_json(values.read), to_json(written))):
            return False
        values.loaded |= written
        self._changed()
        return True


def _checked(text: str) -> Any:
    answer = json.loads(text)
    if "failure" in answer:
        raise Refusal("storage", _NOT_STORED[answer["failure"]])
    return answer["result"]
