"""What the hint button shows, pressed once and pressed again."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from golf_core import DECK, Hole, Illegal, IllegalMove, Move, Position
from golf_solver.solutions import solve

_LONGEST_HOLE = len(DECK) - 1  # Each move puts a card on the waste, which begins with one.


class Hint(Struct, frozen=True):
    """`best` is the fewest strokes still possible, which only a second press tells.

    `undos` leads back to the last position that could be cleared, if this one no longer can.
    That and `clearable` describe the position, not the advice, so comparisons leave them out.
    """

    move: Move
    best: int | None = None
    clearable: bool | None = None
    undos: int = 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Hint) and (self.move, self.best) == (other.move, other.best)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((self.move, self.best))


def hint_for(hole: Hole) -> Hint:
    """The next press: the second if a hint is on show. Raises `IllegalMove` if finished."""
    first, second = both_hints(hole.position)
    hint = first if hole.hint is None else second
    return hint if hint.clearable else replace(hint, undos=way_back(hole.positions))


def way_back(positions: Sequence[Position]) -> int:
    """The last position cannot be cleared. How many moves ago could one? 0 if none ever could."""
    last = len(positions) - 1
    if last == 0 or _is_lost(positions[0]):
        return 0
    # Once a clear is lost it stays lost, so a few solves find the move that lost it. Searching a
    # whole hole's length makes each later hint ask about the same positions.
    moves = range(_LONGEST_HOLE)
    lost = bisect_left(moves, True, 1, key=lambda at: at >= last or _is_lost(positions[at]))
    return len(positions) - lost


@lru_cache(maxsize=2048)
def _is_lost(position: Position) -> bool:
    return not solve(position).clearable


def both_hints(position: Position) -> tuple[Hint, Hint]:
    """The first press and the second. Raises `IllegalMove` if the hole is finished."""
    if position.finished:
        raise IllegalMove(Illegal.HOLE_FINISHED)
    solution = solve(position)
    best_move = solution.moves[0]
    first = best_move if solution.clearable else _start_of_longest_run(position)
    # A second press that points elsewhere should mean that the first was worse.
    if first != best_move and solve(position.after(first)).strokes == solution.strokes:
        best_move = first
    return Hint(first, None, solution.clearable), Hint(
        best_move, solution.strokes, solution.clearable
    )


def _start_of_longest_run(position: Position) -> Move:
    # With no stock, the best line is the longest run.
    run = solve(replace(position, stock=())).moves
    return run[0] if run else Move.DRAW
