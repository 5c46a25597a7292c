"""What each move of a hole cost, in hindsight."""

from functools import cache
from itertools import pairwise

from msgspec import Struct

from golf_core import Hole, Move, is_clear
from golf_solver.solutions import Solution, solve


class Review(Struct, frozen=True):
    """`costs[i]` and `better[i]` are about `hole.moves[i]`, played in `hole.positions[i]`."""

    best: tuple[int, ...]  # best[i] is the fewest strokes still possible after i moves
    costs: tuple[int, ...]
    better: tuple[Move | None, ...]  # None for a move that cost nothing
    lost_clear_at: int | None  # counted from 1


def review(hole: Hole) -> Review:
    """Reviews the moves that stand, whether or not the hole is finished."""

    @cache
    def solved(index: int) -> Solution:
        return solve(hole.positions[index])

    def best_after(first: int, last: int) -> list[int]:
        # No move lowers the best, so where both ends agree, all between them do too.
        if last - first <= 1 or solved(first).strokes == solved(last).strokes:
            return [solved(last).strokes] * (last - first)
        middle = (first + last) // 2
        return best_after(first, middle) + best_after(middle, last)

    best = (solved(0).strokes, *best_after(0, len(hole.moves)))
    costs = tuple(after - before for before, after in pairwise(best))
    better = tuple(solved(i).moves[0] if cost else None for i, cost in enumerate(costs))
    clearable = sum(map(is_clear, best))
    return Review(best, costs, better, clearable if 0 < clearable < len(best) else None)
