"""Work that nobody waits for gives way to all that somebody does."""

import asyncio
import threading
from contextlib import closing

import pytest

from rummy500.hosts.server.limits import limits
from rummy500.hosts.server.tables.lanes import Lanes
from rummy500.table.refusals import Refusal


def is_spare(lanes):
    try:
        with lanes.spare_time():
            return True
    except Refusal:
        return False


def test_there_is_room_for_one_idle_job_at_a_time_and_only_so_many(monkeypatch):
    monkeypatch.setattr(limits, "IDLE_JOBS", limits.Rate(0, 2))
    with closing(Lanes()) as lanes:
        with lanes.spare_time():
            assert not is_spare(lanes)
        assert [is_spare(lanes), is_spare(lanes)] == [True, False]


@pytest.mark.parametrize("lane", ["hints", "long_jobs"])
def test_it_is_refused_while_a_player_waits(lane):
    async def ask(lanes):
        job = asyncio.create_task(getattr(lanes, lane).run((done := threading.Event()).wait))
        await asyncio.sleep(0)
        during = is_spare(lanes)
        done.set()
        await job
        return during, is_spare(lanes)

    with closing(Lanes()) as lanes:
        assert asyncio.run(ask(lanes)) == (False, True)
