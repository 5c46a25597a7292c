"""Runs the solver, and anything else that is slow, while the window goes on drawing."""

import logging
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from golf_core import GolfError

_Answer = TypeVar("_Answer")

_log = logging.getLogger(__name__)


class Worker:
    """Each asker has one question open at a time. The answer to an older one is dropped."""

    def __init__(
        self, soon: Callable[[Callable[[], object]], None], refuse: Callable[[GolfError], None]
    ) -> None:
        self._soon, self._refuse = soon, refuse
        # Two, so that a hint never waits behind the review of a whole round.
        self._threads = ThreadPoolExecutor(max_workers=2)
        self._open: dict[Hashable, Future[Any]] = {}

    @property
    def busy(self) -> bool:
        return bool(self._open)

    def is_asking(self, asker: Hashable) -> bool:
        return asker in self._open

    def ask(
        self, asker: Hashable, job: Callable[[], _Answer], then: Callable[[_Answer], object]
    ) -> None:
        """`then` is called on the window's thread."""
        self.forget(asker)
        future = self._open[asker] = self._threads.submit(job)
        future.add_done_callback(lambda _: self._soon(lambda: self._answer(asker, future, then)))

    def forget(self, asker: Hashable) -> None:
        if future := self._open.pop(asker, None):
            future.cancel()

    def close(self) -> None:
        self._open.clear()
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _answer(
        self, asker: Hashable, future: Future[_Answer], then: Callable[[_Answer], object]
    ) -> None:
        if self._open.get(asker) is not future:
            return
        del self._open[asker]
        error = future.exception()
        if error is None:
            then(future.result())
        elif isinstance(error, GolfError):
            self._refuse(error)
        else:
            _log.error("Work in the background failed; the game goes on", exc_info=error)
