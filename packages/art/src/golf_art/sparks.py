"""How large a burst of stars is. Lengths are in card widths."""

from typing import NamedTuple

from golf_art import palette

LARGEST = 7  # Beyond this size the stars would hide the cards.
SECONDS = 0.8
SCATTER = 0.6, 1.0  # Each star's width and reach is a share of the burst's, between these.


class Burst(NamedTuple):
    stars: int
    width: float  # of a star
    reach: float
    colours: int  # how many of `palette.SPARKS` it uses


def burst(size: int) -> Burst:
    """`size` is the core's `spark_size`."""
    size = min(size, LARGEST)
    width, reach = round(0.18 + 0.04 * size, 2), round(1.15 + 0.14 * size, 2)
    return Burst(6 + 4 * size, width, reach, min(2 + size, len(palette.SPARKS)))
