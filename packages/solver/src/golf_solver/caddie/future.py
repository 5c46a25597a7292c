"""What becomes of each card, once a turn has ended and the caddie plays on.

Weights count orders of the stock. They are whole numbers, so every machine adds them up alike.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from golf_solver.caddie.rows import Rows
from golf_solver.caddie.runs import Indices, Runs
from golf_solver.caddie.sight import Place

Weights: TypeAlias = NDArray[np.float64]


class Changes(NamedTuple):
    """The ways in which a draw and its run can change the shape, and the weight of each."""

    before: Indices
    after: Indices
    weights: Weights

    @classmethod
    def of(cls, before: Indices, after: Indices, weights: Weights) -> "Changes":
        """Each change once. In a browser an index has 32 bits, which is too few for a pair."""
        pairs, back = np.unique(before.astype(np.int64) << 32 | after, return_inverse=True)
        before, after = (half.astype(np.intp) for half in np.divmod(pairs, 1 << 32))
        return cls(before, after, np.bincount(back, weights, len(pairs)).astype(np.float64))

    @classmethod
    def joined(cls, parts: Sequence["Changes"]) -> "Changes":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


class Future:
    def __init__(
        self, runs: Runs | Rows, shape: int, draws: Sequence[Changes], orders: int
    ) -> None:
        """`draws` has one for each card of the stock, and leaves out what is already cleared."""
        start = np.array([shape])
        self._runs, self._orders = runs, orders
        self._last = draws[-1] if draws else Changes(start, start, np.full(1, float(orders)))
        self._all = Changes.joined([Changes(start, start, np.zeros(1)), *draws])
        # The mean of the stock's cards that a clear leaves unused.
        self.spare = len(draws) - float(self._all.weights.sum()) / orders

    def left(self) -> dict[Place, float]:
        """Each card's chance of being left at the end."""
        return self._holding(self._last.after, self._last.weights)

    def waits(self) -> dict[Place, float]:
        """For how many draws each card stays, on average."""
        return self._holding(self._all.before, self._all.weights)

    def partners(self, place: Place) -> dict[Place, float]:
        """Each card's chance of going in the same run as this one."""
        (column, row), (before, after, weights) = place, self._all
        goes = self._runs.heights(before)[column] > row
        goes &= self._runs.heights(after)[column] <= row
        there = self._holding(before[goes], weights[goes])
        still = self._holding(after[goes], weights[goes])
        return {other: there[other] - still[other] for other in there}

    def _holding(self, shapes: Indices, weights: Weights) -> dict[Place, float]:
        """For each card, the share of the weight in shapes that hold it."""
        shares = {}
        for column, heights in enumerate(self._runs.heights(shapes)):
            tallest = self._runs.sight.heights[column]
            by_height = np.bincount(heights, weights, tallest + 1).tolist()
            for row in range(tallest):
                shares[column, row] = sum(by_height[row + 1 :]) / self._orders
        return shares
