"""What an exact answer takes, known before any of the work is done."""

from collections.abc import Callable
from typing import TypeAlias

from golf_solver.caddie.sight import Sight
from golf_solver.caddie.stocks import Stock, one_draw_earlier, smallest_first

# Told the share of the work that is done, from 0 to 1. It may raise to stop the work.
Progress: TypeAlias = Callable[[float], object]

# Pairs of a shape and a stock. Each stock also costs about as much as 1,000 shapes.
QUICK_PAIRS, _SHAPES_A_STOCK = 12_000_000, 1000
_BYTES_A_PAIR, _BYTES_A_SHAPE, _BYTES_BESIDES = 4, 800, 60_000_000


def no_progress(done: float) -> None:
    pass


def is_quick(sight: Sight) -> bool:
    """Once this holds, it holds for the rest of the hole."""
    return (sight.shapes + _SHAPES_A_STOCK) * sight.stocks <= QUICK_PAIRS


def exact_memory(sight: Sight, *, outlooks: bool = False) -> int:
    """The most bytes that an exact answer takes, with the process that works it out."""
    rows = rows_held(sight.stock)
    held = (rows + rows // 2 if outlooks else rows) * _BYTES_A_PAIR
    return sight.shapes * (held + _BYTES_A_SHAPE) + _BYTES_BESIDES


def rows_held(full: Stock) -> int:
    """Each stock has a row of values, from when a smaller one first adds to it until its turn."""
    held: set[Stock] = set()
    most = 0
    for stock in smallest_first(full):
        held.discard(stock)
        held.update(earlier for _, earlier in one_draw_earlier(stock, full))
        most = max(most, len(held))
    return most


class Stages:
    """Joins the progress of several pieces of work into one that only rises."""

    def __init__(self, progress: Progress, share: float) -> None:
        self._progress, self._share, self._before = progress, share, 0.0

    def __call__(self, done: float) -> None:
        overall = self._before + (1 - self._before) * self._share * done
        self._progress(overall)
        if done == 1:
            self._before = overall
