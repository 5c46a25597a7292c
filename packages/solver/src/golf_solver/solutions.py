"""The fewest strokes from a position, and a line that reaches them."""

from collections.abc import Iterator

from msgspec import Struct

from golf_core import Move, Position, is_clear, rank_of
from golf_solver.shapes import Numbering, Shape, numbering_for, only
from golf_solver.sweep import Turn, sweep


class Solution(Struct, frozen=True):
    """`moves` finishes the hole with `strokes`, and no line does better."""

    strokes: int
    moves: tuple[Move, ...]

    @property
    def clearable(self) -> bool:
        return is_clear(self.strokes)


def solve(position: Position) -> Solution:
    numbering = numbering_for(tuple(map(len, position.columns)))
    turns = sweep(position, numbering)
    shape, cards_left = numbering.emptiest(turns[-1].after)
    stock_left = len(position.stock) - (len(turns) - 1)
    moves: list[Move] = []
    for turn in reversed(turns):
        for column in _run_backwards(position, numbering, turn, shape):
            moves.append(Move.of_column(column))
            shape -= numbering.strides[column]
        moves.append(Move.DRAW)
    # The first turn begins without a draw.
    return Solution(cards_left or -stock_left, tuple(reversed(moves[:-1])))


def _run_backwards(
    position: Position, numbering: Numbering, turn: Turn, shape: Shape
) -> Iterator[int]:
    """The columns of this turn's run that ends on `shape`, last first."""
    if turn.before & only(shape):
        return
    follower = None
    while True:
        for column, cards in enumerate(position.columns):
            if gone := numbering.gone(shape, column):
                rank, earlier = rank_of(cards[-gone]), shape - numbering.strides[column]
                fits = follower is None or follower in position.rule.goes_on[rank]
                if fits and turn.plays[rank] & only(earlier):
                    yield column
                    shape, follower = earlier, rank
                    break
        else:
            return
