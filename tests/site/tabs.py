"""The site's host in this process, with a dictionary for IndexedDB."""

import asyncio
import itertools
import json
from types import SimpleNamespace

from rummy500.bots import make_bot
from rummy500.hosts.site.host import PLAYER, Host
from rummy500.table.local import LocalTable
from rummy500.table.storage.memory import MemoryStore
from tests.support.catalogues import in_english
from tests.table.conftest import AsJson


def buffer(data):
    return SimpleNamespace(to_bytes=lambda: data)


class Profile:
    def __init__(self, texts=None):
        self.texts, self.tabs, self.is_full, self.trips = texts or {}, [], False, 0

    @property
    def store(self):
        """As it is now."""
        values = AsJson()
        values.held = dict(self.texts)
        return MemoryStore(values)

    def scene(self, game):
        return LocalTable(self.store, game, PLAYER).scene


class Tab:
    """The page and its workers' `Browser` in one. `heard` holds all that was posted."""

    def __init__(self, profile):
        self.profile, self.heard, self.thoughts = profile, [], 0
        self.may_think = asyncio.Event()
        self.may_think.set()
        self.first, self.second = Host(self, "build", False), Host(self, "build", True)
        self._ids = itertools.count(1)
        profile.tabs.append(self)

    def post(self, message, data=None):
        self.heard.append(message := in_english(json.loads(message)) | {"data": data})
        if (table := message.get("message", {})).get("type") == "table":
            assert self.profile.scene(table["id"]).number >= table["number"], "told before it was stored"

    async def load(self, keys):
        self.profile.trips += 1
        await asyncio.sleep(0)
        return json.dumps({"result": {key: self.profile.texts.get(key) for key in json.loads(keys)}})

    async def commit(self, read, written):
        await asyncio.sleep(0)
        texts = self.profile.texts
        if self.profile.is_full:
            return json.dumps({"failure": "full"})
        if any(texts.get(key) != text for key, text in json.loads(read).items()):
            return json.dumps({"result": False})
        for key, text in json.loads(written).items():
            texts.pop(key, None) if text is None else texts.update({key: text})
        for tab in self.profile.tabs:
            if tab is not self:
                tab.first.changed()
        return json.dumps({"result": True})

    async def think(self, work):
        self.thoughts += 1
        await self.may_think.wait()
        return buffer(self.second.think(buffer(work)))

    def send(self, kind, number=None, to=None, data=None, **fields):
        number = number or next(self._ids)
        (to or self.first).receive(json.dumps({"type": kind, "id": number} | fields), data)
        return number

    def about(self, number, *kinds):
        return [each for each in self.heard if each["id"] == number and each["type"] in kinds]

    async def until(self, condition):
        async with asyncio.timeout(30):
            while not (found := condition()):
                await asyncio.sleep(0)
        return found

    async def fetch(self, method, path, file=b"", size=None, **fields):
        """The answer's bytes, or the refusal's."""
        request = {"method": method, "path": path, "fields": fields, "size": size or len(file)}
        to, data = self.first, None
        while True:
            number = self.send("request", None, to, data, **request)
            [last] = await self.until(lambda n=number: self.about(n, "slow", "wanted", "end", "refused"))
            if last["type"] == "refused":
                return json.dumps({"error": last["error"]}).encode()
            if last["type"] == "end":
                return b"".join(each["data"] for each in self.about(number, "bytes"))
            to, data = (self.second, data) if last["type"] == "slow" else (to, buffer(file))

    async def request(self, *given, **fields):
        return in_english(json.loads((await self.fetch(*given, **fields)).splitlines()[-1]))

    async def sit(self, game=None, **details):
        self.game = game or (await self.request("POST", "tables", **details))["id"]
        self.line = self.send("open", game=self.game)
        await self.until(lambda: self.about(self.line, "heard", "closed"))
        return self

    def messages(self, kind):
        return [each["message"] for each in self.about(self.line, "heard") if each["message"]["type"] == kind]

    @property
    def table(self):
        return self.messages("table")[-1]

    async def ask(self, kind, **fields):
        request, heard = fields.get("id") or f"{id(self)} {next(self._ids)}", len(self.messages("reply"))
        self.send(
            "ask", self.line, fields={"type": kind, "id": request, "after": self.table["number"]} | fields
        )
        [reply] = await self.until(
            lambda: [each for each in self.messages("reply")[heard:] if each["id"] == request]
        )
        return reply

    async def step(self):
        """Waits to be needed, and does what Medium would."""
        await self.until(lambda: self.table["options"] or self.table["result"])
        view = self.profile.scene(self.game).hand.game.view(0)
        if view.turn is not None:
            return await self.ask("move", move=str(make_bot("medium").choose(view)))
        if self.table["status"] == "playing":
            number = self.table["number"]
            await self.ask("next", hand_number=view.board.hand_number)
            await self.until(lambda: self.table["number"] > number)
        return None

    async def finish(self):
        while self.table["status"] == "playing":
            await self.step()
