"""The caddie's advice in one position."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from golf_core import Illegal, IllegalMove, Move
from golf_solver.caddie.sight import Sight
from golf_solver.caddie.stocks import Stock
from golf_solver.caddie.work import Progress, is_quick, no_progress

if TYPE_CHECKING:
    from golf_solver.caddie.estimate import Estimate
    from golf_solver.caddie.exact import Exact
    from golf_solver.caddie.future import Future

DECIMALS = 4
# Most estimates are within this many strokes of the truth, as is nearly every small loss.
ESTIMATE_ERROR = 0.6
_LEAST_MISTAKE = 0.3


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


def is_mistake(lost: float, exact: bool) -> bool:
    """Whether a loss is large enough to matter, as it is shown, and beyond an estimate's error."""
    return round(lost, 1) >= _LEAST_MISTAKE if exact else lost > ESTIMATE_ERROR


class Adviser:
    """Advises within one hole, and keeps its work for later questions. That changes no answer."""

    def __init__(self, exact: bool, progress: Progress, wanted: Collection[Stock] = ()) -> None:
        """`wanted` is the stocks that will be asked about, whose exact values are worth keeping."""
        self._always_exact, self.progress, self._wanted = exact, progress, wanted
        self._exact: list[Exact] = []
        self._estimate: Estimate | None = None

    def advise(self, sight: Sight) -> Advice:
        found = self._table_for(sight).choices(sight)
        if not found:
            raise IllegalMove(Illegal.HOLE_FINISHED)
        choices = {move: round(float(strokes), DECIMALS) for move, (strokes, _) in found.items()}
        move = min(choices, key=choices.__getitem__)
        return Advice(move, choices[move], self.is_exact(sight), choices, str(found[move][1]))

    def runs(self, sight: Sight) -> dict[Move, str]:
        """The best run that each legal move starts. A draw's has no cards."""
        return {move: str(run) for move, (_, run) in self._table_for(sight).choices(sight).items()}

    def futures(self, sight: Sight, runs: Sequence[str]) -> list["Future"]:
        """What becomes of the cards after each of these runs and a draw."""
        return self._table_for(sight).futures(sight, runs)

    def is_exact(self, sight: Sight) -> bool:
        return self._always_exact or is_quick(sight)

    def _table_for(self, sight: Sight) -> "Exact | Estimate":
        return self._exact_for(sight) if self.is_exact(sight) else self._estimate_for(sight)

    def _exact_for(self, sight: Sight) -> "Exact":
        from golf_solver.caddie.exact import Exact

        for known in self._exact:
            if known.covers(sight):
                self._exact.sort(key=lambda each: each is known)  # the latest used comes last
                return known
        self._estimate = None  # its memory is better used here
        del self._exact[:-1]  # a review follows two games: the player's, and the caddie's own
        self._exact.append(Exact(sight, self._wanted, self.progress))
        return self._exact[-1]

    def _estimate_for(self, sight: Sight) -> "Estimate":
        from golf_solver.caddie.estimate import Estimate

        if self._estimate is None or not self._estimate.covers(sight):
            earlier = self._estimate.runs if self._estimate else None
            self._estimate = None  # never two in memory
            self._estimate = Estimate(sight, self.progress, earlier)
        return self._estimate
