"""Expected strokes over every order of the stock, worked backwards from the empty one."""

from collections.abc import Collection, Iterator
from itertools import groupby

import numpy as np

from golf_core import Move
from golf_solver.caddie.runs import Runs, Values, strokes_of, value_of
from golf_solver.caddie.sight import Sight
from golf_solver.caddie.stocks import Stock, one_draw_earlier, smallest_first
from golf_solver.caddie.turns import Turns
from golf_solver.caddie.work import Progress

# Stocks are taken in fours, and more of them on a small board, to keep NumPy busy.
_SHAPES_A_BATCH = 1 << 17
# Dropping four bits lets sixteen values be added up without overflow.
_HEADROOM = 4


class Exact:
    """Answers for `sight`, and for whatever follows it with one of the stocks in `wanted`."""

    def __init__(self, sight: Sight, wanted: Collection[Stock], progress: Progress) -> None:
        self._runs = Runs(sight)
        self._draws = {
            stock: draws.copy()
            for stock, draws in _draws_by_stock(self._runs, progress)
            if stock == sight.stock or stock in wanted
        }
        self._latest: tuple[Stock, Turns] | None = None

    def covers(self, sight: Sight) -> bool:
        return sight.stock in self._draws and self._runs.sight.has_columns_for(sight)

    def choices(self, sight: Sight) -> dict[Move, tuple[float, str]]:
        """Each legal move's expected strokes, and the run that it starts."""
        if self._latest is None or self._latest[0] != sight.stock:
            self._latest = sight.stock, Turns(self._runs, self._draws[sight.stock])
        best = {move: next(ends) for move, ends in self._latest[1].by_first_move(sight).items()}
        return {move: (strokes_of(end.value), end.plays) for move, end in best.items()}


def _draws_by_stock(runs: Runs, progress: Progress) -> Iterator[tuple[Stock, Values]]:
    """For each stock that can be left, smallest first, what a draw is worth in every shape."""
    full, done = runs.sight.stock, 0
    # For each stock that is still to come, the sum over its cards of the best after drawing one.
    sums: dict[Stock, Values] = {}
    for size, batch in _batches(full, 4 * max(1, _SHAPES_A_BATCH // 4 // runs.size)):
        draws = np.empty((runs.size, len(batch)), np.uint32)
        for case, stock in enumerate(batch):
            draws[:, case] = sums.pop(stock) // size << _HEADROOM if size else runs.with_no_stock()
        draws[0] = value_of(-size)
        best = runs.best(draws)
        for case, stock in enumerate(batch):
            yield stock, draws[:, case]
            _add_to_earlier(sums, stock, best[:, :, case], full)
        done += len(batch)
        progress(done / runs.sight.stocks)


def _add_to_earlier(sums: dict[Stock, Values], left: Stock, best: Values, full: Stock) -> None:
    for rank, earlier in one_draw_earlier(left, full):
        share = best[rank] >> _HEADROOM
        if earlier[rank] > 1:
            share *= earlier[rank]
        if earlier in sums:
            sums[earlier] += share
        else:
            sums[earlier] = share


def _batches(full: Stock, most: int) -> Iterator[tuple[int, list[Stock]]]:
    for size, group in groupby(smallest_first(full), key=sum):
        stocks = list(group)
        for start in range(0, len(stocks), most):
            yield size, stocks[start : start + most]
