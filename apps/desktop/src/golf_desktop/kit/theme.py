"""The palette's colours as they lie over the course, some of them see-through."""

from golf_art.colours import Colour
from golf_art.palette import BLACK, PINE, WHITE

PANEL = PINE
SHADE = BLACK.faded(0.42)
WELL = WHITE.faded(0.07)
LINE = WHITE.faded(0.16)


def mixed(colour: Colour, other: Colour, share: float) -> Colour:
    return Colour(*(round(a + (b - a) * share) for a, b in zip(colour, other, strict=True)))
