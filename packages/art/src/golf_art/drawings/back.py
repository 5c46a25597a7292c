"""The back of a card, an argyle sweater with a club badge, and the place where a pile was."""

from golf_art.colours import Colour
from golf_art.drawings.faces import BLANK, CORNER, HEIGHT, WIDTH
from golf_art.drawings.props import BALL
from golf_art.palette import CREAM, GOLD, WHITE
from golf_art.shapes import Placed, Shape, circle, drawing, line, path, polygon, rounded

_NAVY, _BLUE = Colour.of("#1c3560"), Colour.of("#2d5391")
_LEFT, _TOP, _RIGHT, _BOTTOM = 10, 10, 90, 130
_ACROSS, _DOWN = 20, 30

_CELLS = [(x, y) for x in range(_LEFT, _RIGHT, _ACROSS) for y in range(_TOP, _BOTTOM, _DOWN)]
_LOZENGES = "".join(
    polygon((x + 10, y), (x + 20, y + 15), (x + 10, y + 30), (x, y + 15)) for x, y in _CELLS
)
_STITCHES = "".join(path("M", x, y, x + 20, y + 30, "M", x + 20, y, x, y + 30) for x, y in _CELLS)

_CLUBS = "M37 86 L58 58 M63 86 L42 58"
_CLUB_HEADS = (
    "M57.6 58.6 C60 51 69 56 67 61.6 C65 64 61 58 57.6 58.6 Z"
    "M42.4 58.6 C40 51 31 56 33 61.6 C35 64 39 58 42.4 58.6 Z"
)

BACK = drawing(
    Placed(BLANK),
    Shape(rounded(5, 5, 95, 135, 4.5), _NAVY),
    Shape(_LOZENGES, _BLUE),
    line(_STITCHES, GOLD.faded(0.5), 0.6),
    line(rounded(_LEFT, _TOP, _RIGHT, _BOTTOM, 1), GOLD, 1.2),
    Shape(circle(50, 70, 28), _NAVY, GOLD, 2),
    line(circle(50, 70, 24.6), GOLD.faded(0.6), 0.6),
    line(_CLUBS, CREAM, 1.8),
    line("M37 86 L41.4 80.2 M63 86 L58.6 80.2", GOLD, 2.8),
    Shape(_CLUB_HEADS, GOLD, GOLD, 1.6),
    Placed(BALL, 42, 62, 0.16),
)

SLOT = drawing(
    Shape(rounded(1, 1, WIDTH - 1, HEIGHT - 1, CORNER - 1), WHITE.faded(0.07), WHITE.faded(0.3), 2)
)
