"""Does the player's slow jobs while the window goes on drawing."""

import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, Executor, ThreadPoolExecutor
from functools import partial
from threading import Lock, Thread

from golf_core import Cause, GolfError
from golf_play.jobs import Done, Job, Lane

_TRIES = 3

_log = logging.getLogger(__name__)


class WorkTrouble(Cause):
    CADDIE_LOST = "the caddie keeps being stopped, perhaps for want of memory"
    WORK_FAILED = "that could not be worked out; the game goes on"


class Workers:
    """Each job has a thread. The caddie's waits for a process, which is replaced if it dies."""

    def __init__(
        self, soon: Callable[[Callable[[], object]], None], start_caddie: Callable[[], Executor]
    ) -> None:
        self._soon, self._start_caddie = soon, start_caddie
        # In a thread, the caddie would hold up the frames of the hole in play.
        self.works_ahead = start_caddie is not ThreadPoolExecutor
        self.running: list[Job[object]] = []
        self._caddie: Executor | None = None
        self._lock, self._closed = Lock(), False

    def start(self, job: Job[object], done: Done) -> None:
        def work() -> None:
            self.soon(partial(hand_over, self._outcome(job)))

        def hand_over(outcome: object) -> None:
            self.running.remove(job)
            if not self._closed:
                done(outcome)

        self.running.append(job)
        Thread(target=work, daemon=True).start()

    def soon(self, go_on: Callable[[], object]) -> None:
        self._soon(go_on)

    def close(self) -> None:
        self._closed = True
        self._dismiss_caddie()

    def _outcome(self, job: Job[object]) -> object:
        try:
            return self._ask_caddie(job) if job.lane is Lane.CADDIE else job.outcome()
        except Exception:
            if not self._closed:
                _log.exception("Work in the background failed; the game goes on")
            return GolfError(WorkTrouble.WORK_FAILED)

    def _ask_caddie(self, job: Job[object]) -> object:
        for _ in range(_TRIES):
            try:
                return self._hire_caddie().submit(job.outcome).result()
            except BrokenExecutor:
                self._dismiss_caddie()
        return GolfError(WorkTrouble.CADDIE_LOST)

    def _hire_caddie(self) -> Executor:
        with self._lock:
            if self._closed:
                raise CancelledError
            self._caddie = self._caddie or self._start_caddie()
            return self._caddie

    def _dismiss_caddie(self) -> None:
        with self._lock:
            if self._caddie:
                self._caddie.shutdown(wait=False, cancel_futures=True)
            self._caddie = None
