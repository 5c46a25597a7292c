"""Work on the event loop is done in short turns, and each is charged to an address."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from golf_server.budgets.fair_queue import Account, FairQueue

# Awaited between the steps of long work. It returns at once until the turn is over.
Pause: TypeAlias = Callable[[], Awaitable[None]]

_TURN_SECONDS = 0.0005
# Within this much debt, an address runs at full speed.
_CREDIT_SECONDS = 0.5
# A message takes this many passes of the loop to get from its socket into the queue.
_PASSES = 3


async def no_pause() -> None:
    pass


class Turns:
    """One task has the turn at a time. No address has more than `share` of the time for long."""

    def __init__(self, share: float) -> None:
        self._loop = asyncio.get_running_loop()
        self._queue: FairQueue[tuple[Account, asyncio.Future[None]]] = FairQueue(share)
        self._began: float | None = None
        self._busy = False
        self._timer: asyncio.TimerHandle | None = None

    async def take(self, account: Account) -> None:
        """The turn lasts until the task next waits. In a turn with time left, this returns."""
        if self._began is not None and time.perf_counter() - self._began < _TURN_SECONDS:
            return
        granted = self._loop.create_future()
        self._queue.push(account, (account, granted))
        self._wake()
        await granted

    def charge(self, account: Account, seconds: float) -> None:
        """For work that could not wait for a turn. The next one comes so much later."""
        self._queue.charge(account, seconds)

    def _wake(self) -> None:
        if not self._busy:
            self._grant_after(1)

    def _grant_after(self, passes: int) -> None:
        self._busy = True
        if passes:
            self._loop.call_soon(self._grant_after, passes - 1)
        else:
            self._grant()

    def _grant(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._busy = False
        if not self._queue:
            return
        if (overdrawn := self._queue.least_debt() - _CREDIT_SECONDS) > 0:
            self._timer = self._loop.call_later(overdrawn, self._wake)
            return
        self._busy = True
        account, granted = self._queue.pop()
        # The loop runs these three in a row, so what is timed is that task's step and no other.
        self._loop.call_soon(self._begin)
        if not granted.cancelled():
            granted.set_result(None)
        self._loop.call_soon(self._end, account)

    def _begin(self) -> None:
        self._began = time.perf_counter()

    def _end(self, account: Account) -> None:
        assert self._began is not None
        spent, self._began = time.perf_counter() - self._began, None
        self._queue.charge(account, spent)
        self._grant_after(_PASSES if spent >= _TURN_SECONDS else 0)
