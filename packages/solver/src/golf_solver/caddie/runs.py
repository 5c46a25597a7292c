"""The best run from every shape of the columns at once, given what a draw is worth in each.

Values are unsigned whole numbers, so every machine works out the very same ones.
"""

from collections import defaultdict
from itertools import pairwise
from math import prod
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from golf_core import RANKS, Rule
from golf_solver.caddie.sight import Heights, Sight

Values: TypeAlias = NDArray[np.uint32]
Indices: TypeAlias = NDArray[np.intp]

# Strokes run from -16 to 35, which leaves 26 of the 32 bits for the fraction.
STROKE, _FEWEST = 1 << 26, -16
_RANKS = len(RANKS)
_NO_CARD, _NO_PLAY = _RANKS, 2**32 - 1


def value_of(strokes: int) -> int:
    return (strokes - _FEWEST) * STROKE


def strokes_of(value: int) -> float:
    return value / STROKE + _FEWEST


def with_no_stock(cards_left: NDArray[np.uint8]) -> Values:
    """What stopping is worth in each shape once nothing can be drawn."""
    return cards_left.astype(np.uint32) * np.uint32(STROKE) + np.uint32(value_of(0))


class _Level(NamedTuple):
    """The shapes with one number of cards, and the plays from them into the level below."""

    shapes: slice
    # By rank and shape, the cell that playing that rank leads to. A cell is a top and a shape.
    plays: Indices
    # Where a rank is exposed again: its place in `plays`, and the cell that this card leads to.
    twins: list[tuple[Indices, Indices]]


class Runs:
    """Shapes are numbered from the emptiest to the fullest, so shape 0 is the clear."""

    def __init__(self, sight: Sight, only: Indices | None = None) -> None:
        """`only` keeps some of another's `codes`. A run that leaves them has no true value."""
        sizes = [height + 1 for height in sight.heights]
        self._strides = [prod(sizes[column + 1 :]) for column in range(len(sizes))]
        heights = np.indices(sizes, dtype=np.uint8).reshape(len(sizes), -1)
        cards = heights.sum(axis=0, dtype=np.uint8)
        # A shape's code has a digit for each column's height.
        self.codes = codes = np.argsort(cards, kind="stable") if only is None else only
        self.sight, self.size = sight, len(codes)
        self._numbers = np.zeros(sight.shapes, np.intp)
        self._numbers[codes] = np.arange(self.size)
        self.cards_left: NDArray[np.uint8] = cards[codes]
        self._heights = heights.take(codes, axis=1)
        self._exposed = exposed = _exposed_ranks(sight, self._heights)
        self.levels = [
            self._level(slice(start, end), exposed[:, start:end])
            for start, end in pairwise(np.bincount(self.cards_left).cumsum())
            if start < end
        ]
        self.fits = _fits(sight.rule)
        self._goes_on = _goes_on(sight.rule)
        self._memory: Values = np.empty(0, np.uint32)

    def number(self, heights: Heights) -> int:
        return int(self._numbers[sum(map(int.__mul__, heights, self._strides))])

    def heights(self, shapes: Indices) -> NDArray[np.uint8]:
        """`[column, shape]`"""
        return self._heights.take(shapes, axis=1)

    def plays(self, shapes: Indices, tops: Indices) -> tuple[Indices, Indices, Indices]:
        """Every play in these shapes under these tops: in which, the shape after, and the rank."""
        exposed = self._exposed.take(shapes, axis=1)
        columns, at = np.nonzero(self._goes_on.take(exposed + tops * (_RANKS + 1)))
        after = self._numbers[self.codes[shapes[at]] - np.array(self._strides)[columns]]
        return at, after, exposed[columns, at].astype(np.intp)

    def best(self, draws: Values, column: str = "") -> Values:
        """From `draws[shape, case]`, the least that a run can reach: `[top, shape, case]`.

        With a `column` of ranks, the cases are its heights, and runs take its cards too.
        The next call writes over the answer, since fresh memory costs as much as the work.
        """
        cases = draws.shape[1]
        needed = (_RANKS * self.size + 1) * cases
        if len(self._memory) < needed:
            self._memory = np.empty(needed, np.uint32)
        cells = self._memory[:needed].reshape(-1, cases)
        cells[-1] = _NO_PLAY
        best = cells[:-1].reshape(_RANKS, self.size, cases)
        best[:, 0] = draws[0]
        plays_aside = _plays_from(column, self.sight.rule)
        _take_from_column(best[:, :1], plays_aside)
        # Seen as one item, a cell's cases are moved together, for little more than one costs.
        whole = np.dtype((np.void, cases * cells.itemsize))
        for shapes, plays, twins in self.levels:
            # No index is out of range, but "wrap" is the quickest way not to check.
            by_rank = cells.take(plays, axis=0, mode="wrap")
            for places, others in twins:
                lesser = np.minimum(by_rank.take(places, axis=0), cells.take(others, axis=0))
                by_rank.view(whole).put(places, lesser.view(whole))
            by_rank = by_rank.reshape(_RANKS, -1, cases)
            level, stop = best[:, shapes], draws[shapes]
            (tops, ranks), *other_fits = self.fits
            level[: tops.start] = level[tops.stop :] = stop
            np.minimum(stop, by_rank[ranks], out=level[tops])
            for tops, ranks in other_fits:
                np.minimum(level[tops], by_rank[ranks], out=level[tops])
            _take_from_column(level, plays_aside)
        return best

    def _level(self, shapes: slice, exposed: NDArray[np.uint8]) -> _Level:
        codes, count = self.codes[shapes], exposed.shape[1]
        ranks = exposed.astype(np.intp)
        after = self._numbers.take(codes - np.array(self._strides)[:, None], mode="wrap")
        cells = (ranks * self.size + after).ravel()
        places = (ranks * count + np.arange(count)).ravel()
        # How many columns further left expose the same rank.
        repeats = np.zeros_like(exposed)
        for column in range(1, len(exposed)):
            repeats[column:] += exposed[column:] == exposed[column - 1]
        repeats *= exposed != _NO_CARD
        first, *later = (np.flatnonzero(repeats == nth) for nth in range(repeats.max() + 1))
        plays = np.full((_RANKS + 1) * count, _RANKS * self.size, np.intp)
        plays[places[first]] = cells[first]
        return _Level(shapes, plays[: _RANKS * count], [(places[i], cells[i]) for i in later])


def _plays_from(column: str, rule: Rule) -> list[tuple[int, int, int]]:
    """From the most buried card up: its height, its rank, and each top that it goes on."""
    return [
        (height, RANKS.index(rank), RANKS.index(top))
        for height, rank in enumerate(column, start=1)
        for top in RANKS
        if rank in rule.goes_on[top]
    ]


def _take_from_column(level: Values, plays: list[tuple[int, int, int]]) -> None:
    for height, rank, top in plays:
        cell = level[top, :, height]
        np.minimum(cell, level[rank, :, height - 1], out=cell)


def _exposed_ranks(sight: Sight, heights: NDArray[np.uint8]) -> NDArray[np.uint8]:
    by_height = [np.array([_NO_CARD, *map(RANKS.index, c)], np.uint8) for c in sight.columns]
    return np.stack([ranks.take(row) for ranks, row in zip(by_height, heights, strict=True)])


def _goes_on(rule: Rule) -> NDArray[np.bool_]:
    """`[top, rank]`, with one more rank for an empty column."""
    return np.array([[rank in rule.goes_on[top] for rank in (*RANKS, " ")] for top in RANKS])


def _fits(rule: Rule) -> list[tuple[slice, slice]]:
    """The rule as slices: each rank of the second goes on the matching rank of the first."""
    tops_by_step = defaultdict(list)
    for top, name in enumerate(RANKS):
        for rank in rule.goes_on[name]:
            tops_by_step[RANKS.index(rank) - top].append(top)
    return [
        (slice(tops[0], tops[-1] + 1), slice(tops[0] + step, tops[-1] + step + 1))
        for step, tops in tops_by_step.items()
    ]
