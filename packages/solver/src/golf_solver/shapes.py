"""A shape is how many cards have left each column. A set of shapes is the bits of an integer.

Shapes are numbered like an odometer with a wheel for each column, so playing from a column always
adds the same stride. One shift therefore plays a card in every shape of a set at once.

The last column's wheel picks one of up to six integers, the layers, instead of a bit. That keeps
an integer within 6 KB, so the work stays in the processor's cache, and an empty layer is free.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from operator import mul
from typing import TypeAlias

Shape: TypeAlias = int
Shapes: TypeAlias = int  # a set of shapes within one layer
Layers: TypeAlias = Sequence[Shapes]


class Numbering:
    """The shapes that columns of these heights can take."""

    def __init__(self, heights: tuple[int, ...]) -> None:
        self._heights = heights
        self.strides = tuple(accumulate((height + 1 for height in heights[:-1]), mul, initial=1))
        self._layer_size = self.strides[-1]
        self.untouched: Layers = (1,) + (0,) * heights[-1]
        # exposing[column][n] is the shapes in which n cards have left that column.
        self.exposing = [self._exposing(column) for column in range(len(heights) - 1)]
        self._by_cards_gone = self._group_by_cards_gone()

    def gone(self, shape: Shape, column: int) -> int:
        """How many cards have left a column."""
        return shape // self.strides[column] % (self._heights[column] + 1)

    def holds(self, layers: Layers, shape: Shape) -> bool:
        layer, bit = divmod(shape, self._layer_size)
        return bool(layers[layer] & 1 << bit)

    def holds_clear(self, layers: Layers) -> bool:
        # The shape with no card left has the highest number.
        return layers[-1].bit_length() == self._layer_size

    def emptiest(self, layers: Layers) -> tuple[int, Shape]:
        """The fewest cards left in any of these shapes, and one that has so few."""
        most_gone, shape = max(
            (layer + gone, layer * self._layer_size + found.bit_length() - 1)
            for layer, shapes in enumerate(layers)
            for gone, group in enumerate(self._by_cards_gone)
            if (found := shapes & group)
        )
        return sum(self._heights) - most_gone, shape

    def _exposing(self, column: int) -> list[Shapes]:
        stride, height = self.strides[column], self._heights[column]
        none_gone, period = (1 << stride) - 1, stride * (height + 1)
        while period < self._layer_size:
            none_gone |= none_gone << period
            period *= 2
        none_gone &= (1 << self._layer_size) - 1
        return [none_gone << gone * stride for gone in range(height)]

    def _group_by_cards_gone(self) -> list[Shapes]:
        groups = [1]
        for stride, height in zip(self.strides[:-1], self._heights[:-1], strict=True):
            narrower, groups = groups, [0] * (len(groups) + height)
            for elsewhere, group in enumerate(narrower):
                for here in range(height + 1):
                    groups[elsewhere + here] |= group << here * stride
        return groups


# Every deal opens with the same heights. A numbering never changes, so threads may share one.
numbering_for = lru_cache(maxsize=4)(Numbering)
