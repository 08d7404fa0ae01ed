"""The static site in Chromium: its size, its start, its taps, Hard's time, and the cost of a long past."""

import gzip
import json
import sys
import tempfile
import threading
from collections.abc import Callable
from dataclasses import replace
from operator import eq
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import BrowserContext, Page, sync_playwright

from benchmarks.in_browser import turns
from benchmarks.serving.figures import percentile, spread
from rummy500 import Game
from rummy500.bots import make_bot
from rummy500.hosts.site.build import build
from rummy500.hosts.site.engine import unpack_pyodide
from rummy500.hosts.site.host import PLAYER
from rummy500.table.local import LocalTable
from rummy500.table.modes.new_tables import dealt, new_table
from rummy500.table.moment import this_moment
from rummy500.table.storage.memory import MemoryStore, Values
from rummy500.table.storage.store import WholeGame
from tests.browser.launching import launch
from tests.support.site import PATH, Site, write_values

IS_QUICK = "--quick" in sys.argv  # only shows that it runs
OPENINGS, TAPS, HANDS, MANY = (1, 40, 2, 200) if IS_QUICK else (7, 200, 12, 5000)
FEW = 50
_DIFFERENT_GAMES = 10

_SHIPPED_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; loadPyodide().then(() => postMessage(0));'
_SHIPPED_BOOT = """new Promise((resolve) => {
  const start = performance.now();
  new Worker("worker.js", { type: "module" }).onmessage = () => resolve(performance.now() - start);
})"""

Report = Callable[[str, str, bool], None]


def whole_game(seed: int) -> WholeGame:
    """To 500, with Medium in both seats."""
    store = MemoryStore()
    table = new_table("medium", store.player(PLAYER), this_moment(seed))
    game = store.create(*dealt(table, this_moment(seed)))
    local = LocalTable(store, game, PLAYER, clock=lambda: this_moment(seed))
    while local.scene.table.status == "playing":
        assert local.scene.hand
        position: Game = local.scene.hand.game
        view, asking = position.view(0), {"id": "x", "after": local.scene.number}
        if view.turn is None:
            local.ask(asking | {"type": "next", "hand_number": view.board.hand_number})
        elif not local.play_computer():
            local.ask(asking | {"type": "move", "move": str(make_bot("medium").choose(view))})
    news, result = store.news(game, 0), store.result(PLAYER, game)
    assert news
    assert result
    return WholeGame(news.table, news.events, result)


def past(games: list[WholeGame], count: int) -> dict[str, Any]:
    """The stored values of that many copies, whose ids are game0, game1 and so on."""
    store = MemoryStore(values := Values())
    for number in range(count):
        (table, events, result), name = games[number % len(games)], f"game{number}"
        assert result
        copy = result._replace(tally=result.tally._replace(game=name), origin=name, fingerprint=name)
        store.bring_in(PLAYER, [WholeGame(replace(table, id=name), events, copy)], [])
    return values.held


def first_visit(profile: BrowserContext, site: Site) -> tuple[int, int]:
    """Compressed bytes before the home screen, and in all. The engine is held back until then."""

    def size() -> int:
        files = [site.folder / path.lstrip("/") for path in site.asked]
        contents = [(file / "index.html" if file.is_dir() else file).read_bytes() for file in set(files)]
        return sum(min(len(data), len(gzip.compress(data, 6))) for data in contents)

    shown, page = threading.Event(), profile.new_page()
    site.asked.clear()
    site.before = lambda path: path.endswith("/worker.js") and shown.wait(60)
    page.goto(f"{site.url}/")
    page.wait_for_selector(".level")
    early = size()
    shown.set()
    page.wait_for_function("() => navigator.serviceWorker.controller", timeout=120_000)
    page.close()
    return early, size()


def home(profile: BrowserContext, site: Site) -> Page:
    page = profile.new_page()
    page.goto(f"{site.url}/")
    return page


def opening(profile: BrowserContext, site: Site) -> float:
    with profile.new_page() as page:
        page.goto(f"{site.url}/?deal")
        took: float = page.evaluate("dealt")
        return took


def shipped_boot(profile: BrowserContext, site: Site) -> float:
    with profile.new_page() as page:
        page.goto(site.url.replace(PATH, "shipped/"))
        took: float = page.evaluate(_SHIPPED_BOOT)
        return took


def taps(page: Page, count: int, seats: list[str], **more: object) -> list[float]:
    delays: list[float] = page.evaluate("(asked) => taps(asked)", {"count": count, "seats": seats} | more)
    return delays


def compare_hard(page: Page, report: Report) -> None:
    worker = page.workers[-1]
    worker.evaluate("(source) => void python.runPython(source)", Path(turns.__file__).read_text("utf-8"))
    sides = [
        (
            json.loads(worker.evaluate(f"python.runPython('hard_in_a_hand({seed})')")),
            json.loads(turns.hard_in_a_hand(seed)),
        )
        for seed in (0, *range(HANDS))
    ][1:]  # the first hand warms both up
    same = [agree for there, here in sides for agree in map(eq, there[0], here[0])]
    count = sum(here[1] for _, here in sides)
    there, here = (1000 * sum(hand[2] for hand in side) / count for side in zip(*sides, strict=True))
    agreeing = f"{sum(same)} of {len(same)} moves agree"
    figure = f"{there:.0f} ms against {here:.0f} ms, {there / here:.2f} times; {agreeing}"
    report("Hard's mean turn, against wasmtime", figure, there <= 2 * here and all(same))


def measure(few: BrowserContext, many: BrowserContext, site: Site, report: Report) -> None:
    early, whole = first_visit(few, site)
    report("Downloaded in all", f"{whole / 1e6:.2f} MB", whole < 7e6)
    report("Downloaded before the home screen", f"{early / 1e3:.0f} KB", early < 300e3)
    first_visit(many, site)
    games = [whole_game(seed) for seed in range(_DIFFERENT_GAMES)]
    for profile, count in ((few, FEW), (many, MANY)):
        with home(profile, site) as page:
            write_values(page, past(games, count))

    rounds = [(opening(few, site), opening(many, site), shipped_boot(few, site)) for _ in range(1 + OPENINGS)]
    short, long, shipped = map(median, zip(*rounds[1:], strict=True))
    figure = f"{short:.0f} ms against {shipped:.0f} ms, {short / shipped:.2f} times"
    report("Opening again to cards, against Pyodide's boot as shipped", figure, short <= shipped / 2)
    report(
        f"Opening with {MANY:,} games, against {FEW}",
        f"{long:.0f} ms, {long / short:.2f} times",
        long <= 1.5 * short,
    )

    page, other = home(few, site), home(many, site)
    batches = [(taps(page, TAPS // 4, ["medium"]), taps(other, TAPS // 4, ["medium"])) for _ in range(4)]
    other.close()
    calm, laden = ([delay for batch in side for delay in batch] for side in zip(*batches, strict=True))
    ratio = median(laden) / median(calm)
    report(f"A tap with {MANY:,} games, against {FEW}", f"{spread(laden)}; {ratio:.2f} times", ratio <= 1.5)
    for title, delays in (
        ("A tap", calm),
        ("A tap while Hard thinks", taps(page, TAPS, ["hard"] * 3, offTurn=True)),
        ("A tap while a review runs", taps(page, TAPS, ["medium"], review=[f"game{n}" for n in range(FEW)])),
    ):
        report(title, spread(delays), percentile(delays, 95) <= 50)
    compare_hard(page, report)


def main() -> None:
    missed = []

    def report(title: str, figure: str, is_met: bool) -> None:
        print(f"| {title} | {figure}{'' if is_met else ' (missed)'} |", flush=True)
        missed.extend([] if is_met else [title])

    # Not in /tmp, which is often in memory.
    with (
        tempfile.TemporaryDirectory(prefix=".benchmark-", dir=".") as scratch,
        sync_playwright() as playwright,
    ):
        folder = Path(scratch).resolve()
        build(folder / "www" / PATH)
        (shipped := folder / "www" / "shipped").mkdir()
        unpack_pyodide(shipped)
        (shipped / "worker.js").write_text(_SHIPPED_WORKER)
        few, many = (launch(playwright, folder / name) for name in ("few", "many"))
        with Site(folder / "www") as site, few, many:
            site.knows_mjs = True  # which Pyodide needs as it is shipped
            for profile in (few, many):
                profile.add_init_script(path=Path(turns.__file__).with_name("probe.js"))
            measure(few, many, site, report)
    sys.exit("An aim was missed." if missed else 0)


if __name__ == "__main__":
    main()
