"""The small language that drawings are written in. x runs right and y runs down.

An outline is SVG path data limited to the absolute commands M, L, H, V, Q, C and Z.
"""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from golf_art.colours import Paint

# How far along its tangent a cubic's handle lies, to follow a quarter circle.
_ARC = 0.5523


class Shape(NamedTuple):
    """Filled, then stroked with round ends. Each piece of the outline is filled by itself."""

    outline: str
    fill: Paint | None = None
    stroke: Paint | None = None
    width: float = 1


class Placed(NamedTuple):
    """Another drawing with its origin at (x, y). A negative scale turns it upside down."""

    drawing: "Drawing"
    x: float = 0
    y: float = 0
    scale: float = 1


Part: TypeAlias = Shape | Placed


@dataclass(frozen=True, eq=False)
class Drawing:
    """Parts from back to front."""

    parts: tuple[Part, ...]


def drawing(*parts: Part) -> Drawing:
    return Drawing(parts)


def line(outline: str, paint: Paint, width: float) -> Shape:
    return Shape(outline, None, paint, width)


def path(*steps: str | float) -> str:
    """An outline from commands and computed numbers: `path("M", x, y, "H", x + 5)`."""
    return " ".join(step if isinstance(step, str) else f"{round(step, 1):g}" for step in steps)


def polygon(*points: tuple[float, float]) -> str:
    return path("M", *(number for point in points for number in point), "Z")


def oval(x: float, y: float, across: float, down: float) -> str:
    """Centred on (x, y), with these two radii."""
    left, right, top, bottom = x - across, x + across, y - down, y + down
    dx, dy = across * _ARC, down * _ARC
    return path(
        *("M", x, top),
        *("C", x + dx, top, right, y - dy, right, y),
        *("C", right, y + dy, x + dx, bottom, x, bottom),
        *("C", x - dx, bottom, left, y + dy, left, y),
        *("C", left, y - dy, x - dx, top, x, top, "Z"),
    )


def circle(x: float, y: float, radius: float) -> str:
    return oval(x, y, radius, radius)


def rounded(left: float, top: float, right: float, bottom: float, radius: float) -> str:
    handle = radius * (1 - _ARC)
    return path(
        *("M", left + radius, top, "H", right - radius),
        *("C", right - handle, top, right, top + handle, right, top + radius),
        *("V", bottom - radius),
        *("C", right, bottom - handle, right - handle, bottom, right - radius, bottom),
        *("H", left + radius),
        *("C", left + handle, bottom, left, bottom - handle, left, bottom - radius),
        *("V", top + radius),
        *("C", left, top + handle, left + handle, top, left + radius, top, "Z"),
    )
