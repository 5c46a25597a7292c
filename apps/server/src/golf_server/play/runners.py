"""How one player's slow jobs reach the server's workers."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar, TypeVarTuple

from golf_core import GolfError
from golf_play.trouble import Trouble
from golf_server.peer import Peer
from golf_server.play.solver_queue import SolverQueue
from golf_server.rate import Rate
from golf_solver import hint_for

if TYPE_CHECKING:
    from golf_server.site import Site

_Arguments = TypeVarTuple("_Arguments")
_Answer = TypeVar("_Answer")

_HINT_JOBS: set[object] = {hint_for}


class Runners:
    """A job is charged to the player's address, and is cancelled if they leave."""

    def __init__(self, peer: Peer, site: "Site") -> None:
        self._peer, self._site = peer, site
        self._rate = Rate(site.settings.solver_requests_per_second)

    async def solve(
        self, job: Callable[[*_Arguments], _Answer], *arguments: *_Arguments
    ) -> _Answer:
        is_hint = job in _HINT_JOBS
        return await self._run(self._site.hints if is_hint else self._site.solver, job, *arguments)

    async def ponder(
        self, job: Callable[[*_Arguments], _Answer], *arguments: *_Arguments
    ) -> _Answer:
        return await self._run(self._site.caddie, job, *arguments)

    async def _run(
        self, queue: SolverQueue, job: Callable[[*_Arguments], _Answer], *arguments: *_Arguments
    ) -> _Answer:
        if not self._rate.allow():
            self._site.metrics.refused("solver_rate")
            raise GolfError(Trouble.SOLVER_TOO_OFTEN)
        return await self._peer.unless_gone(queue.run_for(self._peer.account, job, *arguments))
