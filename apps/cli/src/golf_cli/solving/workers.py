"""Spreads a long job over the cores, and gives its answers back in order."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from itertools import islice
from typing import TypeVar

from golf_core import Cause, GolfError
from golf_solver.processes import worker_pool

MAX_WORKERS = 61  # the most that Windows allows
_BATCH = 8
_BATCHES_AHEAD = 4
_DEATHS_IN_A_ROW = 3

_Job = TypeVar("_Job")
_Answer = TypeVar("_Answer")


class WorkerTrouble(Cause):
    WORKER_LOST = (
        "the solver's processes keep ending, perhaps for want of memory; "
        "the results so far are right"
    )


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(usable or 1, MAX_WORKERS)


def in_order(
    work: Callable[[_Job], _Answer], jobs: Iterator[_Job], workers: int
) -> Generator[_Answer, None, None]:
    """Like `map`, and it reads only a little ahead. Close it to end the workers.

    When one dies, new ones take up the batches that have no answer yet.
    """
    if workers <= 1:
        yield from map(work, jobs)
        return
    unanswered: deque[list[_Job]] = deque()
    deaths, ahead = 0, workers * _BATCHES_AHEAD
    while deaths < _DEATHS_IN_A_ROW:
        with suppress(BrokenProcessPool), _pool(workers) as pool:
            pending = deque(_submit(pool, work, batch) for batch in unanswered)
            while True:
                while len(pending) < ahead and (batch := [*islice(jobs, _BATCH)]):
                    unanswered.append(batch)
                    pending.append(_submit(pool, work, batch))
                if not pending:
                    return
                yield from pending.popleft().result()
                unanswered.popleft()
                deaths = 0
        deaths += 1
    raise GolfError(WorkerTrouble.WORKER_LOST)


@contextmanager
def _pool(workers: int) -> Iterator[Executor]:
    pool = worker_pool(workers)
    try:
        yield pool
    finally:
        with _interrupts_held():
            pool.shutdown(cancel_futures=True)


def _submit(
    pool: Executor, work: Callable[[_Job], _Answer], batch: list[_Job]
) -> Future[list[_Answer]]:
    with _interrupts_held():
        return pool.submit(_work_through, work, batch)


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
