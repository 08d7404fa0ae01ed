"""What a move costs late in a long game, and among many stored games."""

import random
import sqlite3
from collections import defaultdict
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from benchmarks.serving.figures import run, timed
from benchmarks.serving.parties import Party, idle
from benchmarks.serving.people import Tab, newcomer
from tests.support.server import Server

STORED = (100, 100_000)
HANDS = (1, 100)
EVENTS_COPIED = 30
MOVES = 70  # two players who only draw and discard make 74 in a hand
TOLERANCE = 1.25


def fill(server: Server, game: str, count: int) -> None:
    """Stores copies of a game's first events, under random ids so that they fill the same indexes."""
    with closing(sqlite3.connect(server.database.removeprefix("sqlite:///"))) as database:
        database.execute("CREATE TEMP TABLE copies (copy PRIMARY KEY) WITHOUT ROWID")
        database.executemany("INSERT INTO copies VALUES (lower(hex(randomblob(8))))", [()] * count)
        for table, key in (("games", "id"), ("seats", "game"), ("events", "game")):
            changed = {key: "copy", "invite": "NULL", "status": "'over'", "done": "1"}
            columns = [changed.get(row[1], row[1]) for row in database.execute(f"PRAGMA table_info({table})")]
            first = f"AND number <= {EVENTS_COPIED}" if table == "events" else ""
            copied = f"SELECT {', '.join(columns)} FROM copies CROSS JOIN {table} WHERE {key} = ? {first}"
            database.execute(f"INSERT INTO {table} {copied}", [game])
        database.commit()
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


async def at_hand(server: Server, hand: int) -> Party:
    party = await Party([newcomer([server.url]) for _ in range(2)], idle).gather()
    while (tab := await party.turn()).table["view"]["hand_number"] < hand:
        await party.move(tab)
    return party


async def reopening(party: Party) -> float:
    tab = Tab(party.people[0], party.games[-1])
    milliseconds = await timed(tab.reach(1))
    tab.close()
    return milliseconds


async def measure(folder: Path) -> bool:
    with ExitStack() as stack:
        servers = {count: stack.enter_context(Server(folder / str(count))) for count in STORED}
        parties = {(count, hand): await at_hand(servers[count], hand) for count in STORED for hand in HANDS}
        for count, server in servers.items():
            fill(server, parties[count, HANDS[-1]].games[0], count - len(HANDS))
        moves = defaultdict(list)
        for _ in range(MOVES):
            # In turns, so that all meet the same noise; shuffled, as a server's first move is its slowest.
            for case, party in random.sample(list(parties.items()), len(parties)):
                moves[case].append(await timed(party.move(await party.turn())))
        for party in parties.values():
            party.leave()
        for (count, hand), party in parties.items():
            loads = []
            for _ in range(3):
                servers[count].restart()
                loads.append(await reopening(party))
            print(
                f"{count:,} games, hand {hand}: a move takes {median(moves[count, hand]):.2f} ms; "
                f"opening the table after a restart, {median(loads):.0f} ms"
            )
    costs = list(map(median, moves.values()))
    return max(costs) < TOLERANCE * min(costs)


if __name__ == "__main__":
    run(measure, 600)
