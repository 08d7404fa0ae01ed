"""Delivers notices, on threads of its own, so that no push service can hold up a move."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from urllib.parse import urlsplit

from rummy500 import languages
from rummy500.hosts.server.limits import limits
from rummy500.hosts.server.notices import web_push
from rummy500.hosts.server.starting.addresses import Addresses, is_loopback
from rummy500.hosts.server.tables.async_store import AsyncStore, Outage
from rummy500.store import subscriptions
from rummy500.store.subscriptions import Subscription
from rummy500.table.features.notices.notices import Notice

RETRY_SECONDS = (5, 30)
_ANONYMOUS = "mailto:rummy500@example.org"  # Apple refuses a sender at localhost
_logger = logging.getLogger("rummy500")


class Postman:
    def __init__(self, store: AsyncStore, addresses: Addresses) -> None:
        self._store, self._addresses = store, addresses
        self._threads = ThreadPoolExecutor(limits.NOTICES_AT_ONCE, "notices")
        self._rounds: set[asyncio.Task[None]] = set()

    def deliver(self, notices: list[Notice]) -> None:
        for notice in notices[: max(0, limits.NOTICES_WAITING - len(self._rounds))]:
            self._rounds.add(task := asyncio.create_task(self._to_every_device(notice)))
            task.add_done_callback(self._rounds.discard)

    async def key(self) -> str:
        return await self._store.run(subscriptions.server_key, web_push.new_key)

    def close(self) -> None:
        for task in self._rounds:
            task.cancel()
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _to_every_device(self, notice: Notice) -> None:
        with suppress(Outage):
            devices = await self._store.run(subscriptions.of_player, notice.player)
            await asyncio.gather(*(self._to(device, notice) for device in devices))

    async def _to(self, device: Subscription, notice: Notice) -> None:
        key, name = await self.key(), urlsplit(self._addresses.public_url or "").hostname or ""
        sender = f"https://{name}" if "." in name and not is_loopback(name) else _ANONYMOUS

        def send() -> web_push.Outcome:
            text = languages.translated(notice.text, device.language)
            return web_push.send(device, {"text": text, "table": notice.table}, key, sender)

        for wait in (0, *RETRY_SECONDS):
            await asyncio.sleep(wait)
            if (outcome := await asyncio.get_running_loop().run_in_executor(self._threads, send)) != "later":
                break
        if outcome == "gone":
            await self._store.run(subscriptions.end, device.endpoint)
        elif outcome != "sent":
            _logger.warning("%s did not take a notice.", urlsplit(device.endpoint).hostname)
