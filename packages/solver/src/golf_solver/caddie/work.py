"""What an exact answer takes, known before any of the work is done."""

from collections.abc import Callable
from itertools import pairwise
from typing import TypeAlias

from golf_solver.caddie.sight import Sight

# Told the share of the work that is done, from 0 to 1. It may raise to stop the work.
Progress: TypeAlias = Callable[[float], object]

# Pairs of a shape and a stock. Each stock also costs about as much as 600 shapes.
_QUICK_PAIRS, _SHAPES_A_STOCK = 12_000_000, 600
_BYTES_A_PAIR, _BYTES_A_SHAPE, _BYTES_BESIDES = 4, 450, 60_000_000


def no_progress(done: float) -> None:
    pass


def is_quick(sight: Sight) -> bool:
    """Once this holds, it holds for the rest of the hole."""
    return (sight.shapes + _SHAPES_A_STOCK) * sight.stocks <= _QUICK_PAIRS


def exact_memory(sight: Sight) -> int:
    """The most bytes that an exact answer takes: it holds the stocks of two sizes at once."""
    by_size = [1]
    for count in sight.stock:
        by_size = [sum(by_size[max(0, i - count) : i + 1]) for i in range(len(by_size) + count)]
    held = max(map(sum, pairwise([0, *by_size])))
    return sight.shapes * (held * _BYTES_A_PAIR + _BYTES_A_SHAPE) + _BYTES_BESIDES
