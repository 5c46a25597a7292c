"""The small things of the course: ball, flag, spark, and the game's badge."""

from cmath import rect
from math import cos, pi, sin, tau

from golf_art.colours import Colour, Fade, Tint
from golf_art.palette import BLACK, CREAM, FAIRWAY, FLAG, GOLD, GREEN, PINE, SKY, WHITE
from golf_art.shapes import (
    Drawing,
    Placed,
    Shape,
    circle,
    drawing,
    line,
    oval,
    path,
    polygon,
    rounded,
)

FLAG_SIZE = 60, 100
_POLE_X, _CUP_Y = 15, 95

_DIMPLES = [
    rect(radius, tau * (i + 0.5) / count)
    for radius, count in ((0, 1), (18, 6), (35, 12))
    for i in range(count)
]

# The ball, the spark and the badge are each 100 units square.
BALL = drawing(
    Shape(circle(50, 50, 49), Colour.of("#c3ced6")),
    Shape(circle(46.5, 46, 43.5), WHITE),
    line(
        "".join(path("M", 50 + d.real, 50 + d.imag, "V", 50.1 + d.imag) for d in _DIMPLES),
        Colour.of("#d3dce2"),
        9,
    ),
)

_STAR = [rect(21 if i % 2 else 45, tau * i / 10 - pi / 2) for i in range(10)]
SPARK = drawing(Shape(polygon(*((50 + p.real, 54 + p.imag) for p in _STAR)), Tint(), Tint(), 8))

POLE = drawing(
    line("M15 95 L50 91", BLACK.faded(0.14), 2),
    Shape(oval(_POLE_X, _CUP_Y, 12, 4), CREAM),
    Shape(oval(_POLE_X, _CUP_Y + 0.6, 11, 3.2), PINE),
    line("M15 5 V96", CREAM, 2.4),
    Shape("M13.8 48 H16.2 V58 H13.8 Z M13.8 68 H16.2 V78 H13.8 Z", FLAG),
    Shape(circle(_POLE_X, 4, 2.8), GOLD),
)


def cloth(phase: float) -> Drawing:
    """The pennant, at a point from 0 to 1 in one wave."""
    steps = 14
    top, bottom, shaded = [], [], []
    for step in range(steps + 1):
        out = step / steps
        angle = tau * (1.1 * out - phase)
        x, y = 16 + 42 * out, 21 + 3 * out + 4.2 * out**0.8 * sin(angle)
        half = 13 * (1 - out)
        top.append((x, y - half))
        bottom.append((x, y + half))
        shaded.append(cos(angle) > 0.3)
    folds = "".join(
        polygon(top[i], top[i + 1], bottom[i + 1], bottom[i]) for i in range(steps) if shaded[i]
    )
    return drawing(Shape(polygon(*top, *reversed(bottom)), FLAG), Shape(folds, BLACK.faded(0.14)))


def flag(phase: float) -> Drawing:
    return drawing(Placed(POLE), Placed(cloth(phase)))


LOGO = drawing(
    Shape(rounded(0, 0, 100, 100, 22), Fade(SKY, Colour.of("#e3f4f6"))),
    Shape(
        "M0 64 Q50 46 100 62 V78 C100 90 90 100 78 100 H22 C10 100 0 90 0 78 Z",
        Fade(GREEN, FAIRWAY),
    ),
    Shape(oval(40, 80, 15, 5.5), PINE),
    line("M40 14 V81", PINE, 5),
    Shape("M43 13 L82 29 43 45 Z", FLAG, FLAG, 2),
    Shape(circle(72, 77, 9), WHITE),
)
