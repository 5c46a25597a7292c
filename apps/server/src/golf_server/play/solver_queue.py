"""Slow work, such as solving, waits here for a worker process and never holds up the server."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

from golf_core import GolfError
from golf_play.trouble import Trouble
from golf_solver.processes import worker_pool

_Arguments = TypeVarTuple("_Arguments")
_Answer = TypeVar("_Answer")

_NICENESS = 5  # when cores are short, moves come first


class SolverQueue:
    """At most `depth` jobs run or wait. No process starts until the first job comes."""

    def __init__(self, workers: int = 1, depth: int = 64) -> None:
        self._workers, self._depth = workers, depth
        self._pool: ProcessPoolExecutor | None = None
        self.waiting = 0

    async def run(self, job: Callable[[*_Arguments], _Answer], *arguments: *_Arguments) -> _Answer:
        """`job` is a module-level function. Raises its `GolfError`, or `Trouble.SOLVER_BUSY`."""
        if self.waiting >= self._depth:
            raise GolfError(Trouble.SOLVER_BUSY)
        pool = self._pool = self._pool or worker_pool(self._workers, _NICENESS)
        self.waiting += 1
        try:
            return await asyncio.wrap_future(pool.submit(job, *arguments))
        except BrokenProcessPool:
            # A worker was killed. The next job starts new ones.
            if self._pool is pool:
                self.close()
            raise GolfError(Trouble.SOLVER_BUSY) from None
        finally:
            self.waiting -= 1

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None
