"""Steps a second of the vector environment, with observations and masks, beside PettingZoo's.

Both play at random at two seats under `standard`. Picking the actions is not timed. They take turns.
"""

import statistics
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np

from rummy500.env import env, vector

ROUNDS, SECONDS, FEWEST_TIMES = 9, 0.3, 100
BATCHES = (1, 16, 64, 256, 1024)
USUAL = 256


def pettingzoo() -> float:
    table, chance, steps, spent = env(), np.random.default_rng(1), 0, 0.0
    table.reset(seed=1)
    seen, *_ = table.last()
    while spent < SECONDS:
        action, began = chance.choice(np.flatnonzero(seen["action_mask"])), time.perf_counter()
        table.step(action)
        if any(table.terminations.values()):
            table.reset()
        seen, *_ = table.last()
        steps, spent = steps + 1, spent + time.perf_counter() - began
    return steps / spent


def batch(size: int, opponent: str | None, seconds: float = SECONDS) -> float:
    hands, chance, steps, spent = vector(size, opponent=opponent), np.random.default_rng(1), 0, 0.0
    _, info = hands.reset(seed=1)
    lots = chance.integers(1, 128, (size + 256, info["action_mask"].shape[1]), np.int8)
    while spent < seconds:
        actions = (lots[chance.integers(256) :][:size] * info["action_mask"]).argmax(1)
        began = time.perf_counter()
        *_, info = hands.step(actions)
        steps, spent = steps + size, spent + time.perf_counter() - began
    return steps / spent


def two_processes() -> float:
    with ProcessPoolExecutor(2) as pool:
        return sum(pool.map(batch, [USUAL] * 2, [None] * 2, [3 * SECONDS] * 2))


if __name__ == "__main__":
    timers: dict[str, Callable[[], float]] = {"PettingZoo": pettingzoo}
    timers |= {f"Self-play, {size:,}": partial(batch, size, None) for size in BATCHES}
    timers[f"Self-play, {USUAL} in each of two processes"] = two_processes
    timers |= {f"Against {name}, {USUAL}": partial(batch, USUAL, name) for name in ("random", "tough")}
    timers["Against hard, 4"] = partial(batch, 4, "hard")
    rounds = [{name: timer() for name, timer in timers.items()} for _ in range(ROUNDS)]
    rates = {name: statistics.median(timed[name] for timed in rounds) for name in timers}
    print("| Opponent and batch | Steps a second | Times PettingZoo |\n|---|--:|--:|")
    for name, rate in rates.items():
        print(f"| {name} | {rate:,.0f} | {rate / rates['PettingZoo']:,.1f} |")
    sys.exit(rates[f"Self-play, {USUAL}"] < FEWEST_TIMES * rates["PettingZoo"])
