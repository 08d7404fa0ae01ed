"""Runs a benchmark within a time limit, and prints its figures."""

import asyncio
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from statistics import quantiles

import uvloop


def run(measure: Callable[[Path], Awaitable[bool]], seconds: float) -> None:
    """`measure` gets a folder for its databases, and says whether the aims were met."""

    async def bounded(folder: Path) -> bool:
        return await asyncio.wait_for(measure(folder), seconds)

    # Not in /tmp, which is often in memory: a commit must wait for a real disk.
    with tempfile.TemporaryDirectory(prefix=".benchmark-", dir=".") as folder:
        met = uvloop.run(bounded(Path(folder).resolve()))
    sys.exit(0 if met else "An aim was missed.")


async def timed(work: Awaitable[object]) -> float:
    """In milliseconds."""
    start = time.perf_counter()
    await work
    return (time.perf_counter() - start) * 1000


def percentile(values: Sequence[float], rank: int) -> float:
    return quantiles(values, n=100, method="inclusive")[rank - 1]


def spread(milliseconds: Sequence[float]) -> str:
    ranks = ", ".join(f"p{rank} {percentile(milliseconds, rank):.1f}" for rank in (50, 95, 99))
    return f"{ranks}, worst {max(milliseconds):.1f} ms of {len(milliseconds):,}"
