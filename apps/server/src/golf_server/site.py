"""What the connections of one server share."""

import asyncio
from collections.abc import Callable
from functools import partial

from golf_core import GolfError
from golf_live import LiveTrouble, token_of
from golf_play.jobs import Lane
from golf_server.budgets import ANYONE, Account, Holding, MemoryBudget, Turns
from golf_server.budgets.solver_queue import SolverQueue
from golf_server.hub import hub_for
from golf_server.live.audience import Audience
from golf_server.live.broadcast import Broadcast
from golf_server.live.kept_games import KeptGames
from golf_server.logs import note
from golf_server.metrics import Metrics
from golf_server.settings import ServerSettings
from golf_server.waiting import stop

_MEGABYTE = 2**20
_GOODBYE_SECONDS = 0.3


class Site:
    def __init__(self, settings: ServerSettings) -> None:
        self.settings = settings
        self.metrics = Metrics()
        self.hub = hub_for(settings)
        self.turns = Turns(settings.time_share_per_address)
        self.memory = MemoryBudget(
            round(settings.max_held_megabytes * _MEGABYTE),
            round(settings.max_held_megabytes_per_address * _MEGABYTE),
        )
        # A job cannot be interrupted for a shorter one, so each length of job has its own workers.
        queue = partial(SolverQueue, seconds=settings.job_seconds)
        solving = settings.solver_workers, settings.solver_queue
        # When cores are short, moves come first, and then the lanes in this order.
        self.queues = {
            Lane.HINT: queue(*solving, niceness=5),
            Lane.SOLVER: queue(*solving, niceness=10),
            Lane.CADDIE: queue(settings.caddie_workers, settings.caddie_queue, niceness=15),
            Lane.READING: queue(*solving, niceness=19),
        }
        self._kept = KeptGames(self.hub)
        self._broadcasts: dict[str, Broadcast] = {}
        self._audiences: dict[str, Audience] = {}
        self._upkeep = asyncio.create_task(self.hub.run())
        self.metrics.games.set_function(lambda: len(self._broadcasts))
        self.metrics.watched.set_function(lambda: len(self._audiences))
        self.metrics.kept.set_function(lambda: len(self._kept))
        self.metrics.held.set_function(lambda: self.memory.total - self.memory.free)
        for lane, jobs in self.queues.items():
            name = "hints" if lane is Lane.HINT else lane
            self.metrics.jobs.labels(name).set_function(partial(getattr, jobs, "waiting"))
            self.metrics.jobs_done.labels(name).set_function(partial(getattr, jobs, "done"))

    def go_live(
        self, secret: str, nickname: str, on_change: Callable[[], object], account: Account = ANYONE
    ) -> Broadcast:
        """Take the secret's link, from whoever has it. Raises `GolfError`."""
        token = token_of(secret)
        # A player who reconnects keeps their place, even on a full server.
        if token not in self._broadcasts and len(self._broadcasts) >= self.settings.max_games:
            raise GolfError(LiveTrouble.SERVER_FULL)
        self._kept.release(token)
        memory, pause = Holding(self.memory, account.address), partial(self.turns.take, account)
        live = Broadcast(self.hub, self.settings, token, nickname, on_change, memory, pause)
        self._broadcasts[token] = live
        live.task.add_done_callback(lambda task: self._off_air(live))
        note("on air", link=token[:6])
        return live

    def audience(self, token: str, account: Account = ANYONE) -> Audience:
        """It lasts only while somebody has joined it, so an unwatched game costs nothing here.

        Its work is charged to whoever came first.
        """
        if token not in self._audiences:
            self._audiences[token] = Audience(
                self.hub,
                self.metrics,
                self.settings.heartbeat_seconds,
                token,
                on_empty=lambda: self._audiences.pop(token),
                pause=partial(self.turns.take, account),
            )
        return self._audiences[token]

    async def close(self) -> None:
        """Once every connection has ended."""
        for queue in self.queues.values():
            queue.close()
        if audiences := [audience.task for audience in self._audiences.values()]:
            # To take their spectators off the count.
            await asyncio.wait(audiences, timeout=_GOODBYE_SECONDS)
        await asyncio.gather(*map(stop, audiences))
        await stop(self._upkeep)

    def _off_air(self, live: Broadcast) -> None:
        live.leave_to(self._kept)
        if self._broadcasts.get(live.token) is live:
            del self._broadcasts[live.token]
            note("off air", link=live.token[:6])
