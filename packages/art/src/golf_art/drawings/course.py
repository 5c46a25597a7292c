"""The backdrop."""

from golf_art.colours import Fade
from golf_art.palette import FAIRWAY, GREEN, ROUGH, SKY
from golf_art.shapes import Drawing, Shape, drawing, oval, rounded


def course(width: float, height: float, horizon: float | None = None) -> Drawing:
    horizon = 0.13 * height if horizon is None else horizon
    return drawing(
        Shape(rounded(0, 0, width, height, 0), SKY),
        Shape(rounded(0, horizon, width, height, 0), Fade(FAIRWAY, ROUGH)),
        Shape(oval(width / 2, height * 0.82, width * 0.35, height * 0.15), GREEN),
    )
