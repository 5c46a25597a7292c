"""How one player's slow work reaches the server's queues."""

import asyncio
import logging
import pickle
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine

from golf_core import GolfError
from golf_play.jobs import ANSWERS_KEPT, Done, Job, Stop
from golf_play.trouble import Trouble
from golf_server.logs import note
from golf_server.peer import Peer
from golf_server.rate import Rate
from golf_server.site import Site

# An answer takes about this many times more memory than its pickle.
_UNPICKLED = 4


class Workers:
    """Jobs are charged to the player's address. `step` makes each call back, in a turn."""

    works_ahead = False

    def __init__(
        self, peer: Peer, site: Site, step: Callable[[Callable[[], object]], Awaitable[None]]
    ) -> None:
        self._peer, self._site, self._step = peer, site, step
        self._rate = Rate(site.settings.solver_requests_per_second)
        self._tasks: set[asyncio.Task[None]] = set()
        self._kept_sizes: deque[int] = deque(maxlen=ANSWERS_KEPT)
        self._is_going_on = False

    @property
    def answers_size(self) -> int:
        """Of those that the player's scheduler keeps."""
        return _UNPICKLED * sum(self._kept_sizes)

    def start(self, job: Job[object], done: Done) -> Stop:
        # A request counts against the rate once, however many jobs follow its first.
        is_free = self._is_going_on or self._site.queues[job.lane].knows(job)
        return self._spawn(self._run(job, done, is_free or self._rate.allow())).cancel

    def soon(self, go_on: Callable[[], object]) -> None:
        self._spawn(self._go_on(go_on))

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _run(self, job: Job[object], done: Done, is_allowed: bool) -> None:
        try:
            if not is_allowed:
                raise GolfError(Trouble.SOLVER_TOO_OFTEN)
            outcome = await self._site.queues[job.lane].pickled_outcome(self._peer.account, job)
        except GolfError as error:
            reason = error.cause.name.lower() if is_allowed else "solver_rate"
            self._site.metrics.refused(reason, client=self._peer.client)
            outcome = pickle.dumps(error)  # a copy, so that no traceback holds on to the job
        if job.shared:
            self._kept_sizes.append(len(outcome))
        await self._go_on(lambda: done(pickle.loads(outcome)))

    async def _go_on(self, action: Callable[[], object]) -> None:
        def go_on() -> None:
            self._is_going_on = True
            action()
            self._is_going_on = False

        await self._step(go_on)

    def _spawn(self, steps: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(steps)
        self._tasks.add(task)
        task.add_done_callback(self._ended)
        return task

    def _ended(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            # Its request would never be answered. The page connects again, and loses nothing.
            note("request failed", logging.ERROR, reason=repr(error))
            self._peer.transport.abort()
