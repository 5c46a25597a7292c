"""The ways to finish a turn, best first. A turn is a run, perhaps of no cards, before a draw."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from golf_core import RANKS, Move
from golf_solver.caddie.rows import Rows
from golf_solver.caddie.runs import Runs, Values
from golf_solver.caddie.sight import Heights, Sight

# A board can be laid out so that countless runs tie. Real deals come nowhere near this.
_MOST_STEPS = 300


class Ending(NamedTuple):
    value: int
    plays: str
    shape: int


class Turns:
    def __init__(self, runs: Runs | Rows, draws: Values) -> None:
        """`draws` is what a draw is worth in each shape. This lasts until `runs` is next used."""
        self._runs, self._draws = runs, draws
        self.best = runs.best(draws[:, None])[:, :, 0]

    def by_first_move(self, sight: Sight) -> dict[Move, Iterator[Ending]]:
        """For each legal move, where the turn can end."""
        endings = {
            move: self._endings(heights, top, move)
            for move, heights, top in self._plays(sight.heights, sight.top)
        }
        if any(sight.stock) and any(sight.columns):
            endings[Move.DRAW] = iter([self._stop(sight.heights, "")])
        return endings

    def _endings(self, heights: Heights, top: str, plays: str) -> Iterator[Ending]:
        # Among equals the longer run comes first. With no top, an entry is a place to stop.
        queue = [(0, 0, plays, heights, top)]
        seen: set[tuple[Heights, str]] = set()
        while queue and len(seen) < _MOST_STEPS:
            _, _, plays, heights, top = heappop(queue)
            if (heights, top) in seen:
                continue
            seen.add((heights, top))
            stop = self._stop(heights, plays)
            if not top:
                yield stop
                continue
            heappush(queue, (stop.value, -len(plays), plays, heights, ""))
            for move, after, rank in self._plays(heights, top):
                value = int(self.best[RANKS.index(rank), self._runs.number(after)])
                heappush(queue, (value, -len(plays) - 1, plays + move, after, rank))

    def _stop(self, heights: Heights, plays: str) -> Ending:
        shape = self._runs.number(heights)
        return Ending(int(self._draws[shape]), plays, shape)

    def _plays(self, heights: Heights, top: str) -> Iterator[tuple[Move, Heights, str]]:
        sight = self._runs.sight
        for column, (ranks, height) in enumerate(zip(sight.columns, heights, strict=True)):
            if height and ranks[height - 1] in sight.rule.goes_on[top]:
                after = (*heights[:column], height - 1, *heights[column + 1 :])
                yield Move.of_column(column), after, ranks[height - 1]
