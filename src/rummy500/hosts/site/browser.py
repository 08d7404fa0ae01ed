"""What the host needs of the browser. web/js/site/worker.js provides it."""

import json
import sys
import traceback
from collections.abc import Awaitable
from typing import Any, Protocol

from rummy500.table.refusals import Refusal, fault


class Buffer(Protocol):
    def to_bytes(self) -> bytes: ...


class Browser(Protocol):
    """Text is JSON. Storage answers {"result": ...}, or {"failure": "full" or "broken"}."""

    def post(self, message: str, data: bytes | None = None) -> None:
        """Tells the page."""

    def load(self, keys: str) -> Awaitable[str]:
        """The text under each key, or null."""

    def commit(self, read: str, written: str) -> Awaitable[str]:
        """Writes all and tells other workers, or gives false if a text is no longer as it was read."""

    def think(self, work: bytes) -> Awaitable[Buffer]:
        """Has the tab's second worker do it, by `Host.think`."""

    def instantiate(self, module: bytes) -> Any:
        """A kernel's runner, whose `read` gives a `Buffer`."""


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def refusal_of(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    print("".join(traceback.format_exception(error)), file=sys.stderr)
    return fault()
