"""The course of training, with its checkpoints and progress bar."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from rich.progress import Progress

from kernel_source.records import Record
from rummy500.bots.kernel.files import WEIGHTS
from rummy500.bots.kernel.layout import CLASSIC, NETWORKS, READER
from training import weights
from training.inference import learn_inference
from training.learner import copy_of, new_network
from training.tables import Table, all_tables, tables_of
from training.values import learn_values

_CHECKPOINTS = 20  # for each network
_HANDS = {
    "general": 800_000,
    "classic": 1_400_000,
    "many": 1_000_000,
    "pair": 900_000,
    "few": 900_000,
    "reader": 100_000,
    "many-mixed": 700_000,
    "classic-mixed": 300_000,
    "pair-mixed": 200_000,
    "few-mixed": 300_000,
}
# The last lessons: their first rate, and the share of their hands in which most seats go by habit.
_MIXED = {"many": (3e-4, 0.75), "classic": (2e-4, 0.5), "pair": (2e-4, 0.5), "few": (2e-4, 0.5)}

Lesson = Callable[[Record, int, int], Iterator[int]]


def run_stage(
    name: str, start: Record, lesson: Lesson, hands: int, folder: Path, progress: Progress
) -> Record:
    saved = sorted(folder.glob(f"{name}-[0-9]*.bin"))
    network = weights.load(saved[-1])[0] if saved else copy_of(start)
    kept = int(saved[-1].stem.rpartition("-")[2]) if saved else 0
    bar = progress.add_task(f"{name:13}", total=hands, completed=kept)
    for done in lesson(network, kept, hands):
        progress.update(bar, completed=done)
        if done >= min(hands, kept + hands // _CHECKPOINTS):
            weights.save(folder / f"{name}-{done:012}.bin", [network])
            kept = done
    return network


def train(
    seed: Annotated[int, typer.Option(min=0)] = 1,
    checkpoints: Path = Path("checkpoints"),
    out: Path = WEIGHTS,
    scale: Annotated[float, typer.Option(min=0.0001, help="Times the usual number of hands.")] = 1.0,
    jobs: Annotated[int, typer.Option(min=1, help="Networks to train at once.")] = 2,
) -> None:
    """Trains Hard's networks by self-play, and goes on from the last checkpoint if there is one."""
    folder = checkpoints / f"seed-{seed}"
    folder.mkdir(parents=True, exist_ok=True)
    random, everywhere = np.random.default_rng(seed), all_tables(seed)
    with Progress() as progress, ThreadPoolExecutor(jobs) as threads:

        def stage(name: str, start: Record, lesson: Lesson) -> Record:
            return run_stage(name, start, lesson, round(_HANDS[name] * scale), folder, progress)

        def values_at(tables: list[Table], first_rate: float, mixed: float = 0.0) -> Lesson:
            return partial(learn_values, tables=tables, first_rate=first_rate, seed=seed, mixed=mixed)

        general = stage("general", new_network(random), values_at(everywhere, 8e-4))
        courses = {
            name: (general, values_at(tables_of(number, everywhere), 4e-4))
            for number, name in enumerate(NETWORKS[:READER])
        }
        readers_tables = everywhere + tables_of(CLASSIC, everywhere)
        courses["reader"] = (
            new_network(random),
            partial(learn_inference, player=general, tables=readers_tables, seed=seed),
        )
        begun = {name: threads.submit(stage, name, *courses[name]) for name in _HANDS if name in courses}
        for name, settings in _MIXED.items():
            lesson = values_at(tables_of(NETWORKS.index(name), everywhere), *settings)
            begun[name] = threads.submit(stage, f"{name}-mixed", begun[name].result(), lesson)
        weights.save(out, [begun[name].result() for name in NETWORKS])
