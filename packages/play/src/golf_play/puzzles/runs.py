"""The runs that a turn can be. A run is the columns played before the draw, as in "441"."""

from collections.abc import Iterable, Iterator
from itertools import count

from golf_core import Card, Move, Position
from golf_solver.caddie.outlooks import position_after


def every_run(start: Position, so_far: str = "") -> Iterator[tuple[str, Position]]:
    """Each run, from the one of no cards on, with the position that it leaves."""
    yield so_far, start
    for move in map(Move.of_column, start.playable_columns()):
        yield from every_run(start.after(move), so_far + move)


def cards_of(start: Position, run: str) -> tuple[Card, ...]:
    return position_after(start, run).waste[len(start.waste) :]


def end_of(run: str) -> str:
    """Runs that play the same cards end the turn alike, whatever their order."""
    return "".join(sorted(run))


def nearest(run: str, others: Iterable[str]) -> str:
    """The one that keeps to `run` the longest."""
    return max(others, key=lambda other: shared_plays(run, other))


def shared_plays(run: str, other: str) -> int:
    return next(n for n in count() if n == len(run) or run[n] != other[n : n + 1])
