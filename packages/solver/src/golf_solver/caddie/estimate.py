"""Expected strokes where the exact answer would take too long.

A simpler game, in which each drawn card goes back into the stock, is solved outright. Its way of
playing is then tried on thousands of shuffles of the real stock, the same ones for every choice.
"""

from functools import cache
from hashlib import shake_128
from itertools import islice

import numpy as np

from golf_core import Move
from golf_solver.caddie.runs import STROKE, Indices, Runs, Values, strokes_of, value_of
from golf_solver.caddie.sight import Sight
from golf_solver.caddie.turns import Ending, Turns
from golf_solver.caddie.work import Progress

# A value's low bits hold the shape in which its run ends, so the least value brings that along.
_SHAPE_BITS = 19
_SHAPE = np.uint32((1 << _SHAPE_BITS) - 1)
_SHUFFLES = 512
_ENDINGS_TRIED = 4
_NEAR = STROKE


class Estimate:
    """Answers for `sight`, and for the rest of its turn."""

    def __init__(self, sight: Sight, progress: Progress) -> None:
        self._runs = runs = Runs(sight)
        self._size = sum(sight.stock)
        ranks = np.flatnonzero(sight.stock)
        counts = [sight.stock[rank] for rank in ranks]
        # _ends[draws left][kind of card drawn, shape] is the shape in which its run should end.
        self._ends: list[Values] = []
        shapes = np.arange(runs.size, dtype=np.uint32)
        draws = runs.with_no_stock() | shapes
        for left in range(self._size):
            best = runs.best(draws[None])[0][ranks]
            total = np.full(runs.size, self._size // 2, np.uint32)
            for values, count in zip(best, counts, strict=True):
                total += (values >> _SHAPE_BITS) * np.uint32(count)
            best &= _SHAPE
            self._ends.append(best)
            draws = total // np.uint32(self._size) << np.uint32(_SHAPE_BITS) | shapes
            draws[0] = value_of(-left - 1)
            progress((left + 1) / self._size)
        self._turns = Turns(runs, draws)
        self._drawn = np.repeat(np.arange(len(ranks)) * runs.size, counts)[_orders(self._size)]
        self._tried: dict[int, float] = {}

    def covers(self, sight: Sight) -> bool:
        return sight.stock == self._runs.sight.stock and self._runs.sight.has_columns_for(sight)

    def choices(self, sight: Sight) -> dict[Move, tuple[float, str]]:
        """Each legal move's expected strokes, and the run that it starts."""
        choices = {}
        for move, endings in self._turns.by_first_move(sight).items():
            likely = list(islice(endings, _ENDINGS_TRIED))
            near = [end for end in likely if end.value <= likely[0].value + _NEAR]
            choices[move] = min((self._strokes(end), end.plays) for end in near)
        return choices

    def _strokes(self, ending: Ending) -> float:
        if ending.shape == 0:
            return -self._size
        if ending.shape not in self._tried:
            self._tried[ending.shape] = self._played_out(ending.shape)
        simple = strokes_of(ending.value >> _SHAPE_BITS << _SHAPE_BITS)
        return 0.8 * self._tried[ending.shape] + 0.2 * simple - 1.0

    def _played_out(self, shape: int) -> float:
        """The mean strokes over the shuffles, from a draw in this shape."""
        shapes = np.full(self._drawn.shape[1], shape, np.uint32)
        spared = 0
        for drawn, ends in zip(self._drawn, reversed(self._ends), strict=True):
            spared += len(shapes) - int(np.count_nonzero(shapes))
            shapes = ends.take(drawn + shapes.astype(np.intp))
        return (int(self._runs.cards_left.take(shapes).sum()) - spared) / len(shapes)


@cache
def _orders(size: int) -> Indices:
    """`[draw, shuffle]` is which card comes up. Each comes up equally often at every draw."""
    # Unlike a random generator's, a hash's bytes are the same in every version of everything.
    keys = np.frombuffer(shake_128(b"caddie").digest(4 * size * _SHUFFLES), "<u4")
    shuffles = np.argsort(keys.reshape(size, _SHUFFLES), axis=0, kind="stable")
    return np.hstack([np.roll(shuffles, cut, axis=0) for cut in range(size)])
