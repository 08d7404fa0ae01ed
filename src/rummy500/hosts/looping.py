"""What the server and the site share: a runner's lock, background jobs and alarm, on an event loop."""

import asyncio
import logging

from rummy500.table.moment import Moment, this_moment
from rummy500.table.refusals import Refusal
from rummy500.table.runner import Job
from rummy500.table.storage.store import Conflict

RETRY_SECONDS = 1
RETRY_AFTER_FAULT_SECONDS = 30
_SOONEST_ALARM_SECONDS = 0.001  # a timer may ring a little early, and is then set again

_logger = logging.getLogger("rummy500")


class LoopHost:
    def __init__(self) -> None:
        self.lock = asyncio.Lock()
        self._wanted: set[Job] = set()
        self._running: dict[Job, asyncio.Task[None]] = {}
        self._alarm: asyncio.TimerHandle | None = None
        self._is_closed = False

    def moment(self) -> Moment:
        return this_moment()

    def soon(self, job: Job) -> None:
        self._wanted.add(job)
        if job not in self._running and not self._is_closed:
            self._running[job] = asyncio.create_task(self._run(job))

    def set_alarm(self, at: float | None, job: Job) -> None:
        if self._alarm:
            self._alarm.cancel()
        if at is not None:
            seconds = max(_SOONEST_ALARM_SECONDS, at - self.moment().now)
            self._alarm = asyncio.get_running_loop().call_later(seconds, self.soon, job)

    def close(self) -> None:
        self._is_closed = True
        for pending in filter(None, (self._alarm, *self._running.values())):
            pending.cancel()

    async def _run(self, job: Job) -> None:
        while job in self._wanted:
            self._wanted.remove(job)
            try:
                await job()
            except (Refusal, Conflict):
                self._wanted.add(job)
                await asyncio.sleep(RETRY_SECONDS)
            except Exception:
                _logger.exception("A table's background work failed.")
                self._wanted.add(job)
                await asyncio.sleep(RETRY_AFTER_FAULT_SECONDS)
        del self._running[job]
