"""One runner drives every table, so the server, the site and the terminal pass the same tests."""

import asyncio
import itertools
import json
from contextlib import suppress
from types import SimpleNamespace

import pytest

from rummy500.bots import make_bot
from rummy500.bots.levels import LEVELS
from rummy500.store.database import Unavailable
from rummy500.table.local import LocalTable
from rummy500.table.refusals import Refusal, StoreFailure
from rummy500.table.storage.memory import MemoryStore
from rummy500.text.sentences import say
from tests.server.rooms import in_a_room  # noqa: F401
from tests.site.tabs import Profile, Tab
from tests.table import hosting
from tests.table.conftest import AsJson

SHORT = {"seats": ["easy", "easy"], "switches": {"target": 1000}}
_ids = itertools.count()


class Server:
    def __init__(self, room, monkeypatch):
        self.room, self.store, self._patch = room, room.database, monkeypatch

    async def start(self, mode, **body):
        return hosting.create(self.store, mode, self.room.player, **body)

    async def open(self, game):
        """Each page is at a process of its own."""
        page = await self.room.open(game, hub=self.room.another_process())
        return SimpleNamespace(ask=page.ask, heard=lambda: page.heard, tend=lambda: None)

    def fail(self, is_failing):
        def refuse(*_):
            raise Unavailable("the disk is full")

        for hub in self.room.hubs:
            self._patch.setitem(vars(hub.store.database), "writing", refuse)
            if not is_failing:
                del hub.store.database.writing


class Site:
    def __init__(self, *_):
        self.profile = Profile()

    @property
    def store(self):
        return self.profile.store

    async def start(self, mode, **body):
        return (await Tab(self.profile).request("POST", "tables", mode=mode, **body))["id"]

    async def open(self, game):
        tab = await Tab(self.profile).sit(game)

        async def ask(fields):
            if error := (reply := await tab.ask(fields["type"], **fields)).get("error"):
                raise Refusal(error["code"], error["message"])
            return {name: part for name, part in reply.items() if name not in ("type", "id")}

        return SimpleNamespace(
            ask=ask,
            heard=lambda: [each["message"] for each in tab.about(tab.line, "heard")],
            tend=lambda: None,
        )

    def fail(self, is_failing):
        self.profile.is_full = is_failing


class Terminal:
    def __init__(self, *_):
        self.values = AsJson()
        self.store = MemoryStore(self.values)

    async def start(self, mode, **body):
        return hosting.create(self.store, mode, **body)

    async def open(self, game):
        table = LocalTable(MemoryStore(self), game, hosting.PLAYER, (heard := []).append)

        async def ask(fields):
            return table.ask(fields)

        def tend():
            with suppress(TypeError):  # a broken computer, after which the player starts it again
                table.do_what_is_due() or table.play_computer()

        return SimpleNamespace(ask=ask, heard=lambda: json.loads(json.dumps(heard)), tend=tend)

    is_failing = False

    def fail(self, is_failing):
        self.is_failing = is_failing

    def put(self, key, value):
        if self.is_failing:
            raise StoreFailure("storage", say("The disk is full."))
        self.values.put(key, value)

    def __getattr__(self, name):
        return getattr(self.values, name)


@pytest.fixture(params=[Server, Site, Terminal])
def on_a_host(request, in_a_room, monkeypatch):  # noqa: F811
    return lambda visit: in_a_room(lambda room: visit(request.param(room, monkeypatch)))


def tables(page):
    return [message for message in page.heard() if message["type"] == "table"]


async def until(page, condition):
    while not (tables(page) and condition(tables(page)[-1])):
        page.tend()
        await asyncio.sleep(0.001)
    return tables(page)[-1]


def ask(page, kind, **fields):
    return page.ask({"type": kind, "id": str(next(_ids)), "after": tables(page)[-1]["number"]} | fields)


async def take_turn(page):
    await ask(page, "move", move="draw")
    await ask(page, "move", move=f"discard {tables(page)[-1]['view']['hand'][0]}")


def test_a_hand_is_played_and_each_event_is_told_once_in_order(on_a_host):
    async def visit(host):
        page = await host.open(game := await host.start("custom", setup=SHORT))
        while not (table := await until(page, lambda table: table["options"] or table["result"]))["result"]:
            view = LocalTable(host.store, game, host.store.table(game).seats[0].player).scene.hand.game.view(
                0
            )
            await ask(page, "move", move=str(make_bot("medium").choose(view)))
        told = [each["number"] for each in tables(page) if each["event"]]
        assert told == [event.number for event in host.store.news(game, 1).events]
        await ask(page, "next", hand_number=1)
        assert (table["view"]["hand_number"], tables(page)[-1]["view"]["hand_number"]) == (1, 2)

    on_a_host(visit)


def test_of_two_pages_one_move_is_stored_and_a_repeat_gets_its_first_answer(on_a_host):
    async def visit(host):
        game = await host.start("easy")
        first, second = await host.open(game), await host.open(game)
        draw = {"type": "move", "after": 1, "move": "draw"}
        assert await first.ask(draw | {"id": "a"}) == await second.ask(draw | {"id": "a"}) == {}
        with pytest.raises(Refusal, match="moved on"):
            await second.ask(draw | {"id": "b"})
        assert tables(second)[-1]["number"] == len(host.store.news(game).events) == 2

    on_a_host(visit)


def test_a_move_that_cannot_be_stored_is_refused_and_never_shown(on_a_host):
    async def visit(host):
        page = await host.open(await host.start("easy"))
        host.fail(True)
        with pytest.raises(Refusal, match=r"full|no room"):
            await ask(page, "move", move="draw")
        assert {each["number"] for each in tables(page)} == {1}
        host.fail(False)
        await ask(page, "move", move="draw")
        assert len(tables(page)[-1]["view"]["hand"]) == 8

    on_a_host(visit)


def test_a_computer_that_fails_says_so_and_tries_again(on_a_host, monkeypatch):
    async def visit(host):
        page = await host.open(await host.start("easy"))
        with monkeypatch.context() as patch:
            patch.setitem(LEVELS, "easy", LEVELS["easy"]._replace(make=None))
            await take_turn(page)
            assert "try again" in (await until(page, lambda table: table["trouble"]))["trouble"]
        assert (await until(page, lambda table: table["options"]))["trouble"] is None

    on_a_host(visit)


def test_a_hint_is_answered_and_marks_the_game(on_a_host):
    async def visit(host):
        page = await host.open(game := await host.start("easy"))
        assert (await ask(page, "hint"))["kind"] in ("draw", "take")
        assert host.store.table(game).seats[0].hinted
        assert tables(page)[-1]["hinted"]

    on_a_host(visit)


def test_chat_that_is_acknowledged_is_stored_and_told(on_a_host):
    async def visit(host):
        page = await host.open(game := await host.start("friends", name="Ann", setup={"seats": [None]}))
        for _ in range(2):
            await ask(page, "chat", text="Hello", id="once")
        assert [line.text for line in host.store.news(game).chat] == ["Hello"]
        *_, chat = (message for message in page.heard() if message["type"] == "chat")
        assert [(line["name"], line["text"]) for line in chat["lines"]] == [("Ann", "Hello")]

    on_a_host(visit)


def test_a_request_of_no_known_type_is_refused(on_a_host):
    async def visit(host):
        with pytest.raises(Refusal, match="no such type"):
            await ask(await host.open(await host.start("easy")), "dance")

    on_a_host(visit)
