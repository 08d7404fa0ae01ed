"""Computer turns and hints, off the event loop.

Quick levels, Hard and hints each have their own thread, so none queues behind another kind. Waiting for
the compiler takes none of them.
"""

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from rummy500.bots import make_bot, warmup
from rummy500.rules.moves import Move
from rummy500.rules.switches import decks_for
from rummy500.rules.view import View
from rummy500.tables import limits
from rummy500.tables.refusals import Refusal

_T = TypeVar("_T")
_logger = logging.getLogger("rummy500")


class _Lane:
    def __init__(self, name: str) -> None:
        self.thread = ThreadPoolExecutor(1, name)
        self.queued = 0

    async def run(self, think: Callable[[], _T]) -> _T:
        self.queued += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self.thread, think)
        finally:
            self.queued -= 1


class Thinking:
    def __init__(self) -> None:
        self._quick, self._hard, self._hints = _Lane("quick"), _Lane("hard"), _Lane("hints")
        self._records, self._long_jobs = _Lane("records"), _Lane("long jobs")
        self._warm: Future[None] | None = None

    def prepare(self) -> None:
        """Starts to load the kernel, and to compile it if this is its first use."""
        if self._warm is None:
            self._warm = Future()
            self._warm.set_running_or_notify_cancel()  # one waiter must not cancel it for the rest
            # A daemon, so that Ctrl-C does not wait for the compiler.
            threading.Thread(target=_warm_up, args=(self._warm,), daemon=True).start()

    def is_cold(self, players: int) -> bool:
        """Whether Hard or a hint would have to wait for the compiler. Prepares the kernel if need be."""
        if decks_for(players) > 1 or not warmup.available():
            return False
        self.prepare()
        return not (warmup.ready() or (self._warm and self._warm.done()))

    async def warmed(self) -> None:
        if self._warm:
            await asyncio.wrap_future(self._warm)

    def check_room_for_hard(self) -> None:
        if self._hard.queued >= limits.QUEUED_HARD_TURNS:
            raise Refusal("busy", "Hard is busy at many tables just now. Try again soon, or play Medium.")

    async def move(self, level: str, seed: int, view: View) -> Move:
        lane = self._hard if level == "hard" else self._quick
        return await lane.run(lambda: make_bot(level, seed).choose(view))

    async def hint(self, view: View) -> tuple[Move, str]:
        if self._hints.queued >= limits.QUEUED_HINTS:
            raise Refusal("busy", "The coach is busy at other tables. Ask again in a moment.")
        return await self._hints.run(lambda: _hint(view))

    async def study(self, work: Callable[[], _T], long: bool = False) -> _T:
        """Work on past games. What can take seconds is `long`, and does not hold up the rest."""
        lane = self._long_jobs if long else self._records
        if lane.queued >= limits.QUEUED_RECORD_JOBS:
            raise Refusal("busy", "The server is busy with other people’s games. Try again in a moment.")
        return await lane.run(work)

    def close(self) -> None:
        for lane in (self._quick, self._hard, self._hints, self._records, self._long_jobs):
            lane.thread.shutdown(wait=False, cancel_futures=True)


def _hint(view: View) -> tuple[Move, str]:
    from rummy500.coach import hint

    advice = hint(view)
    return advice.move, advice.reason


def _warm_up(done: Future[None]) -> None:
    try:
        warmup.wait()
    except Exception:
        _logger.exception("Hard could not be compiled.")
    finally:
        done.set_result(None)
