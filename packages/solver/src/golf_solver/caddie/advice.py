"""The caddie's advice in one position."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from msgspec import Struct

from golf_core import Illegal, IllegalMove, Move
from golf_solver.caddie.sight import Sight
from golf_solver.caddie.stocks import Stock
from golf_solver.caddie.work import Progress, is_quick, no_progress

if TYPE_CHECKING:
    from golf_solver.caddie.estimate import Estimate
    from golf_solver.caddie.exact import Exact

DECIMALS = 4
# Most estimates are within this many strokes of the truth, as is nearly every small loss.
ESTIMATE_ERROR = 0.6


class Advice(Struct, frozen=True):
    """`choices` is the expected strokes after each legal move, and `move` has the least."""

    move: Move
    expected: float
    exact: bool
    choices: dict[Move, float]
    run: str  # the columns to play before the next draw, as in "441"


def advise(sight: Sight, *, exact: bool = False, progress: Progress = no_progress) -> Advice:
    """Exact if that is quick, or if asked: see `exact_memory`. Raises `IllegalMove` if finished."""
    return Adviser(exact, progress).advise(sight)


class Adviser:
    """Advises within one hole, and keeps its work for later questions. That changes no answer."""

    def __init__(self, exact: bool, progress: Progress, wanted: Collection[Stock] = ()) -> None:
        """`wanted` is the stocks that will be asked about, whose exact values are worth keeping."""
        self._always_exact, self._progress, self._wanted = exact, progress, wanted
        self._exact: list[Exact] = []
        self._estimate: Estimate | None = None

    def advise(self, sight: Sight) -> Advice:
        exact = self._always_exact or is_quick(sight)
        found = (self._exact_for(sight) if exact else self._estimate_for(sight)).choices(sight)
        if not found:
            raise IllegalMove(Illegal.HOLE_FINISHED)
        choices = {move: round(float(strokes), DECIMALS) for move, (strokes, _) in found.items()}
        move = min(choices, key=choices.__getitem__)
        return Advice(move, choices[move], exact, choices, str(found[move][1]))

    def _exact_for(self, sight: Sight) -> "Exact":
        from golf_solver.caddie.exact import Exact

        for known in self._exact:
            if known.covers(sight):
                return known
        self._estimate = None  # its memory is better used here
        self._exact.append(Exact(sight, self._wanted, self._progress))
        return self._exact[-1]

    def _estimate_for(self, sight: Sight) -> "Estimate":
        from golf_solver.caddie.estimate import Estimate

        if self._estimate is None or not self._estimate.covers(sight):
            earlier = self._estimate.runs if self._estimate else None
            self._estimate = None  # never two in memory
            self._estimate = Estimate(sight, self._progress, earlier)
        return self._estimate
