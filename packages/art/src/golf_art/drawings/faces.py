"""The 52 faces. Rank and suit share the top strip, which is all that shows of a buried card."""

from cmath import rect
from collections.abc import Sequence
from math import radians

from golf_art.colours import Colour, Tint
from golf_art.drawings.courts import PANEL, court
from golf_art.drawings.lettering import PIPS, RANK_SIGNS
from golf_art.drawings.props import BALL
from golf_art.palette import PAPER
from golf_art.shapes import Drawing, Part, Placed, Shape, circle, drawing, line, path, rounded
from golf_core import Card, rank_of, suit_of

WIDTH, HEIGHT, CORNER = 100, 140, 8

BLANK = drawing(
    Shape(rounded(0, 0, WIDTH, HEIGHT, CORNER), Colour.of("#a9ad9f")),
    Shape(rounded(0.9, 0.9, WIDTH - 0.9, HEIGHT - 0.9, CORNER - 0.9), PAPER),
)

_PIP_GROUND = drawing(Shape(PANEL, Colour.of("#f8f3e3"), Colour.of("#e8dfc4"), 0.8))


def _leaf(degrees: float, lean: float) -> str:
    """One leaf of the aces' wreath. It grows from the ring, `lean` degrees away from outwards."""
    root, along = rect(35, radians(degrees)), rect(10, radians(degrees + lean))
    left, tip, right = (root + along * step for step in (0.5 + 0.36j, 1, 0.5 - 0.36j))
    points = [number for p in (left, tip, right, root) for number in (p.real, p.imag)]
    return path("M", root.real, root.imag, "Q", *points, "Z")


_LAUREL = Colour.of("#d9a930")
_LEAVES = "".join(
    _leaf(90 + side * turn, side * lean)
    for side in (-1, 1)
    for turn in range(12, 150, 15)
    for lean in (50, 122)
)
_WREATH = drawing(
    Shape(circle(0, 0, 35), Tint(0.06)),
    line(circle(0, 0, 35), _LAUREL, 0.9),
    Shape(_LEAVES, _LAUREL),
    Placed(BALL, -6, 29.5, 0.12),
    line(circle(0, 35.5, 6), _LAUREL, 0.9),
)

# Rows of the side columns and of the middle one, from -1 at the top to 1 at the bottom.
_THREE, _FOUR = (-1, 0, 1), (-1, -1 / 3, 1 / 3, 1)
_ROWS: dict[str, tuple[tuple[float, ...], tuple[float, ...]]] = {
    "2": ((), (-0.8, 0.8)),
    "3": ((), _THREE),
    "4": ((-0.85, 0.85), ()),
    "5": ((-0.9, 0.9), (0,)),
    "6": (_THREE, ()),
    "7": (_THREE, (-0.5,)),
    "8": (_THREE, (-0.5, 0.5)),
    "9": (_FOUR, (0,)),
    "T": (_FOUR, (-2 / 3, 2 / 3)),
}


def face(card: Card) -> Drawing:
    """To be tinted with the suit's colour."""
    rank, suit = rank_of(card), suit_of(card)
    index = Placed(RANK_SIGNS[rank], 10.5, 8.6, 1.07), Placed(PIPS[suit], 79, 20.5, 0.275)
    return drawing(Placed(BLANK), *index, *_middle(rank, suit))


def _middle(rank: str, suit: str) -> Sequence[Part]:
    if rank == "A":
        return Placed(_WREATH, 50, 86), Placed(PIPS[suit], 50, 84, 0.46)
    if rank in _ROWS:
        return Placed(_PIP_GROUND), *_pips(rank, PIPS[suit])
    return court(rank, suit)


def _pips(rank: str, pip: Drawing) -> list[Part]:
    sides, middle = _ROWS[rank]
    size, reach = (0.185, 32) if sides is _FOUR else (0.215, 30)
    places = [(x, row) for row in sides for x in (27, 73)] + [(50, row) for row in middle]
    return [Placed(pip, x, 87.3 + row * reach, -size if row > 0 else size) for x, row in places]
