"""Games whose players have left. The hub keeps them for a while, if there is memory to spare."""

import asyncio
import time
from contextlib import suppress

from golf_server.budgets import Holding
from golf_server.hub import Hub, HubDown, Post


class KeptGames:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._kept: dict[str, tuple[Holding, asyncio.TimerHandle]] = {}
        self._forgetting: set[asyncio.Task[None]] = set()

    def __len__(self) -> int:
        return len(self._kept)

    def keep(self, token: str, owner: int, holding: Holding, seconds: float) -> None:
        """It stays charged to its player's address until its time is up."""
        self.release(token)
        timer = asyncio.get_running_loop().call_later(seconds, self.release, token)
        self._kept[token] = holding, timer
        holding.spare(lambda: self.forget(token, owner))

    def release(self, token: str) -> None:
        if token in self._kept:
            holding, timer = self._kept.pop(token)
            holding.release()
            timer.cancel()

    def forget(self, token: str, owner: int) -> None:
        """The hub drops it now, unless a later owner has the link."""
        self.release(token)
        task = asyncio.create_task(self._erase(token, owner))
        self._forgetting.add(task)
        task.add_done_callback(self._forgetting.discard)

    async def _erase(self, token: str, owner: int) -> None:
        with suppress(HubDown):
            await self._hub.write(token, Post(owner, "", False, None, time.time()), keep=0)
