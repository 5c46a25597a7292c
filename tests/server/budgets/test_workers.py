"""Jobs in real worker processes."""

import asyncio
import os
import pickle
import time

import psutil
import pytest

from golf_core import GolfError
from golf_play.jobs import Lane, job
from golf_server.budgets import Account
from golf_server.budgets.solver_queue import JobTrouble, SolverQueue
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
        queue.close()
        while queue.waiting:
            await asyncio.sleep(0)

    in_queue(test, depth=4)


def test_a_job_that_runs_too_long_is_not_called_busy():
    async def test(queue):
        with pytest.raises(GolfError) as refusal:
            await queue.run(time.sleep, FOR_EVER)
        assert refusal.value.cause is JobTrouble.JOB_TOO_LONG

    in_queue(test, seconds=0.05)


def test_a_job_that_breaks_or_always_kills_its_worker_is_refused_and_the_next_is_done():
    async def test(queue):
        for work in ((bytes, 2**60), (os._exit, 1)):
            with pytest.raises(GolfError) as refusal:
                await queue.run(*work)
            assert refusal.value.cause is JobTrouble.JOB_FAILED
        assert await queue.run(abs, -1) == 1

    in_queue(test)


def test_a_shared_job_takes_one_place_and_outlives_whoever_asked_first():
    async def test(queue):
        def ask(account):
            return asyncio.create_task(queue.pickled_outcome(account, shared))

        shared = job(Lane.SOLVER, os.urandom, 16, shared=True)
        first, *others = ask(HOG), *(ask(STRANGER) for _ in range(39))
        await asyncio.sleep(0)
        first.cancel()
        answers = {*await asyncio.gather(*others), await ask(HOG)}
        assert [len(pickle.loads(answer)) for answer in answers] == [16] and queue.done == 1

    in_queue(test, depth=1)
