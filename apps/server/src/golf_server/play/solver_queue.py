"""Slow work, such as solving, waits here for a worker process and never holds up the server."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Protocol, TypeVar, TypeVarTuple

from golf_core import GolfError
from golf_server.play.trouble import Trouble

_Arguments = TypeVarTuple("_Arguments")
_Answer = TypeVar("_Answer")


class Solve(Protocol):
    """Any way to have a job done, such as `SolverQueue.run`."""

    async def __call__(
        self, job: Callable[[*_Arguments], _Answer], *arguments: *_Arguments
    ) -> _Answer: ...


async def at_once(job: Callable[[*_Arguments], _Answer], *arguments: *_Arguments) -> _Answer:
    return job(*arguments)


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
        pool = self._pool = self._pool or self._start()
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

    def _start(self) -> ProcessPoolExecutor:
        # Processes, not threads: a thread that solves would keep taking the interpreter's lock.
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self._workers, context, initializer=_become_worker)


def _become_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which ends us
    if sys.platform != "win32":
        os.nice(5)  # when cores are short, moves come first
    threading.Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    """The wait ends when the server's side of a pipe closes, so even a killed server is noticed."""
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)
