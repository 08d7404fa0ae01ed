import asyncio
import gc
import threading
import weakref

import pytest
from sqlalchemy import event

from rummy500 import Rules, coach
from rummy500.bots import make_bot
from rummy500.bots.levels import LEVELS
from rummy500.hosts.server.limits import limits
from rummy500.store import games, players
from rummy500.store.database import Unavailable
from rummy500.table.modes import kinds
from rummy500.table.refusals import Refusal
from tests.server.rooms import in_a_room  # noqa: F401

# ruff: noqa: F811


def move(page, request, after, text):
    return page.ask({"type": "move", "id": request, "after": after, "move": text})


def hint(page):
    return page.ask({"type": "hint", "id": "hint"})


async def take_turn(page):
    await move(page, f"draw {page.scene.number}", page.scene.number, "draw")
    card = page.scene.hand.game.view(0).hand[0]
    await move(page, f"discard {page.scene.number}", page.scene.number, f"discard {card}")


def computers_are_done(page):
    return lambda: page.scene.hand.game.turn in (0, None)


@pytest.fixture
def thought(monkeypatch):
    """Hard and hints think until this is set."""
    done = threading.Event()
    slow = LEVELS["hard"]._replace(make=lambda *_: done.wait(60) and make_bot("easy"))
    monkeypatch.setitem(LEVELS, "hard", slow)
    monkeypatch.setattr(
        coach, "hint", lambda view, _: done.wait(60) and coach.Hint(view.legal_moves()[0], "Why not")
    )
    yield done
    done.set()


def test_a_move_is_stored_before_it_is_shown(in_a_room):
    async def visit(room):
        page = await room.sit("medium")
        seen = []
        page.viewer.tell = lambda message: seen.append(
            (message["number"], games.news(room.database, page.scene.table.id).events[-1].number)
        )
        await take_turn(page)
        await room.until(computers_are_done(page))
        assert seen == [(number, number) for number in range(2, page.scene.number + 1)]

    in_a_room(visit)


def test_an_idle_table_leaves_memory_and_comes_back_the_same(in_a_room, monkeypatch):
    async def visit(room):
        idle, busy = await room.sit("easy"), await room.sit("easy")
        await take_turn(idle)
        await room.until(computers_are_done(idle))
        game, hand, trace = idle.scene.table.id, idle.scene.hand, weakref.ref(idle.live)
        idle.live.leave(idle.viewer)
        del idle
        with monkeypatch.context() as patch:
            patch.setattr(limits, "IDLE_TABLE_SECONDS", 0)
            await room.until(lambda: game not in room.hub.tables)
        gc.collect()
        assert (trace(), list(room.hub.tables.values())) == (None, [busy.live])
        assert (await room.hub.open(game)).runner.scene.hand == hand

    in_a_room(visit)


def test_two_processes_that_both_play_the_computers_store_each_move_once(in_a_room):
    async def visit(room):
        page = await room.sit("custom", setup=kinds.Setup("standard", Rules(), ["easy"] * 7))
        twin = (await room.another_process().open(page.scene.table.id)).runner
        await take_turn(page)
        twin.fall_behind()
        await room.until(lambda: twin.scene.number > 1)
        for copy in (page, twin):
            await room.until(computers_are_done(copy))
        assert twin.scene.hand == page.scene.hand
        shown = [message["number"] for message in page.heard if message["event"]]
        assert shown == [event.number for event in room.database.news(page.scene.table.id).events[1:]]

    in_a_room(visit)


def test_a_commit_whose_answer_was_lost_is_shown_and_not_played_again(in_a_room, monkeypatch):
    def commit_then_fail(database, batch, append=games.append):
        append(database, batch)
        raise Unavailable("the connection broke")

    async def visit(room):
        page = await room.sit("easy")
        monkeypatch.setattr(games, "append", commit_then_fail)
        with pytest.raises(Refusal, match="cannot use its database"):
            await move(page, "once", 1, "draw")
        await room.until(lambda: page.scene.number == 2)
        await move(page, "once", 1, "draw")
        assert len(games.news(room.database, page.scene.table.id).events) == 2

    in_a_room(visit)


def test_one_tables_conflict_does_not_spoil_a_shared_commit(in_a_room):
    async def visit(room):
        seats = [await room.sit("easy") for _ in range(3)]
        twin = await room.open(seats[1].scene.table.id, room.another_process())
        await move(twin, "first", 1, "draw")
        moves = (move(page, "late", 1, "draw") for page in seats)
        answers = await asyncio.gather(*moves, return_exceptions=True)
        assert [(answer and answer.code) or None for answer in answers] == [None, "stale", None]
        assert [page.scene.number for page in seats] == [2, 2, 2]

    in_a_room(visit)


def test_a_full_disk_is_named(in_a_room):
    def forbid_growth(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")

    async def visit(room):
        page = await room.sit("easy")
        event.listen(room.database.engine, "checkout", forbid_growth)
        with pytest.raises(Refusal, match="disk is full"):
            await room.hub.store.run(
                players.update, page.scene.table.seats[0].player, None, {"long": "x" * 9999}
            )

    in_a_room(visit)


def test_a_hint_that_comes_too_late_is_dropped_and_marks_nothing(in_a_room, thought):
    async def visit(room):
        page = await room.sit("easy")
        asked = asyncio.create_task(hint(page))
        await asyncio.sleep(0)
        await move(page, "draw", 1, "draw")
        thought.set()
        with pytest.raises(Refusal, match="moved on"):
            await asked
        assert not page.scene.table.seats[0].hinted

    in_a_room(visit)


def test_queued_thinking_is_limited_and_holds_up_no_quick_level(in_a_room, thought, monkeypatch):
    monkeypatch.setattr(limits, "QUEUED_JOBS", 1)
    monkeypatch.setattr(limits, "QUEUED_HARD_TURNS", 1)

    async def visit(room):
        hard, hinted, easy = [await room.sit(mode) for mode in ("hard", "easy", "easy")]
        await take_turn(hard)
        asked = asyncio.create_task(hint(hinted))
        await asyncio.sleep(0)
        for request in (hint(easy), room.sit("hard")):
            with pytest.raises(Refusal, match="busy"):
                await request
        await take_turn(easy)
        await room.until(computers_are_done(easy))
        thought.set()
        await asked

    in_a_room(visit)
