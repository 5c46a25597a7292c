"""The back of a card, an argyle sweater with a club badge, and the place where a pile was."""

from golf_art.colours import Colour
from golf_art.drawings.faces import BLANK, CORNER, HEIGHT, WIDTH
from golf_art.drawings.props import BALL
from golf_art.palette import BLACK, CREAM, GOLD, WHITE
from golf_art.shapes import Placed, Shape, circle, drawing, line, path, polygon, rounded

_NAVY, _BLUE = Colour.of("#1c3560"), Colour.of("#2d5391")
_LEFT, _TOP, _RIGHT, _BOTTOM = 10, 10, 90, 130
_ACROSS, _DOWN = 20, 30

_CELLS = [(x, y) for x in range(_LEFT, _RIGHT, _ACROSS) for y in range(_TOP, _BOTTOM, _DOWN)]
_LOZENGES = "".join(
    polygon((x + 10, y), (x + 20, y + 15), (x + 10, y + 30), (x, y + 15)) for x, y in _CELLS
)
_STITCHES = "".join(path("M", x, y, x + 20, y + 30, "M", x + 20, y, x, y + 30) for x, y in _CELLS)

_CLUBS = "M37 85 L60 56 M63 85 L40 56"
_CLUB_HEADS = "M59 56 L62 52.5 68 56.5 66.5 59.5 Z M41 56 L38 52.5 32 56.5 33.5 59.5 Z"

BACK = drawing(
    Placed(BLANK),
    Shape(rounded(5, 5, 95, 135, 4.5), _NAVY),
    Shape(_LOZENGES, _BLUE),
    line(_STITCHES, GOLD.faded(0.5), 0.6),
    line(rounded(_LEFT, _TOP, _RIGHT, _BOTTOM, 1), GOLD, 1.2),
    Shape(circle(50, 70, 28), _NAVY, GOLD, 2),
    line(circle(50, 70, 24.6), GOLD.faded(0.6), 0.6),
    line(_CLUBS, CREAM, 1.8),
    Shape(_CLUB_HEADS, GOLD, GOLD, 1.6),
    Placed(BALL, 41, 61, 0.18),
)

SLOT = drawing(
    Shape(rounded(1, 1, WIDTH - 1, HEIGHT - 1, CORNER - 1), BLACK.faded(0.09), WHITE.faded(0.3), 2)
)
