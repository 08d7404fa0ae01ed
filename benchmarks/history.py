"""What the list, the statistics, an export and an import cost for a player with 5,000 games.

Give a smaller multiple of ten for a shorter run.
"""

import json
import random
import sqlite3
import sys
import time
from collections import defaultdict
from contextlib import closing
from io import BytesIO
from pathlib import Path
from statistics import median
from zipfile import ZipFile

from benchmarks.serving.figures import run
from rummy500.api.slices import Slices
from rummy500.history import records, reviews
from tests.history.past import past_game
from tests.support.client import Person
from tests.support.server import Server

FEW, MANY = 50, int(sys.argv[1]) if sys.argv[1:] else 5000
PLAYED = 10  # whole games to 500; the rest are copies with their own ids, times and salts
PATHS = ("records", "records?kind=medium", "stats", "coaching")
ROUNDS = 40
LIST_TOLERANCE = 1.25
STATISTICS_MS = 100


def review(server: Server, person: Person, game: str) -> None:
    """The first hand's review stands for every hand's, which is as large and far quicker to make."""
    with server.stored(person.cookie) as (store, [player]):
        record = records.record_of(records.log_of(store, game, player.id), None)
        list(Slices(reviews.review_one_more(record, 0, reviews.StoredReviews(store, player.id, game))))
        [facts] = store.reviews(player.id, game)
        for hand in range(2, len(record.hands) + 1):
            store.keep_review(player.id, game, facts | {"hand": hand})


def fill(server: Server, person: Person, count: int) -> None:
    for seed in range(PLAYED):
        game = past_game(server, person.cookie, mode=("easy", "medium")[seed % 2], seed=seed)
        review(server, person, game)
        with closing(sqlite3.connect(server.database.removeprefix("sqlite:///"))) as database:
            database.execute("CREATE TEMP TABLE copies (copy PRIMARY KEY) WITHOUT ROWID")
            database.executemany(
                "INSERT INTO copies VALUES (lower(hex(randomblob(8))))", [()] * (count // PLAYED - 1)
            )
            salted = "iif(kind = 'deal', json_set(data, '$.salt', lower(hex(randomblob(16)))), data)"
            for table in ("games", "seats", "events", "results", "reviews"):
                key = "id" if table == "games" else "game"
                changed = {key: "copy", "origin": "copy", "fingerprint": "copy", "data": salted}
                changed |= {"at": "at - abs(random() % 10000000)"} if table == "results" else {}
                names = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
                columns = ", ".join(changed.get(name, name) for name in names)
                copied = f"SELECT {columns} FROM copies CROSS JOIN {table} WHERE {key} = ?"
                database.execute(f"INSERT INTO {table} {copied}", [game])
            database.commit()
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def looking_up(people: dict[int, Person]) -> bool:
    times = defaultdict(list)
    cases = [(path, count) for path in PATHS for count in people]
    for _ in range(ROUNDS):
        for path, count in random.sample(cases, len(cases)):  # in turns, so that all meet the same noise
            start = time.perf_counter()
            people[count].http.get(f"/api/{path}").raise_for_status()
            times[path, count].append(1000 * (time.perf_counter() - start))
    cost = {case: median(each) for case, each in times.items()}
    for path in PATHS:
        print(f"{path}: {cost[path, FEW]:.1f} ms with {FEW} games, {cost[path, MANY]:.1f} ms with {MANY:,}")
    flat = all(cost[path, MANY] < LIST_TOLERANCE * cost[path, FEW] for path in PATHS[:2])
    return flat and cost["stats", MANY] + cost["coaching", MANY] < STATISTICS_MS


def streamed(person: Person, title: str, method: str, body: bytes | None = None) -> bytes:
    times, parts = [time.perf_counter()], []
    with person.http.stream(method, "/api/records/archive", content=body, timeout=120) as response:
        for part in response.raise_for_status().iter_bytes():
            times.append(time.perf_counter())
            parts.append(part)
    first, whole = times[1] - times[0], times[-1] - times[0]
    print(f"{title}: first bytes after {first:.2f} s, {len(parts):,} parts, all in {whole:.0f} s")
    return b"".join(parts)


async def measure(folder: Path) -> bool:
    with Server(folder) as server:
        people = {count: Person(server.url) for count in (FEW, MANY)}
        server.stop()  # it refuses a file that another program rewrites under it
        for count, person in people.items():
            fill(server, person, count)
        server.start()
        met = looking_up(people)
        archive = streamed(people[MANY], "export", "GET")
        unpacked = sum(entry.file_size for entry in ZipFile(BytesIO(archive)).infolist())
        print(f"The archive has {len(archive) / 10**6:.1f} MB, and unpacks to {unpacked / 10**6:.1f} MB.")
        lines = streamed(Person(server.url), "import", "POST", archive).splitlines()
        print(report := json.loads(lines[-1]))
        return met and report.get("added") == MANY


if __name__ == "__main__":
    run(measure, 3600)
