"""Background work that must get done, however often the database fails."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from rummy500.hosts.server.limits import limits
from rummy500.table.refusals import Refusal
from rummy500.table.storage.store import Conflict

_logger = logging.getLogger("rummy500")


class Retried:
    """Runs `work` at least once after each `wake`, never twice at a time, and again if it fails."""

    def __init__(self, work: Callable[[], Awaitable[None]]) -> None:
        self._work = work
        self._wanted = False
        self._task: asyncio.Task[None] | None = None

    def wake(self) -> None:
        self._wanted = True
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._run())

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()

    async def _run(self) -> None:
        while self._wanted:
            self._wanted = False
            try:
                await self._work()
            except (Refusal, Conflict):
                self._wanted = True
                await asyncio.sleep(limits.RETRY_SECONDS)
            except Exception:
                _logger.exception("A table's background work failed.")
                self._wanted = True
                await asyncio.sleep(limits.RETRY_AFTER_FAULT_SECONDS)
