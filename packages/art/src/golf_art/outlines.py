"""Reads an outline, and follows its curves with short straight steps."""

import re
from collections.abc import Iterator
from functools import cache
from math import ceil, sqrt

# A point is a complex number, x + yj, which gives vector arithmetic for free.
_POINTS_TAKEN = {"M": 1, "L": 1, "Q": 2, "C": 3}
_TOLERANCE = 0.08


def flattened(outline: str, scale: float) -> list[list[complex]]:
    """The scaled points of each piece, which stray from the curve by no more than the tolerance."""
    pieces: list[list[complex]] = []
    for command, points in _steps(outline):
        scaled = [point * scale for point in points]
        if command == "M":
            pieces.append(scaled)
        elif len(scaled) == 1:
            pieces[-1] += scaled
        else:
            pieces[-1] += _curve(pieces[-1][-1], *scaled)
    return pieces


def _steps(outline: str) -> Iterator[tuple[str, list[complex]]]:
    start = pen = 0j
    for command, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", outline):
        points = _points(command, [float(number) for number in text.split()], start, pen)
        if command == "M":
            start = points[0]
        taken = _POINTS_TAKEN.get(command, 1)
        for i in range(0, len(points), taken):
            # As in SVG, the points after a move's first are lines.
            yield "L" if command == "M" and i else command, points[i : i + taken]
        pen = points[-1]


def _points(command: str, numbers: list[float], start: complex, pen: complex) -> list[complex]:
    match command:
        case "Z":
            return [start]
        case "H":
            return [complex(x, pen.imag) for x in numbers]
        case "V":
            return [complex(pen.real, y) for y in numbers]
        case "M" | "L" | "Q" | "C":
            return [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
    raise ValueError(f"An outline cannot use the command {command}")


def _curve(start: complex, *rest: complex) -> list[complex]:
    if len(rest) == 2:
        handle, end = rest
        rest = ((start + 2 * handle) / 3, (end + 2 * handle) / 3, end)
    first, second, end = rest
    bend = max(abs(start - 2 * first + second), abs(first - 2 * second + end))
    steps = ceil(sqrt(0.75 * bend / _TOLERANCE)) or 1
    return [a * start + b * first + c * second + d * end for a, b, c, d in _weights(steps)]


@cache
def _weights(steps: int) -> list[tuple[float, float, float, float]]:
    times = (step / steps for step in range(1, steps + 1))
    return [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in times]
