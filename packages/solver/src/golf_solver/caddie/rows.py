"""`Runs` for one case, on a large board.

Looking values up is most of a pass, and a row of them costs no more than one. So the tallest column
is set aside, and its heights make a row for each shape of the others.
"""

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from golf_core import RANKS
from golf_solver.caddie.runs import Indices, Runs, Values
from golf_solver.caddie.sight import Heights, Sight


class Rows:
    """Shapes are numbered row by row, so shape 0 is the clear."""

    def __init__(self, sight: Sight) -> None:
        self._column = column = sight.heights.index(max(sight.heights))
        self._ranks, self._width = sight.columns[column], sight.heights[column] + 1
        others = (*sight.columns[:column], "", *sight.columns[column + 1 :])
        self._others = Runs(replace(sight, columns=others))
        self.sight, self.size = sight, sight.shapes
        row = np.arange(self._width, dtype=np.uint8)
        self.cards_left: NDArray[np.uint8] = (self._others.cards_left[:, None] + row).ravel()
        self.emptiest_first = self._sorted()

    def number(self, heights: Heights) -> int:
        others = (*heights[: self._column], 0, *heights[self._column + 1 :])
        return self._others.number(others) * self._width + heights[self._column]

    def heights(self, shapes: Indices) -> NDArray[np.uint8]:
        """`[column, shape]`"""
        heights = self._others.heights(shapes // self._width)
        heights[self._column] = shapes % self._width
        return heights

    def best(self, draws: Values) -> Values:
        """As `Runs.best`."""
        best = self._others.best(draws.reshape(-1, self._width), self._ranks)
        return best.reshape(len(RANKS), self.size, 1)

    def _sorted(self) -> Indices:
        """The shapes in the order of `Runs`, which is the same whichever column is set aside."""
        sizes = [height + 1 for height in self._others.sight.heights]
        numbers = np.argsort(self._others.codes).reshape(sizes) * self._width
        row = np.arange(self._width).reshape(-1, *[1] * (len(sizes) - 1 - self._column))
        by_code = (numbers + row).ravel()
        return by_code.take(np.argsort(self.cards_left.take(by_code), kind="stable"))
