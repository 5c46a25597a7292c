"""Expected strokes where the exact answer would take too long.

A simpler game, in which each drawn card goes back into the stock, is solved outright. Its way of
playing is then tried on thousands of shuffles of the real stock, the same ones for every choice.
"""

from collections.abc import Sequence
from functools import cache
from hashlib import shake_128
from itertools import islice, pairwise

import numpy as np

from golf_core import Move
from golf_solver.caddie.future import Changes, Future
from golf_solver.caddie.rows import Rows
from golf_solver.caddie.runs import Indices, Values, value_of, with_no_stock
from golf_solver.caddie.sight import Sight
from golf_solver.caddie.turns import Ending, Turns
from golf_solver.caddie.work import Progress

# A value's low bits hold the shape in which its run ends, so the least value brings that along.
# They count from the emptiest shape, so that of equally good runs the longest wins.
_SHAPE_BITS = np.uint32(19)
_SHAPE = (1 << 19) - 1
# The way of playing changes less and less as draws are added, and each one kept takes 11 MB.
_DRAWS_KEPT = (0, 1, 2, 4, 6, 9)
_SHUFFLES = 512
_WORTH_REUSING = 0.6
# For each move. The simpler game is short of draws, so it can rank a saved card far too low.
_ENDINGS_TRIED = 10
# The simpler game's player counts no cards. Fitted to exact values, counting them gains this many
# strokes for each card in the columns beyond the first few, and leaves this share of a move's loss.
_COUNTING_GAINS, _FROM_CARDS, _LOSS_LEFT = 0.048, 12, 0.88


class Estimate:
    """Answers for `sight`, and for the rest of its turn."""

    def __init__(self, sight: Sight, progress: Progress, earlier: Rows | None = None) -> None:
        """The runs of an `earlier` estimate save time if the columns have changed little."""
        self.runs = earlier if earlier and _is_reusable(earlier, sight) else Rows(sight)
        self._stock, self._size = sight.stock, sum(sight.stock)
        counts = {rank: count for rank, count in enumerate(sight.stock) if count}
        self._turns, self._ends = _solve_simpler_game(self.runs, counts, progress)
        # Where in a table of ends each draw of each shuffle looks, before the shape is added.
        rows = np.repeat(np.arange(len(counts)) * self.runs.size, list(counts.values()))
        self._drawn = rows[_shuffles(self._size)]
        self._tried: dict[int, float] = {}

    def covers(self, sight: Sight) -> bool:
        return sight.stock == self._stock and self.runs.sight.has_columns_for(sight)

    def choices(self, sight: Sight) -> dict[Move, tuple[float, str]]:
        """Each legal move's expected strokes, and the run that it starts."""
        ends = {
            move: min(islice(endings, _ENDINGS_TRIED), key=self._strokes)
            for move, endings in self._turns.by_first_move(sight).items()
        }
        if not ends:
            return {}
        # One gain serves every move. A gain for each ending would favour saving cards.
        best = min(ends.values(), key=self._strokes)
        gain = _COUNTING_GAINS * max(0, int(self.runs.cards_left[best.shape]) - _FROM_CARDS)
        choices = {}
        for move, end in ends.items():
            loss = _LOSS_LEFT * (self._strokes(end) - self._strokes(best))
            fewest = 1 - self._size if end.shape else -self._size  # a draw costs a stroke
            choices[move] = max(fewest, self._strokes(best) - gain + loss), end.plays
        return choices

    def futures(self, sight: Sight, runs: Sequence[str]) -> list[Future]:
        """After each of these runs and a draw, as the simpler game's player goes on."""
        return [self._future(self.runs.number(sight.heights_after(run))) for run in runs]

    def _strokes(self, ending: Ending) -> float:
        """The mean over the shuffles."""
        if ending.shape not in self._tried:
            *before, end = self._play_out(ending.shape)
            spared = sum(len(end) - int(np.count_nonzero(shapes)) for shapes in before)
            left = int(self.runs.cards_left.take(end).sum())
            self._tried[ending.shape] = (left - spared) / len(end)
        return self._tried[ending.shape]

    def _future(self, shape: int) -> Future:
        draws = []
        for before, after in pairwise(self._play_out(shape)):
            in_play = np.flatnonzero(before)
            draws.append(Changes(before[in_play], after[in_play], np.ones(len(in_play))))
        return Future(self.runs, shape, draws, self._drawn.shape[1])

    def _play_out(self, shape: int) -> list[Indices]:
        """Each shuffle's shape before each draw, and at the end."""
        shapes = [np.full(self._drawn.shape[1], shape, np.intp)]
        for left, drawn in zip(reversed(range(self._size)), self._drawn, strict=True):
            ends = self._ends[min((k for k in self._ends if k >= left), default=_DRAWS_KEPT[-1])]
            shapes.append(self.runs.emptiest_first.take(ends.take(drawn + shapes[-1]) & _SHAPE))
        return shapes


def _is_reusable(runs: Rows, sight: Sight) -> bool:
    return runs.sight.has_columns_for(sight) and sight.shapes > _WORTH_REUSING * runs.size


def _solve_simpler_game(
    runs: Rows, counts: dict[int, int], progress: Progress
) -> tuple[Turns, dict[int, Values]]:
    """Its turns with the most draws left, and by draws left, `[rank drawn, shape]`'s best end."""
    size, most = sum(counts.values()), _DRAWS_KEPT[-1]
    places = np.empty(runs.size, np.uint32)
    places[runs.emptiest_first] = np.arange(runs.size)
    turns, ends = Turns(runs, with_no_stock(runs.cards_left) | places), {}
    for left in range(most + 1):
        if left:
            total = np.full(runs.size, size // 2, np.uint32)
            for rank, count in counts.items():
                total += (turns.best[rank] >> _SHAPE_BITS) * np.uint32(count)
            draws = total // np.uint32(size) << _SHAPE_BITS | places
            draws[0] = value_of(-left)
            turns = Turns(runs, draws)
        if left in _DRAWS_KEPT:
            ends[left] = turns.best.take(list(counts), axis=0)
        progress((left + 1) / (most + 1))
    return turns, ends


@cache
def _shuffles(size: int) -> Indices:
    """`[draw, shuffle]` is which card comes up. Each comes up equally often at every draw."""
    # Unlike a random generator's, a hash's bytes are the same in every version of everything.
    keys = np.frombuffer(shake_128(b"caddie").digest(4 * size * _SHUFFLES), "<u4")
    shuffles = np.argsort(keys.reshape(size, _SHUFFLES), axis=0, kind="stable")
    return np.hstack([np.roll(shuffles, cut, axis=0) for cut in range(size)])
