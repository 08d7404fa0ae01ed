"""Work that nobody waits for gives way to all that somebody does."""

import asyncio
import threading
from contextlib import closing

import pytest

from rummy500.hosts.server.limits import limits
from rummy500.hosts.server.tables.workers import Workers
from rummy500.table.refusals import Refusal


def is_spare(workers):
    try:
        with workers.spare_time():
            return True
    except Refusal:
        return False


def test_there_is_room_for_one_idle_job_at_a_time_and_only_so_many(monkeypatch):
    monkeypatch.setattr(limits, "IDLE_JOBS", limits.Rate(0, 2))
    with closing(Workers()) as workers:
        with workers.spare_time():
            assert not is_spare(workers)
        assert [is_spare(workers), is_spare(workers)] == [True, False]


@pytest.mark.parametrize("queue", ["hints", "long_jobs"])
def test_it_is_refused_while_a_player_waits(queue):
    async def ask(workers):
        job = asyncio.create_task(getattr(workers, queue).run((done := threading.Event()).wait))
        await asyncio.sleep(0)
        during = is_spare(workers)
        done.set()
        await job
        return during, is_spare(workers)

    with closing(Workers()) as workers:
        assert asyncio.run(ask(workers)) == (False, True)
