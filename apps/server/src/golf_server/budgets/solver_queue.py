"""One lane's jobs, from every connection, wait here for a worker process."""

import asyncio
import logging
import pickle
import time
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar, TypeVarTuple

from golf_core import Cause, GolfError
from golf_play.jobs import Job, Lane
from golf_play.trouble import Trouble
from golf_server.budgets.fair_queue import ANYONE, Account, FairQueue
from golf_server.budgets.worker import Worker
from golf_server.logs import note
from golf_server.waiting import watch

_Arguments = TypeVarTuple("_Arguments")
_Answer = TypeVar("_Answer")

# A job that nobody waits for may have this long to finish: a new process would cost as much.
_GRACE_SECONDS = 1.5
_TRIES = 3
_BYTES_KEPT, _ANSWERS_KEPT = 8 * 2**20, 2000


class JobTrouble(Cause):
    """Unlike a busy server, these are no reason to ask again."""

    JOB_TOO_LONG = "that takes longer than this server allows"
    JOB_FAILED = "the server could not work that out"


@dataclass(eq=False)
class _Work:
    job: Job[object]
    askers: int = 0
    has_begun: bool = False


class SolverQueue:
    """At most `depth` jobs run or wait, and each runs for at most `seconds`.

    The address that has had least time goes first, and in a full queue the one with most jobs makes
    room. A shared job is done once for all who ask. No process starts until the first job comes.
    """

    def __init__(
        self, workers: int = 1, depth: int = 64, *, seconds: float = 60, niceness: int = 5
    ) -> None:
        self._depth, self._seconds = depth, seconds
        self._workers = [Worker(niceness) for _ in range(workers)]
        self._idle = self._workers.copy()
        self._queue: FairQueue[asyncio.Future[Worker | None]] = FairQueue()
        # Were a task kept with its work, a failed one would be in a cycle with its job's upload.
        self._tasks: dict[_Work, asyncio.Task[bytes]] = {}
        self._shared: dict[Job[object], _Work] = {}
        self._answers: OrderedDict[Job[object], bytes] = OrderedDict()
        self._bytes_kept = 0
        self.waiting = self.done = 0

    def knows(self, job: Job[object]) -> bool:
        """Whether asking for it would add no work."""
        return job.shared and (job in self._answers or job in self._shared)

    async def run(
        self, function: Callable[[*_Arguments], _Answer], *arguments: *_Arguments
    ) -> _Answer:
        return await self.run_for(ANYONE, function, *arguments)

    async def run_for(
        self, account: Account, function: Callable[[*_Arguments], _Answer], *arguments: *_Arguments
    ) -> _Answer:
        """`function` is a module-level one. Raises its `GolfError`, or the queue's."""
        pickled = await self.pickled_outcome(account, Job(Lane.SOLVER, function, arguments))
        outcome: _Answer | GolfError = pickle.loads(pickled)
        if isinstance(outcome, GolfError):
            raise outcome
        return outcome

    async def pickled_outcome(self, account: Account, job: Job[object]) -> bytes:
        """The asker unpickles it, in a turn of its own. Raises the queue's own `GolfError`.

        When the last who asked for a job has cancelled, the job ends, even if it has begun.
        """
        if job.shared and job in self._answers:
            self._answers.move_to_end(job)
            return self._answers[job]
        work = self._shared[job] if self.knows(job) else self._admit(account, job)
        work.askers += 1
        try:
            await watch(self._tasks[work])
            return self._tasks[work].result()
        finally:
            work.askers -= 1
            if work.has_begun and not self._tasks[work].done():
                asyncio.get_running_loop().call_later(_GRACE_SECONDS, self._end_if_unwanted, work)
            else:
                self._end_if_unwanted(work)

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        for worker in self._workers:
            worker.kill(wait=True)

    def _admit(self, account: Account, job: Job[object]) -> _Work:
        work = _Work(job)
        self._tasks[work] = asyncio.create_task(self._work_out(account, work))
        if job.shared:
            self._shared[job] = work
        return work

    def _end_if_unwanted(self, work: _Work) -> None:
        if work.askers == 0 and work in self._tasks:
            self._tasks.pop(work).cancel()
            if work.job.shared:
                del self._shared[work.job]

    async def _work_out(self, account: Account, work: _Work) -> bytes:
        if self.waiting >= self._depth:
            self._make_room(account)
        self.waiting += 1
        try:
            worker = await self._worker_for(account)
            work.has_begun, began = True, time.monotonic()
            try:
                outcome = await self._run_on(worker, work.job)
            finally:
                self._queue.charge(account, time.monotonic() - began)
                self._hand_on(worker)
        finally:
            self.waiting -= 1
        self.done += 1
        if work.job.shared:
            self._keep(work.job, outcome)
        return outcome

    def _make_room(self, account: Account) -> None:
        displaced = self._queue.displace_for(account)
        if displaced is None:
            raise GolfError(Trouble.SOLVER_BUSY)
        if not displaced.done():
            displaced.set_result(None)

    async def _worker_for(self, account: Account) -> Worker:
        if self._idle:
            return self._idle.pop()
        given: asyncio.Future[Worker | None] = asyncio.get_running_loop().create_future()
        self._queue.push(account, given)
        try:
            if worker := await given:
                return worker
        except asyncio.CancelledError:
            if given.cancelled():
                self._queue.remove(account.address, given)
            elif worker := given.result():
                self._hand_on(worker)
            raise
        raise GolfError(Trouble.SOLVER_BUSY)

    async def _run_on(self, worker: Worker, job: Job[object]) -> bytes:
        try:
            async with asyncio.timeout(self._seconds):
                for _ in range(_TRIES):
                    with suppress(BrokenProcessPool):  # Its process died. It starts another.
                        return await worker.run(_pickled_outcome, job)
            reason = "its process keeps dying"
        except TimeoutError:
            raise GolfError(JobTrouble.JOB_TOO_LONG) from None
        except Exception as error:  # such as no memory, or no room for another process
            reason = repr(error)
        note("job failed", logging.ERROR, lane=job.lane, reason=reason)
        raise GolfError(JobTrouble.JOB_FAILED)

    def _hand_on(self, worker: Worker) -> None:
        while self._queue:
            if not (given := self._queue.pop()).done():
                given.set_result(worker)
                return
        self._idle.append(worker)

    def _keep(self, job: Job[object], outcome: bytes) -> None:
        self._answers[job] = outcome
        self._bytes_kept += len(outcome)
        while self._bytes_kept > _BYTES_KEPT or len(self._answers) > _ANSWERS_KEPT:
            self._bytes_kept -= len(self._answers.popitem(last=False)[1])


def _pickled_outcome(job: Job[object]) -> bytes:
    return pickle.dumps(job.outcome())
