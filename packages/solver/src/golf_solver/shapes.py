"""A shape is how many cards have left each column. A set of shapes is the bits of one integer.

Shapes are numbered like an odometer with a wheel for each column, so playing from a column always
adds the same stride. One shift therefore plays a card in every shape of a set at once.
"""

from functools import lru_cache
from itertools import accumulate
from operator import mul
from typing import TypeAlias

Shape: TypeAlias = int
Shapes: TypeAlias = int

UNTOUCHED: Shape = 0


def only(shape: Shape) -> Shapes:
    return 1 << shape


class Numbering:
    """The shapes that columns of these heights can take."""

    def __init__(self, heights: tuple[int, ...]) -> None:
        *self.strides, self._count = accumulate((h + 1 for h in heights), mul, initial=1)
        self._heights = heights
        # exposing[column][depth] is the shapes in which `depth` cards have left that column.
        self.exposing = [self._exposing(column) for column in range(len(heights))]
        self._by_cards_left = self._group_by_cards_left()

    def gone(self, shape: Shape, column: int) -> int:
        """How many cards have left a column."""
        return shape // self.strides[column] % (self._heights[column] + 1)

    def can_clear(self, shapes: Shapes) -> bool:
        # Empty columns have the highest number.
        return shapes.bit_length() == self._count

    def emptiest(self, shapes: Shapes) -> tuple[Shape, int]:
        """One of these shapes with the fewest cards left, and how many that is."""
        groups = (shapes & group for group in self._by_cards_left)
        return next((found.bit_length() - 1, left) for left, found in enumerate(groups) if found)

    def _exposing(self, column: int) -> list[Shapes]:
        stride, height = self.strides[column], self._heights[column]
        whole, period = (1 << stride) - 1, stride * (height + 1)
        while period < self._count:
            whole |= whole << period
            period *= 2
        whole &= (1 << self._count) - 1
        return [whole << depth * stride for depth in range(height)]

    def _group_by_cards_left(self) -> list[Shapes]:
        groups = [only(UNTOUCHED)]
        for stride, height in zip(self.strides, self._heights, strict=True):
            wider = [0] * (len(groups) + height)
            for left, group in enumerate(groups):
                for gone in range(height + 1):
                    wider[left + height - gone] |= group << gone * stride
            groups = wider
        return groups


# Every deal opens with the same heights. A numbering is never changed, so threads may share one.
numbering_for = lru_cache(maxsize=2)(Numbering)
