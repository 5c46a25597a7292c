"""The 52 faces. Rank and suit share the top strip, which is all that shows of a buried card."""

from golf_art.colours import Colour
from golf_art.drawings.lettering import PIPS, RANK_SIGNS
from golf_art.palette import PAPER
from golf_art.shapes import Drawing, Part, Placed, Shape, drawing, rounded
from golf_core import Card, rank_of, suit_of

WIDTH, HEIGHT, CORNER = 100, 140, 8

BLANK = drawing(
    Shape(rounded(0, 0, WIDTH, HEIGHT, CORNER), Colour.of("#a9ad9f")),
    Shape(rounded(0.9, 0.9, WIDTH - 0.9, HEIGHT - 0.9, CORNER - 0.9), PAPER),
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
    rank, pip = rank_of(card), PIPS[suit_of(card)]
    index = Placed(RANK_SIGNS[rank], 11, 9.5), Placed(pip, 79, 20.5, 0.27)
    return drawing(Placed(BLANK), *index, *_middle(rank, pip))


def _middle(rank: str, pip: Drawing) -> list[Part]:
    if rank in _ROWS:
        return _pips(rank, pip)
    return [Placed(pip, 50, 86, 0.5)]


def _pips(rank: str, pip: Drawing) -> list[Part]:
    sides, middle = _ROWS[rank]
    size, reach = (0.2, 34) if sides is _FOUR else (0.235, 31)
    places = [(x, row) for row in sides for x in (26, 74)] + [(50, row) for row in middle]
    return [Placed(pip, x, 87 + row * reach, -size if row > 0 else size) for x, row in places]
