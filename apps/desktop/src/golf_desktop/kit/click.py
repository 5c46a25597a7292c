"""Telling a double click from two clicks."""

import time
from math import dist

from golf_desktop.kit.rect import Point

_DOUBLE_CLICK = 0.3  # seconds
_SAME_SPOT = 3  # points


class Click:
    """One that has just ended."""

    def __init__(self, point: Point) -> None:
        self._point, self._time = point, time.monotonic()

    def is_doubled_at(self, point: Point) -> bool:
        soon = time.monotonic() - self._time < _DOUBLE_CLICK
        return soon and dist(point, self._point) < _SAME_SPOT
