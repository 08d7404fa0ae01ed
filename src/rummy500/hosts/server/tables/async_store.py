"""The store as the event loop uses it: in threads, with a time limit, and with moves committed in groups."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Concatenate, ParamSpec, TypeVar

from rummy500.hosts.server.limits import limits
from rummy500.store import games
from rummy500.store.connecting import CONNECTIONS
from rummy500.store.database import Unavailable
from rummy500.store.sql_store import SqlStore
from rummy500.store.sqlite_file import FileReplaced
from rummy500.table.refusals import StoreFailure
from rummy500.table.state import Event
from rummy500.table.storage.store import Conflict
from rummy500.text.sentences import say

_P = ParamSpec("_P")
_T = TypeVar("_T")
_Waiting = list[tuple[Event, asyncio.Future[None]]]

_LOG_EVERY_SECONDS = 30
_logger = logging.getLogger("rummy500")


class Outage(StoreFailure):
    def __init__(self, error: Exception) -> None:
        sentence = say(
            "The server cannot use its database just now. Your game is safe; try again in a moment."
        )
        if isinstance(error.__cause__, FileReplaced):
            sentence = say(
                "The server’s database file was moved or replaced. Nothing can be played until its host acts."
            )
        elif "full" in str(error) or "No space" in str(error):
            sentence = say("The server’s disk is full. Your game is safe; try again in a moment.")
        super().__init__("unavailable", sentence)


class AsyncStore:
    def __init__(self, database: SqlStore) -> None:
        self.database = database
        self._threads = ThreadPoolExecutor(CONNECTIONS, "store")
        self._waiting: _Waiting = []
        self._committer: asyncio.Task[None] | None = None
        self._quiet_until = 0.0

    async def run(
        self, call: Callable[Concatenate[SqlStore, _P], _T], /, *args: _P.args, **kwargs: _P.kwargs
    ) -> _T:
        """Calls one of the store's functions. Raises `Outage` if the database fails."""
        loop = asyncio.get_running_loop()
        with self.outages():
            async with asyncio.timeout(limits.DATABASE_SECONDS):
                return await loop.run_in_executor(self._threads, lambda: call(self.database, *args, **kwargs))

    @contextmanager
    def outages(self) -> Iterator[None]:
        try:
            yield
        except (Unavailable, TimeoutError) as error:
            cause = str(error) or "it does not answer"
            if time.monotonic() >= self._quiet_until:
                self._quiet_until = time.monotonic() + _LOG_EVERY_SECONDS
                _logger.warning("The database cannot be used: %s.", cause)
            raise Outage(error) from None

    async def append(self, event: Event) -> None:
        """Events that arrive during one commit share the next, and so share its wait for the disk."""
        committed = asyncio.get_running_loop().create_future()
        self._waiting.append((event, committed))
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_all())
        await committed

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        self.database.close()

    async def _commit_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._commit(batch)

    async def _commit(self, batch: _Waiting) -> None:
        failure = None
        try:
            # In one order everywhere, so that two processes cannot deadlock.
            await self.run(games.append, sorted((event for event, _ in batch), key=lambda event: event.game))
        except Exception as error:
            failure = error
        if isinstance(failure, Conflict) and len(batch) > 1:
            for waiting in batch:
                await self._commit([waiting])
            return
        for _, committed in batch:
            if committed.cancelled():
                continue
            if failure:
                committed.set_exception(failure)
            else:
                committed.set_result(None)
