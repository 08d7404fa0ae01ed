"""The course of training, with its checkpoints and progress bar."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from rich.progress import Progress

from kernel_source.records import Record
from rummy500.bots.kernel.files import WEIGHTS
from rummy500.bots.kernel.layout import NETWORKS
from training import weights
from training.inference import learn_inference
from training.learner import copy_of, new_network
from training.tables import all_tables, standard_tables
from training.values import learn_values

_CHECKPOINTS = 20  # for each network

Lesson = Callable[[Record, int, int], Iterator[int]]


def run_stage(name: str, start: Record, lesson: Lesson, hands: int, folder: Path) -> Record:
    saved = sorted(folder.glob(f"{name}-*[0-9].bin"))
    network = weights.load(saved[-1])[0] if saved else copy_of(start)
    kept = int(saved[-1].stem.rpartition("-")[2]) if saved else 0
    with Progress() as progress:
        bar = progress.add_task(f"{name:8}", total=hands, completed=kept)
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
) -> None:
    """Trains Hard's networks by self-play, and goes on from the last checkpoint if there is one."""
    folder = checkpoints / f"seed-{seed}"
    folder.mkdir(parents=True, exist_ok=True)
    random, everywhere = np.random.default_rng(seed), all_tables(seed)
    general = run_stage(
        "general",
        new_network(random),
        lambda network, done, hands: learn_values(network, everywhere, 8e-4, done, hands, seed),
        round(900_000 * scale),
        folder,
    )
    readers_tables = everywhere + standard_tables() * len(everywhere)
    reader = run_stage(
        "reader",
        new_network(random),
        lambda network, done, hands: learn_inference(network, general, readers_tables, done, hands, seed),
        round(60_000 * scale),
        folder,
    )
    standard = run_stage(
        "standard",
        general,
        lambda network, done, hands: learn_values(network, standard_tables(), 4e-4, done, hands, seed),
        round(1_200_000 * scale),
        folder,
    )
    trained = {"general": general, "standard": standard, "reader": reader}
    weights.save(out, [trained[name] for name in NETWORKS])
