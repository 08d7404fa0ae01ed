"""Slow work, off the event loop. Each kind has its own threads, so none queues behind another kind."""

import asyncio
import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from rummy500.bots.levels import LEVELS
from rummy500.hosts.server.limits import limits
from rummy500.hosts.server.limits.throttle import Bucket, Client, Room
from rummy500.rules.model.moves import Move
from rummy500.table.refusals import Refusal
from rummy500.table.state import Table
from rummy500.table.unasked import ComputerTurn
from rummy500.text.sentences import Sentence, say

_T = TypeVar("_T")

# The kernel runs outside the interpreter's lock. One core is left to the event loop.
_SEARCH_THREADS = max(2, min(8, (os.cpu_count() or 1) - 1))
_HARD_IS_BUSY = say("Hard is busy at many tables just now. Try again soon, or play Medium.")
_SERVER_IS_BUSY = say("The server is busy with other people’s games. Try again in a moment.")


class WorkQueue:
    def __init__(
        self, name: str, longest_queue: int = 0, busy: Sentence = _SERVER_IS_BUSY, threads: int = 1
    ) -> None:
        self.threads = ThreadPoolExecutor(threads, name)
        self._queued, self._longest_queue, self._busy = 0, longest_queue, busy

    def check_room(self) -> None:
        if self._queued >= self._longest_queue:
            raise Refusal("busy", self._busy)

    def check_idle(self) -> None:
        if self._queued:
            raise Refusal("busy", self._busy)

    async def run(self, work: Callable[[], _T]) -> _T:
        self._queued += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self.threads, work)
        finally:
            self._queued -= 1

    async def run_for(self, client: Client, work: Callable[[], _T]) -> _T:
        """However many players share an address, others wait behind only a few of them."""
        async with client.places[self]:
            return await self.run(work)


class Workers:
    def __init__(self) -> None:
        self._quick = WorkQueue("quick")
        self._search = WorkQueue("search", limits.QUEUED_HARD_TURNS, _HARD_IS_BUSY, _SEARCH_THREADS)
        self.hints = WorkQueue(
            "hints", limits.QUEUED_JOBS, say("The coach is busy at other tables. Ask again in a moment.")
        )
        self.records = WorkQueue("records", limits.QUEUED_JOBS, _SERVER_IS_BUSY)
        self.long_jobs = WorkQueue("long jobs", limits.QUEUED_JOBS, _SERVER_IS_BUSY)
        self._idle_job, self._idle_jobs = Room(1, _SERVER_IS_BUSY), Bucket(limits.IDLE_JOBS, _SERVER_IS_BUSY)

    @contextmanager
    def spare_time(self) -> Iterator[None]:
        """For work that nobody waits for. It is refused while anyone does wait for the processor."""
        for queue in (self._search, self.hints, self.long_jobs):
            queue.check_idle()
        with self._idle_job:
            self._idle_jobs.spend()
            yield

    def check_room_for(self, table: Table) -> None:
        if any(seat.level and LEVELS[seat.level].searches for seat in table.seats):
            self._search.check_room()

    async def move(self, turn: ComputerTurn) -> Move:
        return await (self._search if LEVELS[turn.level].searches else self._quick).run(turn.choose)

    def close(self) -> None:
        for queue in (self._quick, self._search, self.hints, self.records, self.long_jobs):
            queue.threads.shutdown(wait=False, cancel_futures=True)
