"""Slow work, such as solving, waits here for a worker process and never holds up the server."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

from golf_core import GolfError
from golf_play.trouble import Trouble
from golf_server.budgets import ANYONE, Account, FairQueue
from golf_server.budgets.worker import Worker

_Arguments = TypeVarTuple("_Arguments")
_Answer = TypeVar("_Answer")

_NICENESS = 5  # when cores are short, moves come first
# A job that nobody waits for may have this long to finish: a new process would take as long.
_GRACE_SECONDS = 0.5


class SolverQueue:
    """At most `depth` jobs run or wait, and each runs for at most `seconds`.

    The address that has had least time goes first, and in a full queue the one with most jobs makes
    room. No process starts until the first job comes.
    """

    def __init__(
        self, workers: int = 1, depth: int = 64, *, seconds: float = 60, niceness: int = _NICENESS
    ) -> None:
        self._depth, self._seconds = depth, seconds
        self._workers = [Worker(niceness) for _ in range(workers)]
        self._idle = self._workers.copy()
        self._queue: FairQueue[asyncio.Future[Worker]] = FairQueue()
        self.waiting = 0

    async def run(self, job: Callable[[*_Arguments], _Answer], *arguments: *_Arguments) -> _Answer:
        return await self.run_for(ANYONE, job, *arguments)

    async def run_for(
        self, account: Account, job: Callable[[*_Arguments], _Answer], *arguments: *_Arguments
    ) -> _Answer:
        """`job` is a module-level function. Raises its `GolfError`, or `Trouble.SOLVER_BUSY`.

        Cancelling this cancels the job, even if it has begun.
        """
        if self.waiting >= self._depth:
            self._make_room(account)
        self.waiting += 1
        try:
            worker = await self._worker_for(account)
            return await self._run_on(worker, account, job, *arguments)
        except BrokenProcessPool:
            raise GolfError(Trouble.SOLVER_BUSY) from None
        finally:
            self.waiting -= 1

    def close(self) -> None:
        while self._queue:
            _refuse(self._queue.pop())
        for worker in self._workers:
            worker.kill(wait=True)

    def _make_room(self, account: Account) -> None:
        displaced = self._queue.displace_for(account)
        if displaced is None:
            raise GolfError(Trouble.SOLVER_BUSY)
        _refuse(displaced)

    async def _worker_for(self, account: Account) -> Worker:
        if self._idle:
            return self._idle.pop()
        given: asyncio.Future[Worker] = asyncio.get_running_loop().create_future()
        self._queue.push(account, given)
        try:
            return await given
        except asyncio.CancelledError:
            if given.cancelled():
                self._queue.remove(account.address, given)
            elif given.exception() is None:
                self._hand_on(given.result())
            raise

    async def _run_on(
        self,
        worker: Worker,
        account: Account,
        job: Callable[[*_Arguments], _Answer],
        *arguments: *_Arguments,
    ) -> _Answer:
        loop, began = asyncio.get_running_loop(), time.monotonic()
        try:
            running = worker.start(job, *arguments)
        except OSError:  # the system has no room for another process
            worker.kill()
            self._hand_on(worker)
            raise GolfError(Trouble.SOLVER_BUSY) from None
        deadline = loop.call_later(self._seconds, worker.kill)

        def finish(running: asyncio.Future[_Answer]) -> None:
            deadline.cancel()
            running.exception()  # an abandoned job's failure is of no interest
            self._queue.charge(account, time.monotonic() - began)
            self._hand_on(worker)

        running.add_done_callback(finish)
        try:
            return await asyncio.shield(running)
        finally:
            if not running.done():
                deadline.cancel()
                deadline = loop.call_later(_GRACE_SECONDS, worker.kill)

    def _hand_on(self, worker: Worker) -> None:
        while self._queue:
            if not (given := self._queue.pop()).done():
                given.set_result(worker)
                return
        self._idle.append(worker)


def _refuse(given: asyncio.Future[Worker]) -> None:
    if not given.done():
        given.set_exception(GolfError(Trouble.SOLVER_BUSY))
