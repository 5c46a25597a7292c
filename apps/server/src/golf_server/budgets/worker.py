"""One process that does one job at a time, and that can be stopped in mid-job."""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.process import BaseProcess
from typing import TypeVar, TypeVarTuple

from golf_server.waiting import watch
from golf_solver.processes import worker_pool

_Arguments = TypeVarTuple("_Arguments")
_Answer = TypeVar("_Answer")


class Worker:
    """Its process starts with the first job, and again with the first one after a `kill`."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._processes: set[BaseProcess] = set()

    async def run(self, job: Callable[[*_Arguments], _Answer], *arguments: *_Arguments) -> _Answer:
        """Raises `BrokenProcessPool` if the process dies meanwhile. Cancelling kills it."""
        running = self._start(job, *arguments)
        try:
            # A pool that breaks would trip over a future that had been cancelled.
            await watch(running)
        finally:
            if not running.done():
                self.kill()
        return running.result()

    def _start(
        self, job: Callable[[*_Arguments], _Answer], *arguments: *_Arguments
    ) -> asyncio.Future[_Answer]:
        if self._pool is not None:
            try:
                return asyncio.wrap_future(self._pool.submit(job, *arguments))
            except BrokenProcessPool:
                self.kill()
        # A pool has no way to stop a job, and does not say which process is its own.
        others = set(multiprocessing.active_children())
        self._pool = worker_pool(1, self._niceness)
        done = self._pool.submit(job, *arguments)
        self._processes = set(multiprocessing.active_children()) - others
        return asyncio.wrap_future(done)

    def kill(self, *, wait: bool = False) -> None:
        """`wait` before exiting: Python 3.11 prints a traceback if a pool is still closing."""
        for process in self._processes:
            process.kill()
        if self._pool is not None:
            self._pool.shutdown(wait=wait)
        self._pool, self._processes = None, set()
