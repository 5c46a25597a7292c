"""Bursts of stars: from the waste along a run, and all over the table for a hole in one."""

from dataclasses import dataclass
from math import cos, sin, tau
from random import Random

from golf_art import palette, pictures, sparks
from golf_art.colours import Colour
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.rect import Point, Rect
from golf_desktop.table.motion import ease_out

_STAR = 40  # the size at which a star is made
_MOST_STARS = 140
_FIREWORKS = 9


@dataclass
class _Star:
    origin: Point
    reach: Point
    size: float
    spin: float
    colour: Colour
    age: float


class Sparks:
    def __init__(self) -> None:
        self._stars: list[_Star] = []
        self._chance = Random()

    def burst(self, at: Point, size: int, card_width: float, delay: float = 0) -> None:
        """`size` is the core's `spark_size`."""
        burst, chance = sparks.burst(size), self._chance
        for number in range(burst.stars):
            heading = (number + chance.random()) / burst.stars * tau
            distance = card_width * burst.reach * chance.uniform(*sparks.SCATTER)
            reach = cos(heading) * distance, sin(heading) * distance
            width = card_width * burst.width * chance.uniform(*sparks.SCATTER)
            spin, colour = chance.uniform(-200, 200), chance.choice(palette.SPARKS[: burst.colours])
            self._stars.append(_Star(at, reach, width, spin, colour, -delay))
        del self._stars[:-_MOST_STARS]

    def fireworks(self, sky: Rect, card_width: float, delay: float) -> None:
        for number, cell in enumerate(self._chance.sample(sky.columns(_FIREWORKS), 5)):
            at = cell.centre[0], cell.y + cell.height * self._chance.uniform(0.2, 0.8)
            self.burst(at, 5, max(90, card_width), delay + 0.2 * number)

    def advance(self, seconds: float) -> bool:
        for star in self._stars:
            star.age += seconds
        self._stars = [star for star in self._stars if star.age < sparks.SECONDS]
        return bool(self._stars)

    def draw(self, canvas: Canvas) -> None:
        for star in self._stars:
            if (share := star.age / sparks.SECONDS) > 0:
                out, size = ease_out(share), star.size / _STAR * (1 - share**3)
                x = star.origin[0] + star.reach[0] * out
                y = star.origin[1] + star.reach[1] * out + 26 * share**2
                canvas.picture(
                    pictures.spark,
                    canvas.pixels(_STAR),
                    at=(x, y),
                    tint=star.colour,
                    angle=star.spin * share,
                    stretch=(size, size),
                )
