"""What the three figures share: a face, a glove, an inked edge, and each suit's looks."""

from typing import NamedTuple

from golf_art.colours import Colour, Paint
from golf_art.palette import INK, WHITE
from golf_art.shapes import Placed, Shape, circle, drawing, line, oval, rounded


class Looks(NamedTuple):
    skin: Colour
    hair: Colour
    beard: Colour


LOOKS = {
    "C": Looks(*map(Colour.of, ("#c98f62", "#3d2a22", "#c9ccd2"))),
    "D": Looks(*map(Colour.of, ("#fbd9bb", "#d0682c", "#dd8a45"))),
    "H": Looks(*map(Colour.of, ("#fbd3b0", "#e9b44c", "#ffffff"))),
    "S": Looks(*map(Colour.of, ("#f3cda2", "#54392e", "#eceef2"))),
}
STEEL, LEATHER, LIPS = map(Colour.of, ("#c6cfd8", "#a8672f", "#c8324a"))


def inked(outline: str, fill: Paint) -> Shape:
    return Shape(outline, fill, INK, 0.8)


def shaft(outline: str, colour: Colour = STEEL, width: float = 1.5) -> tuple[Shape, Shape]:
    return line(outline, INK, width + 1.5), line(outline, colour, width)


_EYES = drawing(
    Shape(oval(44.4, 77.4, 1.5, 1.9) + oval(55.6, 77.4, 1.5, 1.9), INK),
    Shape(circle(44.9, 76.7, 0.5) + circle(56.1, 76.7, 0.5), WHITE),
    Shape(oval(41.6, 83, 2.6, 1.7) + oval(58.4, 83, 2.6, 1.7), LIPS.faded(0.22)),
    line("M50.4 79.4 Q52.2 83 49.4 83.2", INK.faded(0.6), 0.8),
)


def neck(looks: Looks) -> Shape:
    return inked("M45 88 V99 L50 106 55 99 V88 Z", looks.skin)


def head(looks: Looks) -> tuple[Shape, Shape, Placed]:
    face = "M37 72 C37 57 63 57 63 72 V78 C63 89 55 94 50 94 C45 94 37 89 37 78 Z"
    ears = circle(36.6, 79, 2.8) + circle(63.4, 79, 2.8)
    return inked(ears, looks.skin), inked(face, looks.skin), Placed(_EYES)


def hand(x: float, y: float) -> tuple[Shape, Shape]:
    """A white golf glove, closed round a shaft."""
    fingers = "".join(f"M{x - 4.5} {y + down} H{x + 0.5}" for down in (-2.4, 0, 2.4))
    return inked(rounded(x - 4.8, y - 5, x + 4.8, y + 5, 3.4), WHITE), line(fingers, INK, 0.6)
