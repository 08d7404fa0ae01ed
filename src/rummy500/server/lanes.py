"""Slow work, off the event loop. Each kind has its own threads, so none queues behind another kind."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from rummy500.bots.levels import LEVELS
from rummy500.rules.moves import Move
from rummy500.server import limits
from rummy500.table.duties import ComputerTurn
from rummy500.table.refusals import Refusal
from rummy500.table.state import Table

_T = TypeVar("_T")

# The kernel runs outside the interpreter's lock. One core is left to the event loop.
_SEARCH_THREADS = max(2, min(8, (os.cpu_count() or 1) - 1))


class Lane:
    def __init__(self, name: str, threads: int = 1) -> None:
        self.threads = ThreadPoolExecutor(threads, name)
        self.queued = 0

    async def run(self, work: Callable[[], _T]) -> _T:
        self.queued += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self.threads, work)
        finally:
            self.queued -= 1


class Lanes:
    def __init__(self) -> None:
        self._quick, self._search, self._hints = Lane("quick"), Lane("search", _SEARCH_THREADS), Lane("hints")
        self._records, self._long_jobs = Lane("records"), Lane("long jobs")

    def check_room_for(self, table: Table) -> None:
        searches = any(seat.level and LEVELS[seat.level].searches for seat in table.seats)
        if searches and self._search.queued >= limits.QUEUED_HARD_TURNS:
            raise Refusal("busy", "Hard is busy at many tables just now. Try again soon, or play Medium.")

    async def move(self, turn: ComputerTurn) -> Move:
        return await (self._search if LEVELS[turn.level].searches else self._quick).run(turn.choose)

    async def hint(self, think: Callable[[], _T]) -> _T:
        if self._hints.queued >= limits.QUEUED_HINTS:
            raise Refusal("busy", "The coach is busy at other tables. Ask again in a moment.")
        return await self._hints.run(think)

    async def study(self, work: Callable[[], _T], long: bool = False) -> _T:
        """Work on past games. What can take seconds is `long`, and does not hold up the rest."""
        lane = self._long_jobs if long else self._records
        if lane.queued >= limits.QUEUED_RECORD_JOBS:
            raise Refusal("busy", "The server is busy with other people’s games. Try again in a moment.")
        return await lane.run(work)

    def close(self) -> None:
        for lane in (self._quick, self._search, self._hints, self._records, self._long_jobs):
            lane.threads.shutdown(wait=False, cancel_futures=True)
