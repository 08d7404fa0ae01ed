"""Many two-person tables on one process: at a steady pace, then flat out beside a bare baseline."""

import argparse
import asyncio
import gc
import itertools
import random
import resource
import subprocess
import sys
import time
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

import psutil

from benchmarks.serving.figures import percentile, run, spread
from benchmarks.serving.parties import Party
from benchmarks.serving.people import Person, Tab, newcomer
from tests.support.server import Server

PACE_SECONDS = 2
SATURATING_TABLES = 50
ROUNDS = 3

Step = Callable[[], Awaitable[object]]


async def steady(party: Party, seconds: float, delays: list[float]) -> None:
    """A delay counts from when the move was due, so a stall cannot hide the moves that it holds up."""
    start = time.perf_counter() + random.uniform(0, PACE_SECONDS)
    for due in (start + beat * PACE_SECONDS for beat in range(int(seconds / PACE_SECONDS))):
        await asyncio.sleep(due - time.perf_counter())
        tab = await party.turn()
        played = await party.move(tab)
        delays.append((time.perf_counter() - due) * 1000)
        if played.move.startswith(("draw", "take")):  # the page then stores the hand's order
            view = tab.table["view"]
            await tab.ask("arrange", hand_number=view["hand_number"], cards=sorted(view["hand"]))


async def flat_out(steps: Sequence[Step], process: psutil.Process, seconds: float) -> tuple[float, float]:
    """Moves a second, and the server's milliseconds of processor time for each."""
    start, used = time.perf_counter(), sum(process.cpu_times()[:2])

    async def repeat(step: Step) -> int:
        moves = 0
        while time.perf_counter() < start + seconds:
            await step()
            moves += 1
        return moves

    moves = sum(await asyncio.gather(*map(repeat, steps)))
    return moves / (time.perf_counter() - start), (sum(process.cpu_times()[:2]) - used) * 1000 / moves


def real_step(party: Party) -> Step:
    async def step() -> None:
        await party.move(await party.turn())

    return step


async def bare_step(url: str, game: str) -> Step:
    mover, other = (Tab(Person([url]), game) for _ in range(2))
    await asyncio.gather(mover.reach(0), other.reach(0))
    numbers = itertools.count()

    async def step() -> None:
        await mover.ask("move", move="discard 9C", after=(number := next(numbers)))
        await other.reach(number + 1)

    return step


async def saturate(parties: Sequence[Party], process: psutil.Process, folder: Path, seconds: float) -> float:
    """The two servers take turns, so that both meet the same noise. Returns our share of the baseline."""
    command = [sys.executable, "-m", "benchmarks.serving.baseline", str(folder / "baseline.db")]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as baseline:
        try:
            assert baseline.stdout
            url = f"http://127.0.0.1:{int(baseline.stdout.readline())}"
            bare = [await bare_step(url, str(game)) for game in range(len(parties))]
            sides = [(list(map(real_step, parties)), process), (bare, psutil.Process(baseline.pid))]
            rounds = [[await flat_out(*side, seconds) for side in sides] for _ in range(ROUNDS)]
        finally:
            baseline.kill()
    medians = [sorted(results)[ROUNDS // 2] for results in zip(*rounds, strict=True)]
    for name, (rate, cost) in zip(("rummy500", "baseline"), medians, strict=True):
        print(f"Flat out, {name}: {rate:,.0f} moves a second, {cost:.2f} ms of processor time each")
    return float(medians[0][0] / medians[1][0])


async def measure(folder: Path, tables: int, seconds: float) -> bool:
    with Server(folder, limit_scale=100_000) as server:
        process, delays = psutil.Process(server.pid), list[float]()
        parties = [await Party([newcomer([server.url]) for _ in range(2)]).gather() for _ in range(tables)]
        for party in parties:  # so that the tables are at all stages of a hand, as real ones are
            for _ in range(random.randrange(60)):
                await real_step(party)()
        gc.freeze()  # this process's pauses would count as the server's
        await asyncio.gather(*(steady(party, seconds, delays) for party in parties))
        megabytes = process.memory_info().rss / 1e6
        print(f"{tables} tables, a move every {PACE_SECONDS} s: {spread(delays)}; {megabytes:.0f} MB")
        share = await saturate(parties[:SATURATING_TABLES], process, folder, seconds / 12)
        print(f"Share of the baseline: {share:.2f}")
    return percentile(delays, 99) < 150 and megabytes < 500 and share >= 0.4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=60)
    options = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 10_240), most))
    run(lambda folder: measure(folder, options.tables, options.seconds), 300 + 2 * options.seconds)


if __name__ == "__main__":
    main()
