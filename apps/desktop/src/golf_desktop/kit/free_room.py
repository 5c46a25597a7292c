"""Finds where something can lie over a screen without hiding what is in use there."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from golf_desktop.kit.rect import Rect

_GAP = 3


class Taken(NamedTuple):
    """`weight` is what it costs to hide a square point of it, when nowhere is free."""

    rect: Rect
    weight: float


CONTROL, READING = 100, 1  # weights


@lru_cache(maxsize=4)
def free_room(area: Rect, sizes: tuple[tuple[float, float], ...], taken: tuple[Taken, ...]) -> Rect:
    """The first of `sizes` that has a free place, low and central; or else the least in the way."""
    best, least = area.middle(*sizes[0]), float("inf")
    for size in sizes:
        for row in _rows(area, size[1], taken):
            near = [part for part in taken if part.rect.overlaps(row)]
            for place in _places(row, size[0], near):
                cost = sum(place.shared_area(part.rect) * part.weight for part in near)
                if cost == 0:
                    return place
                if cost < least:
                    best, least = place, cost
    return best


def _rows(area: Rect, height: float, taken: tuple[Taken, ...]) -> Iterator[Rect]:
    """If there is a free place, there is one that lies against an edge of something."""
    tops = {area.y, area.bottom - height}
    tops |= {y for rect, _ in taken for y in (rect.bottom + _GAP, rect.y - height - _GAP)}
    for top in sorted(tops, reverse=True):
        if area.y <= top <= area.bottom - height:
            yield Rect(area.x, top, area.width, height)


def _places(row: Rect, width: float, near: list[Taken]) -> Iterator[Rect]:
    middle = row.centre[0] - width / 2
    lefts = {middle, row.x, row.right - width}
    lefts |= {x for rect, _ in near for x in (rect.right + _GAP, rect.x - width - _GAP)}
    for left in sorted(lefts, key=lambda left: abs(left - middle)):
        if row.x <= left <= row.right - width:
            yield row._replace(x=left, width=width)
