"""Kills servers at random moments under load, then checks the database against what the players were told."""

import argparse
import asyncio
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from benchmarks.serving.figures import run
from benchmarks.serving.parties import Party, Played
from benchmarks.serving.people import Json, newcomer
from rummy500.store import games
from rummy500.store.connecting import open_database, read_url
from rummy500.table import log
from tests.support.postgres import Postgres
from tests.support.server import Server

# People and computers at each kind of table, and how many of each kind there are.
KINDS = ((2, ()), (2, ("medium",)), (1, ("medium", "easy")))
EACH = 6


class Witness:
    """All that the players were told."""

    def __init__(self) -> None:
        self.acknowledged: list[Played] = []
        self.shown: set[tuple[str, int, int, str]] = set()

    def see(self, table: Json) -> None:
        if table["event"] and table["event"]["kind"] != "deal":
            seat, move, _ = table["view"]["moves"][-1]
            self.shown.add((table["id"], table["number"], seat, move))

    def faults(self, url: str, ids: Sequence[str]) -> Iterator[str]:
        stored, requests = set(), list[tuple[str, int, str]]()
        with closing(open_database(read_url(url))) as database:
            for game in ids:
                news = games.news(database, game, after=0)
                assert news
                hand = log.replay(news.table.rules, news.events)  # raises at a move out of turn
                if not hand or hand.game.phase != "game_over" or news.table.status != "over":
                    yield "unfinished"
                if [event.number for event in news.events] != list(range(1, len(news.events) + 1)):
                    yield "with a gap"
                stored |= {(game, event.number, event.seat, event.data.get("move")) for event in news.events}
                requests += [(game, event.number, event.request) for event in news.events if event.request]
        answered = {played[:3] for played in self.acknowledged}
        yield from ("acknowledged but lost" for _ in answered - set(requests))
        yield from ("doubled" for _ in set(requests) - answered)
        yield from ("shown but lost" for _ in self.shown - stored)


async def play(party: Party, witness: Witness, calm: asyncio.Event) -> None:
    while tab := await party.next_turn(again=not calm.is_set()):
        witness.acknowledged.append(await party.move(tab))
    party.leave()


async def harass(servers: Sequence[Server], kills: int, calm: asyncio.Event) -> None:
    for _ in range(kills):
        await asyncio.sleep(random.uniform(0.2, 0.8))
        await asyncio.to_thread(random.choice(servers).restart)
    calm.set()


async def measure(folder: Path, kills: int, postgres: bool) -> bool:
    with ExitStack() as stack:
        shared = stack.enter_context(Postgres(durable=True)).new_database() if postgres else None
        servers = [
            stack.enter_context(Server(folder / name, database=shared)) for name in "ab"[: 1 + postgres]
        ]
        urls, witness, calm = [server.url for server in servers], Witness(), asyncio.Event()
        parties = [
            await Party([newcomer(urls) for _ in range(people)], on_table=witness.see).gather(levels, 100)
            for people, levels in KINDS * EACH
        ]
        await asyncio.gather(harass(servers, kills, calm), *(play(party, witness, calm) for party in parties))
        ids = [game for party in parties for game in party.games]
        faults = Counter(witness.faults(servers[0].database, ids))
        faults.update("traceback" for server in servers if "Traceback" in server.output)
    print(
        f"{'PostgreSQL, two processes' if postgres else 'SQLite'}: {kills} kills, {len(ids)} games, "
        f"{len(witness.acknowledged):,} moves acknowledged, {len(witness.shown):,} shown, "
        f"{sum(party.repeats for party in parties)} requests repeated. Faults: {dict(faults) or 'none'}"
    )
    return not faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--postgres", action="store_true", help="two processes on a throwaway PostgreSQL")
    options = parser.parse_args()
    run(lambda folder: measure(folder, options.kills, options.postgres), 200 + 10 * options.kills)


if __name__ == "__main__":
    main()
