"""Expected strokes over every order of the stock, worked backwards from the empty one."""

from collections.abc import Collection, Iterator
from itertools import groupby, islice

import numpy as np
from numpy.typing import NDArray

from golf_core import RANKS, Move
from golf_solver.caddie.reach import fewest_draws
from golf_solver.caddie.runs import Indices, Runs, Values, strokes_of, value_of
from golf_solver.caddie.sight import Sight
from golf_solver.caddie.stocks import Stock, one_draw_earlier, smallest_first
from golf_solver.caddie.turns import Turns
from golf_solver.caddie.work import Progress

# Stocks are taken in fours, and more of them on a small board, to keep NumPy busy.
_SHAPES_A_BATCH = 1 << 17
# Leaving out the shapes beyond reach costs as much as ten stocks, so it waits until many are.
_WORTH_NARROWING = 0.85
# Dropping four bits lets sixteen values be added up without overflow.
_HEADROOM = 4


class Exact:
    """Answers for `sight`, and for whatever follows it with one of the stocks in `wanted`."""

    def __init__(self, sight: Sight, wanted: Collection[Stock], progress: Progress) -> None:
        self._runs = Runs(sight)
        self._reach = fewest_draws(self._runs)
        self._draws: dict[Stock, Values] = {}
        self._latest: tuple[Stock, Turns] | None = None
        solved = _draws_by_stock(self._runs, self._reach.min(axis=0))
        for done, (stock, shapes, draws) in enumerate(solved, start=1):
            if stock == sight.stock or stock in wanted:
                self._draws[stock] = np.zeros(self._runs.size, np.uint32)
                self._draws[stock][shapes] = draws
            progress(done / sight.stocks)

    def covers(self, sight: Sight) -> bool:
        start = self._runs.sight
        if sight.stock not in self._draws or not start.has_columns_for(sight):
            return False
        needed = self._reach[RANKS.index(sight.top), self._runs.number(sight.heights)]
        return not any(sight.columns) or int(needed) <= sum(start.stock) - sum(sight.stock)

    def choices(self, sight: Sight) -> dict[Move, tuple[float, str]]:
        """Each legal move's expected strokes, and the run that it starts."""
        if self._latest is None or self._latest[0] != sight.stock:
            self._latest = sight.stock, Turns(self._runs, self._draws[sight.stock])
        best = {move: next(ends) for move, ends in self._latest[1].by_first_move(sight).items()}
        return {move: (strokes_of(end.value), end.plays) for move, end in best.items()}


def _draws_by_stock(
    whole: Runs, reach: NDArray[np.uint8]
) -> Iterator[tuple[Stock, Indices, Values]]:
    """For each stock, smallest first: the shapes within reach, and what a draw is worth in them."""
    full, runs, shapes = whole.sight.stock, whole, np.arange(whole.size)
    # For each stock that is still to come, the sum over its cards of the best after drawing one.
    sums: dict[Stock, Values] = {}
    for size, stocks in groupby(smallest_first(full), key=sum):
        within = reach[shapes] <= sum(full) - size
        within[0] = True  # shape 0 must stay the clear
        if within.mean() < _WORTH_NARROWING:
            shapes = shapes[within]
            runs = Runs(whole.sight, whole.codes[shapes])
            for stock in sums:
                sums[stock] = sums[stock][within]
        while batch := list(islice(stocks, 4 * max(1, _SHAPES_A_BATCH // 4 // runs.size))):
            draws = np.empty((runs.size, len(batch)), np.uint32)
            for case, stock in enumerate(batch):
                mean = sums.pop(stock) // size << _HEADROOM if size else runs.with_no_stock()
                draws[:, case] = mean
            draws[0] = value_of(-size)
            best = runs.best(draws)
            for case, stock in enumerate(batch):
                yield stock, shapes, draws[:, case]
                _add_to_earlier(sums, stock, best[:, :, case], full)


def _add_to_earlier(sums: dict[Stock, Values], left: Stock, best: Values, full: Stock) -> None:
    for rank, earlier in one_draw_earlier(left, full):
        share = best[rank] >> _HEADROOM
        if earlier[rank] > 1:
            share *= earlier[rank]
        if earlier in sums:
            sums[earlier] += share
        else:
            sums[earlier] = share
