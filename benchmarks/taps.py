"""What one player waits for: the start, the first load and each tap, alone and beside unruly neighbours."""

import asyncio
import itertools
import multiprocessing
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from pathlib import Path
from statistics import median_low

import httpx
import psutil
import uvloop
from pydantic_core import to_json
from websockets.exceptions import WebSocketException

from benchmarks.serving.figures import percentile, run, spread, timed
from benchmarks.serving.parties import Party
from benchmarks.serving.people import Person, newcomer
from rummy500.hosts.server.http.static import WEB
from tests.support.server import Server

TAPS = 400
SECONDS_BETWEEN_TAPS = 0.025  # within a connection's limit
NEIGHBOURS_ADDRESS = "127.0.0.2"

_HARD_SEATS = itertools.cycle((3, 7))

Neighbour = Callable[[Person], Coroutine[None, None, None]]


def start_up(server: Server, web: httpx.Client) -> tuple[float, float]:
    """Seconds on the clock, and of the server's processor time."""
    start = time.perf_counter()
    with server:
        web.get(f"{server.url}/healthz").raise_for_status()
        return time.perf_counter() - start, sum(psutil.Process(server.pid).cpu_times()[:2])


def whole_page(server: Server, web: httpx.Client) -> float:
    """Kilobytes for every file of the page, headers included: no first load can need more."""
    files = [f"static/{path.relative_to(WEB).as_posix()}" for path in WEB.rglob("*") if path.is_file()]
    answers = [web.get(f"{server.url}/{path}").raise_for_status() for path in ("api/session", *files)]
    heads = sum(len(name + value) + 4 for answer in answers for name, value in answer.headers.raw)
    return (heads + sum(answer.num_bytes_downloaded for answer in answers)) / 1000


async def taps(server: Server, level: str) -> list[float]:
    """Each move, and before it in the play phase a preview of three cards."""
    party, delays = await Party([newcomer([server.url])]).gather([level]), list[float]()
    while len(delays) < TAPS:
        tab = await party.turn()
        if (view := tab.table["view"])["phase"] == "play":
            await asyncio.sleep(SECONDS_BETWEEN_TAPS)
            delays.append(await timed(tab.ask("preview", cards=view["hand"][:3])))
        await asyncio.sleep(SECONDS_BETWEEN_TAPS)
        delays.append(await timed(party.move(tab)))
    party.leave()
    return delays


async def flood(person: Person) -> None:
    """Sends writes as fast as it can, never reads, and connects again at once when it is cut off."""
    game = person.request("tables", mode="easy")["id"]
    orders = (["AS", "2S"], ["2S", "AS"])
    writes = [to_json({"type": "arrange", "id": "x", "hand_number": 1, "cards": cards}) for cards in orders]
    while True:
        with suppress(OSError, WebSocketException):
            async with person.connect(game, close_timeout=0) as socket:
                while True:
                    for write in writes * 50:
                        await socket.send(write, text=True)
                    await asyncio.sleep(0)


async def keep_hard_thinking(person: Person) -> None:
    party = await Party([person]).gather(["hard"] * next(_HARD_SEATS))
    while True:
        await party.move(await party.turn())
        await asyncio.sleep(SECONDS_BETWEEN_TAPS)


def be_neighbours(neighbour: Neighbour, url: str) -> None:
    async def crowd() -> None:
        await asyncio.gather(*(neighbour(newcomer([url], NEIGHBOURS_ADDRESS)) for _ in range(8)))

    uvloop.run(crowd())


async def taps_beside(neighbour: Neighbour, server: Server) -> list[float]:
    process = multiprocessing.get_context("spawn").Process(target=be_neighbours, args=(neighbour, server.url))
    process.start()
    try:
        await asyncio.sleep(3)
        delays = await taps(server, "medium")
        assert process.is_alive()
        return delays
    finally:
        process.kill()


async def measure(folder: Path) -> bool:
    with httpx.Client(trust_env=False, headers={"Accept-Encoding": "gzip"}) as web:
        servers = [Server(folder / str(number), limit_scale=1) for number in range(5)]
        starts = {
            kind: median_low(start_up(server, web) for server in servers) for kind in ("new", "existing")
        }
        for kind, (seconds, used) in starts.items():
            print(f"Ready with a database that is {kind}: {seconds:.2f} s, {used:.2f} s of processor time")
        with servers[0] as server:
            print(f"The whole page: {(kilobytes := whole_page(server, web)):.0f} KB")
            cases = {
                "against Medium": await taps(server, "medium"),
                "against Hard": await taps(server, "hard"),
                "while 8 tables keep Hard thinking": await taps_beside(keep_hard_thinking, server),
                "while 8 sockets flood and never read": await taps_beside(flood, server),
            }
    for case, delays in cases.items():
        print(f"A tap {case}: {spread(delays)}")
    slowest_taps = max(percentile(delays, 95) for delays in cases.values())
    return max(starts.values())[0] < 2 and kilobytes < 300 and slowest_taps < 50


if __name__ == "__main__":
    run(measure, 900)
