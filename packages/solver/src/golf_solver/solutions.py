"""The fewest strokes from a position, and a line that reaches them."""

from collections.abc import Iterator

from msgspec import Struct

from golf_core import Move, Position, is_clear, rank_of
from golf_solver.shapes import Layers, Numbering, Shape, numbering_for
from golf_solver.sweep import sweep


class Solution(Struct, frozen=True):
    """`moves` finishes the hole with `strokes`, and no line does better."""

    strokes: int
    moves: tuple[Move, ...]

    @property
    def clearable(self) -> bool:
        return is_clear(self.strokes)


def solve(position: Position) -> Solution:
    """Exact for any position, under its own rule. A finished one has no moves."""
    numbering = numbering_for(tuple(map(len, position.columns)))
    reach = sweep(position, numbering)
    cards_left, shape = numbering.emptiest(reach[-1])
    tops = (position.top, *position.stock)[: len(reach) - 1]
    moves: tuple[Move, ...] = ()
    for turn, top in reversed(list(enumerate(tops))):
        shape, run = _run_ending_on(shape, rank_of(top), reach[turn], position, numbering)
        moves = (Move.DRAW, *run, *moves) if turn else (*run, *moves)
    stock_left = len(position.stock) - moves.count(Move.DRAW)
    return Solution(cards_left or -stock_left, moves)


def _run_ending_on(
    end: Shape, top: str, starts: Layers, position: Position, numbering: Numbering
) -> tuple[Shape, tuple[Move, ...]]:
    """One of the shapes in `starts`, and a run from there to `end` that begins on the rank `top`.

    It takes the shortest, so that a line plays its cards early rather than late.
    """
    if numbering.holds(starts, end):
        return end, ()
    goes_on = position.rule.goes_on
    # Each run is known by the shape before it and the rank of its first card.
    runs: dict[tuple[Shape, str], tuple[Move, ...]] = {
        (shape, rank): (move,) for shape, rank, move in _plays_into(end, position, numbering)
    }
    while runs:
        for (shape, first), run in runs.items():
            if first in goes_on[top] and numbering.holds(starts, shape):
                return shape, run
        runs = {
            (earlier, rank): (move, *run)
            for (shape, first), run in runs.items()
            for earlier, rank, move in _plays_into(shape, position, numbering)
            if first in goes_on[rank]
        }
    raise AssertionError("the sweep reached a shape that no run leads to")


def _plays_into(
    shape: Shape, position: Position, numbering: Numbering
) -> Iterator[tuple[Shape, str, Move]]:
    """Each card that may have been played last: the shape before it, its rank and its move."""
    for column, cards in enumerate(position.columns):
        if gone := numbering.gone(shape, column):
            yield shape - numbering.strides[column], rank_of(cards[-gone]), Move.of_column(column)
