"""How long a move takes to reach the other player, with nobody watching and with a full gallery."""

import multiprocessing
import sys
import tempfile
import time
from multiprocessing.synchronize import Event
from pathlib import Path

from benchmarks.serving.figures import percentile, spread
from rummy500.hosts.server.limits.limits import WATCHERS
from tests.support.client import Person, catch_up, gather, next_move, start
from tests.support.server import Server

TURNS, ROUNDS = 40, 4
PAUSE_SECONDS = 0.12  # between moves, which is far quicker than people play
MOST_ADDED_MS = 2


def watch(url: str, token: str, done: Event) -> None:
    """In a process of its own, so that reading takes nothing from the players' clock."""
    person = Person(url)
    tabs = [person.watch(token) for _ in range(WATCHERS)]
    done.wait()
    assert all(tab.until(lambda table: table["number"] > 1) for tab in tabs)


def times(url: str, is_watched: bool) -> list[float]:
    tabs, _ = gather(Person(url), [Person(url)])
    start(tabs)
    context, found = multiprocessing.get_context("spawn"), list[float]()
    crowd = context.Process(target=watch, args=(url, tabs[0].watch_link(), done := context.Event()))
    if is_watched:
        crowd.start()
        tabs[0].until(lambda table: table["watchers"] == WATCHERS)
    while len(found) < 2 * TURNS and (turn := tabs[0].table["view"]["turn"]) is not None:
        table = tabs[turn].table
        move, began = "draw" if table["view"]["phase"] == "draw" else next_move(table), time.perf_counter()
        tabs[turn].move(move)
        catch_up(tabs)
        found.append(1000 * (time.perf_counter() - began))
        time.sleep(PAUSE_SECONDS)
    done.set()
    if is_watched:
        crowd.join()
    return found


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix=".benchmark-", dir=".") as folder, Server(Path(folder)) as server:
        rounds = [[times(server.url, is_watched) for is_watched in (False, True)] for _ in range(ROUNDS)]
    alone, watched = ([each for pair in rounds for each in pair[side]] for side in (0, 1))
    print(f"Nobody watches: {spread(alone)}\n{WATCHERS} watch:       {spread(watched)}")
    sys.exit("An aim was missed." if percentile(watched, 95) > percentile(alone, 95) + MOST_ADDED_MS else 0)
