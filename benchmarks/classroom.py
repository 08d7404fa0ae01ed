"""Thirty players behind one address ask for a review, a hint and statistics at once, at default limits."""

import json
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from tests.history.past import past_game
from tests.support.client import Person
from tests.support.server import Server

PUPILS = 30
LONG_GAME_HANDS = 140


def timed(ask: Any) -> tuple[float, bool]:
    start = time.perf_counter()
    refused = "error" in ask()
    return time.perf_counter() - start, refused


def review(person: Any, game: str) -> Any:
    return json.loads(person.http.get(f"/api/records/{game}/review", timeout=300).text.splitlines()[-1])


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), limit_scale=1) as server,
        ExitStack() as stack,
    ):
        pupils = [stack.enter_context(closing(Person(server.url))) for _ in range(PUPILS)]
        games = [
            past_game(server, pupil.cookie, seed=seed, hands=1, target=900)
            for seed, pupil in enumerate(pupils)
        ]
        asks = {
            "reviews of a hand": [
                lambda pair=pair: review(*pair) for pair in zip(pupils, games, strict=True)
            ],
            "hints": [lambda tab=pupil.play("easy"): tab.ask("hint") for pupil in pupils],  # noqa: B008
            "statistics pages": [lambda pupil=pupil: pupil.http.get("/api/stats").json() for pupil in pupils],
        }
        with ThreadPoolExecutor(len(asks) * PUPILS) as threads:
            running = {name: [threads.submit(timed, ask) for ask in each] for name, each in asks.items()}
        refused = 0
        for name, each in running.items():
            seconds, refusals = zip(*(future.result() for future in each), strict=True)
            refused += sum(refusals)
            print(f"{PUPILS} {name}: {sum(refusals)} refused; the last came after {max(seconds):.1f} s")

        ann, bob = pupils[:2]
        long = past_game(server, ann.cookie, skill="easy", hands=LONG_GAME_HANDS, target=5000)
        short = past_game(server, bob.cookie, seed=PUPILS, hands=1, target=900)
        with ann.http.stream("GET", f"/api/records/{long}/review") as response:
            lines = response.iter_lines()
            next(line for line in lines if json.loads(line)["progress"])
            print(f"A hand's review, beside one of a long game: {timed(lambda: review(bob, short))[0]:.1f} s")
    raise SystemExit(bool(refused))


if __name__ == "__main__":
    main()
