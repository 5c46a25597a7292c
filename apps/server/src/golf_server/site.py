"""What the connections of one server share."""

import asyncio
from collections.abc import Callable

from golf_core import GolfError
from golf_live import LiveTrouble, token_of
from golf_server.hub import hub_for
from golf_server.live.audience import Audience
from golf_server.live.broadcast import Broadcast
from golf_server.logs import note
from golf_server.metrics import Metrics
from golf_server.play import SolverQueue
from golf_server.settings import ServerSettings
from golf_server.waiting import stop


class Site:
    def __init__(self, settings: ServerSettings) -> None:
        self.settings = settings
        self.metrics = Metrics()
        self.hub = hub_for(settings)
        self.solver = SolverQueue(settings.solver_workers, settings.solver_queue)
        self._broadcasts: dict[str, Broadcast] = {}
        self._audiences: dict[str, Audience] = {}
        self._upkeep = asyncio.create_task(self.hub.run())
        self.metrics.games.set_function(lambda: len(self._broadcasts))
        self.metrics.watched.set_function(lambda: len(self._audiences))

    def go_live(self, secret: str, nickname: str, on_change: Callable[[], object]) -> Broadcast:
        """Take the secret's link, from whoever has it. Raises `GolfError`."""
        token = token_of(secret)
        # A player who reconnects keeps their place, even on a full server.
        if token not in self._broadcasts and len(self._broadcasts) >= self.settings.max_games:
            raise GolfError(LiveTrouble.SERVER_FULL)
        live = Broadcast(self.hub, self.settings, token, nickname, on_change)
        self._broadcasts[token] = live
        live.task.add_done_callback(lambda task: self._off_air(live))
        note("on air", link=token[:6])
        return live

    def audience(self, token: str) -> Audience:
        """It lasts only while somebody has joined it, so an unwatched game costs nothing here."""
        if token not in self._audiences:
            self._audiences[token] = Audience(
                self.hub,
                self.metrics,
                self.settings.heartbeat_seconds,
                token,
                on_empty=lambda: self._audiences.pop(token),
            )
        return self._audiences[token]

    async def close(self) -> None:
        """Once every connection has ended."""
        if audiences := [audience.task for audience in self._audiences.values()]:
            await asyncio.wait(audiences, timeout=1)  # to take their spectators off the count
        await asyncio.gather(*map(stop, audiences))
        await stop(self._upkeep)
        self.solver.close()

    def _off_air(self, live: Broadcast) -> None:
        if self._broadcasts.get(live.token) is live:
            del self._broadcasts[live.token]
            note("off air", link=live.token[:6])
