"""Expected strokes over every order of the stock, worked backwards from the empty one."""

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, islice
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from golf_core import RANKS, Move
from golf_solver.caddie.following import Layer, follow, stock_code
from golf_solver.caddie.future import Future
from golf_solver.caddie.reach import fewest_draws
from golf_solver.caddie.runs import Indices, Runs, Values, strokes_of, value_of, with_no_stock
from golf_solver.caddie.sight import Sight
from golf_solver.caddie.stocks import Stock, one_draw_earlier, smallest_first
from golf_solver.caddie.turns import Turns
from golf_solver.caddie.work import QUICK_PAIRS, Progress, is_quick, rows_held

# Stocks are taken in fours, and more of them on a small board, to keep NumPy busy.
_SHAPES_A_BATCH = 1 << 17
# Leaving out the shapes beyond reach costs as much as ten stocks, so it waits until many are.
_WORTH_NARROWING = 0.85
# Dropping four bits lets sixteen values be added up without overflow.
_HEADROOM = 4

# A stock, the shapes within reach, and what a draw is worth in them.
_Solved: TypeAlias = tuple[Stock, Indices, Values]


class Exact:
    """Answers for `sight`, and for whatever follows it with one of the stocks in `wanted`."""

    def __init__(self, sight: Sight, wanted: Collection[Stock], progress: Progress) -> None:
        self._runs, self._progress = Runs(sight), progress
        self._reach = fewest_draws(self._runs)
        self._draws: dict[Stock, Values] = {}
        self._layers: dict[int, Layer] = {}
        self._latest: tuple[Stock, Turns] | None = None
        # Where not every layer fits, they are worked out only if a future is asked for.
        room = QUICK_PAIRS if is_quick(sight) else 0
        for stock, shapes, draws in self._solve(sum(sight.stock), self._reach, room):
            if stock == sight.stock or stock in wanted:
                self._draws[stock] = np.zeros(self._runs.size, np.uint32)
                self._draws[stock][shapes] = draws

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

    def futures(self, sight: Sight, runs: Sequence[str]) -> list[Future]:
        """After each of these runs and a draw."""
        starts = [self._runs.number(sight.heights_after(run)) for run in runs]
        futures = follow(self._runs, sight.stock, starts, self._layer)
        if not is_quick(self._runs.sight):
            self._layers = {}  # they hold only what these runs lead to
        return futures

    def _layer(self, size: int, stopped: Indices) -> Layer:
        if size not in self._layers:
            self._layers, sight = {}, self._runs.sight
            room = rows_held(sight.stock) * sight.shapes // 2
            deque(self._solve(size, fewest_draws(self._runs, stopped), room), maxlen=0)
        return self._layers[size]

    def _solve(self, largest: int, reach: NDArray[np.uint8], room: int) -> Iterator[_Solved]:
        """Every stock of up to `largest` cards. It keeps the last layers, as many as fit `room`."""
        full = self._runs.sight.stock
        by_size = [list(stocks) for _, stocks in groupby(smallest_first(full), key=sum)]
        del by_size[largest + 1 :]
        within = _within_reach(reach.min(axis=0), largest)
        cells = [len(stocks) * len(shapes) for stocks, shapes in zip(by_size, within, strict=True)]
        for size, (stocks, shapes) in enumerate(zip(by_size, within, strict=True)):
            if sum(cells[size:]) <= room or (room and size == largest):
                codes = np.array([stock_code(stock, full) for stock in stocks])
                values = np.empty((len(stocks), len(shapes)), np.uint32)
                self._layers[size] = Layer(codes, shapes, values)
        rows = (row for stocks in by_size for row in range(len(stocks)))
        count = sum(map(len, by_size))
        solved = zip(rows, _draws_by_stock(self._runs, by_size, within), strict=True)
        for done, (row, (stock, shapes, draws)) in enumerate(solved, start=1):
            if layer := self._layers.get(sum(stock)):
                layer.values[row] = draws
            yield stock, shapes, draws
            self._progress(done / count)


def _within_reach(reach: NDArray[np.uint8], largest: int) -> list[Indices]:
    """For each size of stock, the shapes to work out. A larger stock has had fewer draws."""
    shapes, by_size = np.arange(len(reach)), []
    for size in range(largest + 1):
        within = reach[shapes] <= largest - size
        within[0] = True  # shape 0 must stay the clear
        if within.mean() < _WORTH_NARROWING:
            shapes = shapes[within]
        by_size.append(shapes)
    return by_size


def _draws_by_stock(
    whole: Runs, by_size: Sequence[Sequence[Stock]], within: Sequence[Indices]
) -> Iterator[_Solved]:
    full, runs, shapes = whole.sight.stock, whole, np.arange(whole.size)
    # For each stock that is still to come, the sum over its cards of the best after drawing one.
    sums: dict[Stock, Values] = {}
    for size, stocks in enumerate(map(iter, by_size)):
        if len(within[size]) < len(shapes):
            kept, shapes = np.searchsorted(shapes, within[size]), within[size]
            runs = Runs(whole.sight, whole.codes[shapes])
            for stock in sums:
                sums[stock] = sums[stock][kept]
        while batch := list(islice(stocks, 4 * max(1, _SHAPES_A_BATCH // 4 // runs.size))):
            draws = np.empty((runs.size, len(batch)), np.uint32)
            for case, stock in enumerate(batch):
                draws[:, case] = (
                    sums.pop(stock) // size << _HEADROOM if size else with_no_stock(runs.cards_left)
                )
            draws[0] = value_of(-size)
            best = runs.best(draws)
            for case, stock in enumerate(batch):
                yield stock, shapes, draws[:, case]
                if size + 1 < len(by_size):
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
