"""What a frame shows, as a list of stamps. Screens speak in points; stamps are in pixels."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import atan2, degrees, dist
from typing import Literal, NamedTuple, TypeAlias

import arcade
from PIL import Image

from golf_art import pictures
from golf_art.colours import Colour
from golf_art.palette import CREAM, WHITE
from golf_desktop.kit import shapes
from golf_desktop.kit.lettering import LINE_HEIGHT, lettering, wrap
from golf_desktop.kit.rect import Point, Rect

Align: TypeAlias = Literal["left", "centre", "right"]
Artist: TypeAlias = Callable[..., Image.Image]

_SHARE_OF_SLACK = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Stamp(NamedTuple):
    """A texture in a rectangle, turned clockwise about its centre by `angle` degrees."""

    texture: arcade.Texture
    x: float
    y: float
    width: float
    height: float
    tint: Colour
    angle: float = 0


class Canvas:
    """Every picture is made at the size at which it is shown, so all is crisp at any `scale`."""

    def __init__(self, scale: float) -> None:
        self.scale = scale
        self.stamps: list[Stamp] = []
        self._texture = lru_cache(maxsize=600)(_texture)

    def pixels(self, points: float) -> int:
        return max(1, round(points * self.scale))

    def picture(
        self,
        artist: Artist,
        *arguments: Hashable,
        at: Point,
        tint: Colour = WHITE,
        angle: float = 0,
        stretch: Point = (1, 1),
    ) -> None:
        """Centres `artist(*arguments)`, which is called once and remembered, on a point."""
        texture = self._texture(_bordered, artist, *arguments)
        x = at[0] * self.scale - (texture.width - 2) * stretch[0] / 2
        y = at[1] * self.scale - (texture.height - 2) * stretch[1] / 2
        self._stamp(texture, x, y, tint, angle, stretch)

    def icon(self, name: str, at: Point, size: float = 22, colour: Colour = CREAM) -> None:
        self.picture(pictures.icon, name, self.pixels(size), at=at, tint=colour)

    def text(
        self,
        text: str,
        rect: Rect,
        size: float = 16,
        colour: Colour = CREAM,
        *,
        bold: bool = False,
        align: Align = "left",
    ) -> None:
        """One line, centred from top to bottom, and made to fit from side to side."""
        room = self.pixels(rect.width)
        texture = self._texture(_bordered, lettering, text, self.pixels(size), bold, room)
        x = rect.x * self.scale + (room - texture.width + 2) * _SHARE_OF_SLACK[align]
        self._stamp(texture, x, rect.centre[1] * self.scale - texture.height / 2 + 1, colour)

    def paragraph(
        self,
        text: str,
        rect: Rect,
        size: float = 16,
        colour: Colour = CREAM,
        *,
        bold: bool = False,
        align: Align = "left",
    ) -> None:
        """Wrapped lines, from the top of `rect` down."""
        # Small letters come out a little wider than they measure, and no line should shrink.
        slack = rect.width * 0.05
        row = Rect(
            rect.x - slack * _SHARE_OF_SLACK[align], rect.y, rect.width + slack, size * LINE_HEIGHT
        )
        for number, line in enumerate(wrap(text, rect.width, size, bold)):
            self.text(line, row.moved(0, number * row.height), size, colour, bold=bold, align=align)

    def box(self, rect: Rect, colour: Colour, radius: float = 0, line: float = 0) -> None:
        """Filled, or with `line` an outline that thick. A large radius makes a disc or a pill."""
        x, y = round(rect.x * self.scale), round(rect.y * self.scale)
        width, height = self.pixels(rect.width), self.pixels(rect.height)
        edge = self.pixels(line) if line else 0
        r = min(max(round(radius * self.scale), edge), width // 2, height // 2)
        right, bottom = x + width - r, y + height - r
        if r:
            corner = self._texture(_bordered, shapes.corner, r, edge or r)
            for turns, (left, top) in enumerate([(x, y), (right, y), (right, bottom), (x, bottom)]):
                self._stamp(corner, left, top, colour, 90 * turns)
        across, down, band = width - 2 * r, height - 2 * r, edge or r
        self._fill(x + r, y, across, band, colour)
        self._fill(x + r, y + height - band, across, band, colour)
        if edge:
            self._fill(x, y + r, edge, down, colour)
            self._fill(x + width - edge, y + r, edge, down, colour)
        else:
            self._fill(x, y + r, width, down, colour)

    def line(self, start: Point, end: Point, colour: Colour, thickness: float = 2) -> None:
        texture = self._texture(shapes.bar, self.pixels(thickness))
        length, height = dist(start, end) * self.scale, texture.height - 1
        x = ((start[0] + end[0]) * self.scale - length) / 2
        y = ((start[1] + end[1]) * self.scale - height) / 2
        angle = degrees(atan2(end[1] - start[1], end[0] - start[0]))
        self.stamps.append(Stamp(texture, x, y, length, height, colour, angle))

    def _stamp(
        self,
        texture: arcade.Texture,
        x: float,
        y: float,
        tint: Colour,
        angle: float = 0,
        stretch: Point = (1, 1),
    ) -> None:
        """Arcade samples from the middle of a texture's first pixel to the middle of its last.
        Reaching half a pixel into the border makes up for that, so that nothing is blurred.
        """
        width, height = (texture.width - 1) * stretch[0], (texture.height - 1) * stretch[1]
        left, top = round(x) - stretch[0] / 2, round(y) - stretch[1] / 2
        self.stamps.append(Stamp(texture, left, top, width, height, tint, angle))

    def _fill(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        if width > 0 and height > 0:
            self.stamps.append(Stamp(self._texture(shapes.solid), x, y, width, height, colour))


def _bordered(artist: Artist, *arguments: Hashable) -> Image.Image:
    """A clear pixel all round, which also smooths the edges of a picture that is turned."""
    picture = artist(*arguments)
    return picture.crop((-1, -1, picture.width + 1, picture.height + 1))


def _texture(artist: Artist, *arguments: Hashable) -> arcade.Texture:
    name = repr((artist, arguments))
    return arcade.Texture(
        artist(*arguments), hash=name, hit_box_algorithm=arcade.hitbox.algo_bounding_box
    )
