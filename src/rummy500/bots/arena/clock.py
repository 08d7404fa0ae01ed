"""A time limit on a bot's calls. They run in a thread, which is left behind if it never returns."""

import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from typing import Any, Protocol, TypeVar

_Result = TypeVar("_Result")


class Caller(Protocol):
    def __call__(self, job: Callable[[], _Result], /) -> _Result: ...


class Overtime(Exception):
    """Its text is where the call had got to, if it was still running."""


def at_leisure(job: Callable[[], _Result]) -> _Result:
    return job()


@contextmanager
def limited_to(seconds: float | None) -> Iterator[Caller]:
    """All calls share one thread, since a bot may hold things that only their maker's thread can use."""
    if seconds is None:
        yield at_leisure
        return
    jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
    thread = threading.Thread(target=_work_through, args=(jobs,), daemon=True)

    def in_time(job: Callable[[], _Result]) -> _Result:
        answer: Future[_Result] = Future()
        started = time.monotonic()
        jobs.put(partial(_answer, answer, job))
        # Compiled code can keep this thread from waking until the answer is there, so the clock decides.
        if not wait([answer], seconds).done or time.monotonic() - started > seconds:
            raise Overtime("" if answer.done() else _stack_of(thread))
        return answer.result()

    thread.start()
    try:
        yield in_time
    finally:
        jobs.put(None)


def _work_through(jobs: "SimpleQueue[Callable[[], None] | None]") -> None:
    while job := jobs.get():
        job()


def _answer(answer: Future[Any], job: Callable[[], Any]) -> None:
    try:
        answer.set_result(job())
    except BaseException as error:
        answer.set_exception(error)


def _stack_of(thread: threading.Thread) -> str:
    frames = traceback.extract_stack(sys._current_frames()[thread.ident or 0])
    return "".join(traceback.format_list(frames[first_of_the_bots(frames) :])).rstrip()


def first_of_the_bots(frames: traceback.StackSummary) -> int:
    """Where the arena's frames end, which a bot's author need not read."""
    arena = Path(__file__).parent
    return max(
        (place for place, frame in enumerate(frames, 1) if Path(frame.filename).parent == arena), default=0
    )
