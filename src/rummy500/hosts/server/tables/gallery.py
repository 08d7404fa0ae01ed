"""One table's watchers. A message is made once for them all, and only after the players have theirs."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial

from rummy500.hosts.server.limits import limits
from rummy500.table.scene import Scene
from rummy500.table.state import Json
from rummy500.table.views.onlooking import watcher_message

_BEHIND_SECONDS = 0.05


@dataclass(eq=False)
class Watcher:
    token: str
    write: Callable[[Json], str]  # those who share one share its text
    outbox: asyncio.Queue[str] = field(default_factory=partial(asyncio.Queue, limits.WATCHER_UNREAD))
    ending: asyncio.Future[str] = field(default_factory=asyncio.Future)

    def post(self, text: str) -> None:
        if self.outbox.full():
            self.dismiss("again")
        else:
            self.outbox.put_nowait(text)

    def dismiss(self, code: str) -> None:
        if not self.ending.done():
            self.ending.set_result(code)


class Gallery:
    def __init__(self) -> None:
        self.watchers: set[Watcher] = set()
        self._scenes: list[Scene] = []
        self._last: Json | None = None
        self._rematch: str | None = None

    def admit(self, watcher: Watcher, scene: Scene) -> None:
        self.watchers.add(watcher)
        self._last, self._rematch = None, scene.table.rematch

    def note(self, scene: Scene) -> None:
        self._scenes.append(scene)
        for watcher in self.watchers:
            if watcher.token != scene.table.watching.watch:
                watcher.dismiss("revoked")
            elif scene.table.rematch != self._rematch:
                watcher.dismiss("again")  # the link leads there now
        self._rematch = scene.table.rematch

    async def tell(self) -> None:
        await asyncio.sleep(_BEHIND_SECONDS)
        scenes, self._scenes = self._scenes, []
        for scene in scenes:
            message = watcher_message(scene)
            if (scene.event or scene is scenes[-1]) and message != self._last:
                self._last = message | {"event": None}
                await self._send(message)

    def dismiss_all(self, code: str) -> None:
        for watcher in self.watchers:
            watcher.dismiss(code)

    async def _send(self, message: Json) -> None:
        text_for = cache(lambda write: write(message))
        for watcher in list(self.watchers):
            watcher.post(text_for(watcher.write))
            await asyncio.sleep(0)  # a player's request goes between any two
