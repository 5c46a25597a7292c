"""What a hand means by two quick presses, and by a key that it holds down."""

from collections.abc import Callable
from dataclasses import dataclass
from math import dist

from golf_desktop.kit.rect import Point

_DOUBLE_PRESS = 0.35  # seconds
_SAME_SPOT = 8  # points
_REPEAT_AFTER, _REPEAT_EVERY = 0.45, 0.09  # seconds


@dataclass
class _Press:
    spot: Point
    target: object
    time: float
    answered: bool = False


class DoublePress:
    """The second half of a double press is meant for what the first half hit, and nothing else.

    So it draws again from the stock, but misses a new screen, or the card beneath one just played.
    """

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._first: _Press | None = None

    def begin(self, spot: Point, target: object) -> None:
        self._first = _Press(spot, target, self._clock())

    def forget(self) -> None:
        self._first = None

    def on_drawn(self) -> None:
        """Time counts from the frame that answers the press, however long that took to make."""
        if self._first and not self._first.answered:
            self._first.time, self._first.answered = self._clock(), True

    def misses(self, spot: Point, target: object) -> bool:
        first, self._first = self._first, None
        if first is None or self._clock() - first.time >= _DOUBLE_PRESS:
            return False
        return is_same_spot(spot, first.spot) and target != first.target


def is_same_spot(a: Point, b: Point) -> bool:
    return dist(a, b) < _SAME_SPOT


@dataclass
class HeldKey:
    """Pyglet passes on no repeat of a key, so the frames keep its time."""

    symbol: int
    modifiers: int
    _wait: float = _REPEAT_AFTER

    def is_due(self, seconds: float) -> bool:
        self._wait -= seconds
        if due := self._wait <= 0:
            self._wait = _REPEAT_EVERY
        return due
