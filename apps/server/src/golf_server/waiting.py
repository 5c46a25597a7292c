"""How background tasks sleep, and how they are stopped."""

import asyncio
from typing import Any


class Alarm:
    """Wakes a task when there is news, or at its next heartbeat."""

    def __init__(self) -> None:
        self._ringing = asyncio.Event()

    def ring(self) -> None:
        self._ringing.set()

    async def wait(self, seconds: float) -> None:
        timer = asyncio.get_running_loop().call_later(seconds, self.ring)
        try:
            await self._ringing.wait()
        finally:
            timer.cancel()
        self._ringing.clear()


async def stop(task: asyncio.Task[None]) -> None:
    """On Python 3.11, redis-py can swallow a cancellation, so one is not always enough."""
    while task.cancel():
        await asyncio.wait([task], timeout=0.05)


async def watch(future: asyncio.Future[Any]) -> None:
    """Until it is done. Cancelling this leaves it running, and its failure is then not logged."""
    future.add_done_callback(lambda future: future.cancelled() or future.exception())
    await asyncio.wait([future])
