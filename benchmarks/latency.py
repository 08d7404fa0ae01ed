"""The served page in Chromium, through a line whose round trip takes 150 ms."""

import asyncio
import statistics
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import BrowserContext, Page, sync_playwright

from tests.browser.launching import launch
from tests.support.server import Server

ROUND_TRIP = 0.15
VISITS = TURNS = 5

# Notes when the home screen is first there, and how long after each tap a card first moves.
WATCH = """new MutationObserver(() => {
  if (document.querySelector(".home")) window.homeAt ??= performance.now();
  if (document.querySelector(".ghost")) requestAnimationFrame(() => { movedAt ??= performance.now(); });
}).observe(document, { childList: true, subtree: true });
window.tappedAt = window.movedAt = null;
addEventListener("pointerup", ({ timeStamp }) => { [tappedAt, movedAt] = [timeStamp, null]; }, true);"""
ASKED = """() => performance.getEntries()
  .filter((entry) => entry.transferSize && entry.responseEnd <= homeAt && !entry.name.includes("/icons/"))
  .map((entry) => new URL(entry.name).pathname)"""


async def delay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    loop = asyncio.get_running_loop()
    with suppress(OSError):
        while data := await reader.read(2**16):
            loop.call_later(ROUND_TRIP / 2, writer.write, data)
    loop.call_later(ROUND_TRIP / 2, writer.close)


def slow_line(port: int) -> int:
    """Returns the port of a relay, where connecting takes a round trip too."""

    async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        await asyncio.sleep(ROUND_TRIP)
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(delay(reader, far_writer), delay(far_reader, writer))

    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    listener = asyncio.run_coroutine_threadsafe(asyncio.start_server(relay, "127.0.0.1", 0), loop).result()
    return int(listener.sockets[0].getsockname()[1])


def visit(context: BrowserContext, url: str) -> Page:
    page = context.new_page()
    page.goto(url)
    page.wait_for_selector(".home")
    return page


def discard(page: Page) -> float:
    page.wait_for_selector(".own-turn")
    page.get_by_role("button", name="Stock").click()
    page.wait_for_timeout(1000)
    page.locator("[data-key]").last.click()
    page.wait_for_timeout(500)
    page.get_by_role("button", name="Discard").first.click()
    page.wait_for_timeout(1000)
    return float(page.evaluate("movedAt - tappedAt"))


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        url, context = f"http://127.0.0.1:{slow_line(server.port)}", launch(playwright).new_context()
        context.add_init_script(WATCH)
        page, returns = visit(context, url), []
        print(f"A first visit: {page.evaluate('homeAt'):.0f} ms")
        for _ in range(VISITS):
            page.wait_for_timeout(6000)  # the server has closed its idle connections by then
            page.close()
            returns.append((page := visit(context, url)).evaluate("homeAt"))
        asked = page.evaluate(ASKED)
        print(f"A return visit: {statistics.median(returns):.0f} ms, to connect and ask for {asked}")
        page.locator(".level").first.click()
        moved = statistics.median(discard(page) for _ in range(TURNS))
        print(f"From tapping Discard to the card's first frame in the air: {moved:.0f} ms")
    raise SystemExit(1 + len(asked) > 3 or moved > 50)


if __name__ == "__main__":
    main()
