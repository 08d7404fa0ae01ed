"""Spreads a match's deals over processes. The results do not depend on how many there are."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from rummy500.bots.arena.entrants import ArenaError, factory_for, is_built_in
from rummy500.bots.arena.match import Deal, Match

LARGEST_BATCH = 10
BATCHES_AHEAD = 8  # for each process


def played_deals(match: Match, deals: int, jobs: int = 1) -> Iterator[Deal]:
    """The match's deals, in order."""
    for name in (match.first, match.second):
        factory_for(name)
    # The first deal stays here, so that whatever a bot compiles is compiled once.
    here = deals if jobs == 1 else 1
    for number in range(here):
        yield from match.play(range(number, number + 1))
    if here < deals:
        yield from _in_processes(match, range(here, deals), min(jobs, deals - here))


def _in_processes(match: Match, deals: range, jobs: int) -> Iterator[Deal]:
    # A fork starts at once, but is safe only with bots that are known to start no threads.
    forks = sys.platform == "linux" and is_built_in(match.first) and is_built_in(match.second)
    context = multiprocessing.get_context("fork" if forks and threading.active_count() == 1 else "spawn")
    pool = ProcessPoolExecutor(jobs, context, initializer=_follow_parent)
    waiting: deque[Future[list[Deal]]] = deque()
    try:
        for batch in _batches(deals, jobs):
            waiting.append(pool.submit(match.play, batch))
            if len(waiting) >= BATCHES_AHEAD * jobs:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()
    except BrokenProcessPool:
        raise ArenaError("A process of the match died. Run it with --jobs 1 to see why.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _batches(deals: range, jobs: int) -> Iterator[range]:
    """They shrink towards the end, so that all processes finish together."""
    while deals:
        size = max(1, min(LARGEST_BATCH, len(deals) // (4 * jobs)))
        yield deals[:size]
        deals = deals[size:]


def _follow_parent() -> None:
    """Ends a worker quietly on Ctrl-C, or when the command is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=watch, daemon=True).start()
