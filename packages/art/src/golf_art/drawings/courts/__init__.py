"""The court cards. Each figure is a portrait, dressed in its suit's colour."""

from golf_art.colours import Colour, Tint
from golf_art.drawings.courts.jack import jack
from golf_art.drawings.courts.king import king
from golf_art.drawings.courts.kit import LOOKS
from golf_art.drawings.courts.queen import queen
from golf_art.drawings.lettering import PIPS
from golf_art.shapes import Placed, Shape, circle, drawing, line, rounded

# The middle of every card. It starts low enough to be hidden when the card is buried.
PANEL = rounded(7, 41.6, 93, 133, 4)

_SCENE = drawing(
    Shape(PANEL, Colour.of("#dff0f7")),
    Shape(circle(50, 80, 31), Colour.of("#fff6d6")),
    Shape(
        "M7 104 Q28 94 50 102 Q72 108 93 98 V129 Q93 133 89 133 H11 Q7 133 7 129 Z",
        Colour.of("#9fd18b"),
    ),
)
_FRAME = drawing(line(PANEL, Tint(), 1))
_FIGURES = {"J": jack, "Q": queen, "K": king}


def court(rank: str, suit: str) -> tuple[Placed, ...]:
    return Placed(_SCENE), Placed(_FIGURES[rank](LOOKS[suit], PIPS[suit])), Placed(_FRAME)
