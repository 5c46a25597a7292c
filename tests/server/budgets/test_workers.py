"""Jobs in real worker processes."""

import asyncio
import os
import time

import psutil
import pytest

from golf_core import GolfError
from golf_server.budgets import Account
from golf_server.play import SolverQueue, Trouble
from support.waiting import until

HOG, STRANGER = Account("a"), Account("b")
FOR_EVER = 600


def in_queue(test, **options):
    async def run():
        queue = SolverQueue(**options)
        try:
            await asyncio.wait_for(test(queue), 120)
        finally:
            queue.close()

    asyncio.run(run())


def test_a_full_queue_takes_a_stranger_whose_job_then_outranks_the_hogs_and_outlives_them():
    async def test(queue):
        first = await queue.run(os.getpid)
        hogs = [asyncio.create_task(queue.run_for(HOG, time.sleep, FOR_EVER)) for _ in range(4)]
        await asyncio.sleep(0)
        with pytest.raises(GolfError, match="busy"):
            await queue.run_for(HOG, os.getpid)
        stranger = asyncio.create_task(queue.run_for(STRANGER, os.getpid))
        with pytest.raises(GolfError, match="busy"):
            await hogs.pop()
        hogs[0].cancel()  # in mid-job, which takes its process with it
        assert await stranger != first
        until(lambda: not psutil.pid_exists(first))
        for hog in hogs:
            hog.cancel()
        await asyncio.wait(hogs)
        assert queue.waiting == 0

    in_queue(test, depth=4)


def test_a_job_that_runs_too_long_is_refused():
    async def test(queue):
        with pytest.raises(GolfError) as refusal:
            await queue.run(time.sleep, FOR_EVER)
        assert refusal.value.cause is Trouble.SOLVER_BUSY

    in_queue(test, seconds=0.05)
