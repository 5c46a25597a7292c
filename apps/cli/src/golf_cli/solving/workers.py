"""Spreads a long job over the cores, and gives its answers back in order."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

from golf_core import Cause, GolfError
from golf_solver.processes import worker_pool

MAX_WORKERS = 61  # the most that Windows allows
_BATCH = 8
_BATCHES_AHEAD = 4

_Job = TypeVar("_Job")
_Answer = TypeVar("_Answer")


class WorkerTrouble(Cause):
    WORKER_LOST = "a solver process was ended from outside; the results so far are right"


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(usable or 1, MAX_WORKERS)


def in_order(
    work: Callable[[_Job], _Answer], jobs: Iterator[_Job], workers: int
) -> Generator[_Answer, None, None]:
    """Like `map`, and it reads only a little ahead. Close it to end the workers."""
    if workers <= 1:
        yield from map(work, jobs)
        return
    pool = worker_pool(workers)
    pending: deque[Future[list[_Answer]]] = deque()
    try:
        while batch := list(islice(jobs, _BATCH)):
            with _interrupts_held():
                pending.append(pool.submit(_work_through, work, batch))
            if len(pending) >= workers * _BATCHES_AHEAD:
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()
    except BrokenProcessPool:
        raise GolfError(WorkerTrouble.WORKER_LOST) from None
    finally:
        with _interrupts_held():
            pool.shutdown(cancel_futures=True)


def _work_through(work: Callable[[_Job], _Answer], batch: Iterable[_Job]) -> list[_Answer]:
    return [work(job) for job in batch]


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker inherits the hold, so Ctrl+C cannot catch it while it is still starting."""
    if sys.platform == "win32":
        yield
        return
    held_before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, held_before)
