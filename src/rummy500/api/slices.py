"""Slow answers, made a slice at a time, so that a host can take turns between them and drop one."""

import json
from collections.abc import Callable, Generator
from typing import Any

from rummy500.rules.records import RecordError
from rummy500.table.refusals import bad_record
from rummy500.table.state import Json
from rummy500.text.sentences import in_parts

# Work yields a file's next bytes, the share of it that is done, a report of its progress, or a function that
# uses the store, whose result it gets back. It returns its JSON answer, unless it is a file.
Step = bytes | float | Json | Callable[[], Any]
Work = Generator[Step, Any, Json | None]

LINES = "application/x-ndjson"  # any number of {"progress": SHARE}, then the answer or a refusal


class Slices:
    """Each `next` does a little and gives some bytes or none."""

    def __init__(self, work: Work) -> None:
        self._work = work
        self._waiting: Callable[[], Any] | None = None
        self._result, self._percent = None, -1
        self.wants_parts = False  # the host says so for a reader who translates

    def __iter__(self) -> "Slices":
        return self

    def __next__(self) -> bytes:
        self.use_store()
        if (chunk := self.advance()) is None:
            raise StopIteration
        return chunk

    def use_store(self) -> None:
        """Does what the work waits for, if anything. A host may repeat this until its transaction holds."""
        self._result = self._waiting() if self._waiting else None

    def advance(self) -> bytes | None:
        """None at the end."""
        self._waiting = None
        try:
            step = self._work.send(self._result)
        except StopIteration as end:
            return None if end.value is None else line(end.value, self.wants_parts)
        except RecordError as error:
            raise bad_record(error) from None
        if isinstance(step, bytes):
            return step
        if isinstance(step, dict):
            return line(step, self.wants_parts)
        if callable(step):
            self._waiting = step
        elif int(100 * step) != self._percent:
            self._percent = int(100 * step)
            return line({"progress": self._percent / 100})
        return b""


def line(answer: Json, wants_parts: bool = False) -> bytes:
    return json.dumps(in_parts(answer) if wants_parts else answer, separators=(",", ":")).encode() + b"\n"
