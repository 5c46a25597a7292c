"""Follows the best play forward through every order of the stock, from exact values."""

from collections.abc import Callable, Sequence
from math import factorial, prod
from typing import NamedTuple

import numpy as np

from golf_core import RANKS
from golf_solver.caddie.future import Changes, Future, Weights
from golf_solver.caddie.runs import Indices, Runs, Values
from golf_solver.caddie.stocks import Stock

_SHAPE_BITS = 20
_STATES_AT_ONCE = 1 << 12  # it bounds the memory that their runs take


class Layer(NamedTuple):
    """What a draw is worth with each stock of one size: `values[stock, shape]`."""

    stocks: Indices  # their codes, rising
    shapes: Indices  # their numbers, rising
    values: Values


def stock_code(stock: Stock, full: Stock) -> int:
    """It has a digit for each rank's count."""
    code = 0
    for count, most in zip(stock, full, strict=True):
        code = code * (most + 1) + count
    return code


def follow(
    runs: Runs, stock: Stock, starts: Sequence[int], layer_for: Callable[[int, Indices], Layer]
) -> list[Future]:
    """A future for each shape in `starts`, from a draw with this stock.

    `layer_for(size, shapes)` has the values for whatever one draw can lead to from those shapes.
    """
    size = sum(stock)
    followers = [_Follower(runs, stock, shape) for shape in starts]
    for left in reversed(range(size)):
        shapes = np.concatenate([follower.states % runs.size for follower in followers])
        if len(shapes):
            layer = layer_for(left, shapes)
            for follower in followers:
                follower.draw(layer, left + 1)
            del layer  # the next may need its memory
    return [
        Future(runs, shape, follower.draws, factorial(size))
        for shape, follower in zip(starts, followers, strict=True)
    ]


class _Follower:
    """A state is a stock and a shape that is not the clear, as one number."""

    def __init__(self, runs: Runs, stock: Stock, shape: int) -> None:
        self._runs, self._bounds = runs, [count + 1 for count in runs.sight.stock]
        self._strides = np.array([prod(self._bounds[rank + 1 :]) for rank in range(len(RANKS))])
        state = stock_code(stock, runs.sight.stock) * runs.size + shape
        self._arrive(np.array([state]), np.full(1, float(factorial(sum(stock)))))
        nothing = Changes(self.states[:0], self.states[:0], self._weights[:0])
        self.draws = [nothing] * sum(stock)

    def draw(self, layer: Layer, size: int) -> None:
        """From stocks of `size` cards."""
        changes, arrivals = [self.draws[-size]], [(self.states[:0], self._weights[:0])]
        for first in range(0, len(self.states), _STATES_AT_ONCE):
            part = slice(first, first + _STATES_AT_ONCE)
            stocks, before = np.divmod(self.states[part], self._runs.size)
            counts = np.array(np.unravel_index(stocks, self._bounds))
            ranks, at = np.nonzero(counts)
            stocks, before = stocks[at] - self._strides[ranks], before[at]
            weights = self._weights[part][at] / size * counts[ranks, at]
            least = self._least(layer, np.searchsorted(layer.stocks, stocks), before, ranks)
            after = (least & (1 << _SHAPE_BITS) - 1).astype(np.intp)
            changes.append(Changes.of(before, after, weights))
            arrivals.append(_merged(stocks * self._runs.size + after, weights))
        self.draws[-size] = Changes.of(*Changes.joined(changes))
        self._arrive(*_merged(*map(np.concatenate, zip(*arrivals, strict=True))))

    def _arrive(self, states: Indices, weights: Weights) -> None:
        in_play = states % self._runs.size > 0
        self.states, self._weights = states[in_play], weights[in_play]

    def _least(self, layer: Layer, rows: Indices, shapes: Indices, tops: Indices) -> Indices:
        """The best run's value. Its low bits hold where it ends, so of equals the longest wins."""
        values = layer.values[rows, np.searchsorted(layer.shapes, shapes)]
        least: Indices = values.astype(np.int64) << _SHAPE_BITS | shapes
        at, after, ranks = self._runs.plays(shapes, tops)
        if len(at):
            bounds = len(layer.stocks), self._runs.size, len(RANKS)
            cells = np.ravel_multi_index((rows[at], after, ranks), bounds)
            distinct, back = np.unique(cells, return_inverse=True)
            np.minimum.at(least, at, self._least(layer, *np.unravel_index(distinct, bounds))[back])
        return least


def _merged(states: Indices, weights: Weights) -> tuple[Indices, Weights]:
    distinct, back = np.unique(states, return_inverse=True)
    return distinct, np.bincount(back, weights, len(distinct)).astype(np.float64)
