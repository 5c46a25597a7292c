"""Paints a drawing with Pillow, which has no smooth edges of its own.

Each shape is drawn oversize into a mask and averaged down. Masks are kept, so one heart serves
every heart in the deck, and one king serves all four suits.
"""

from functools import lru_cache
from itertools import pairwise
from math import ceil, floor

from PIL import Image, ImageDraw

from golf_art.colours import Colour, Fade, Paint, Tint
from golf_art.outlines import flattened
from golf_art.shapes import Drawing, Placed


def paint(
    image: Image.Image, drawing: Drawing, scale: float, tint: Colour, at: complex = 0
) -> None:
    """`scale` is pixels to a unit, and `at` the pixel on which the drawing's origin falls."""
    # On whole pixels, equal pips come out equal and can share a mask.
    origin = round(at.real), round(at.imag)
    for part in drawing.parts:
        if isinstance(part, Placed):
            paint(
                image, part.drawing, scale * part.scale, tint, at + complex(part.x, part.y) * scale
            )
            continue
        for layer, width in ((part.fill, 0), (part.stroke, part.width)):
            if layer is not None:
                _apply(image, part.outline, width, scale, _resolved(layer, tint), origin)


def forget_masks() -> None:
    _mask.cache_clear()


def _resolved(layer: Paint, tint: Colour) -> Colour | Fade:
    return tint.faded(layer.opacity) if isinstance(layer, Tint) else layer


def _apply(
    image: Image.Image,
    outline: str,
    width: float,
    scale: float,
    layer: Colour | Fade,
    origin: tuple[int, int],
) -> None:
    alpha = 255 if isinstance(layer, Fade) else layer.alpha
    mask, left, top = _mask(outline, width, scale, alpha)
    corner = origin[0] + left, origin[1] + top
    if isinstance(layer, Fade):
        image.paste(_faded(layer, mask.size), corner, mask)
    else:
        image.paste(layer[:3], corner, mask)


def _faded(fade: Fade, size: tuple[int, int]) -> Image.Image:
    ramp = Image.linear_gradient("L").resize((1, size[1]), Image.Resampling.BILINEAR)
    top, bottom = (Image.new("RGBA", ramp.size, colour) for colour in fade)
    return Image.composite(bottom, top, ramp).resize(size, Image.Resampling.NEAREST)


@lru_cache(maxsize=400)
def _mask(outline: str, width: float, scale: float, alpha: int) -> tuple[Image.Image, int, int]:
    """A shape's coverage, filled if `width` is 0 and stroked if not, and its top left corner."""
    pieces = flattened(outline, scale)
    radius = abs(width * scale) / 2
    xs = [point.real for piece in pieces for point in piece]
    ys = [point.imag for piece in pieces for point in piece]
    left, top = (floor(min(each) - radius) for each in (xs, ys))
    right, bottom = (ceil(max(each) + radius) for each in (xs, ys))
    over = _oversize((right - left) * (bottom - top))
    mask = Image.new("L", (max(1, right - left) * over, max(1, bottom - top) * over))
    pen = ImageDraw.Draw(mask)
    for piece in pieces:
        points = [(point - complex(left, top)) * over for point in piece]
        if width:
            _stroke(pen, points, radius * over, alpha)
        else:
            pen.polygon([(point.real, point.imag) for point in points], alpha)
    return mask.reduce(over), left, top


def _oversize(area: int) -> int:
    """Less for larger shapes. The largest are stretches of grass, too alike to show a step."""
    return 4 if area < 60_000 else 2 if area < 600_000 else 1


def _stroke(pen: ImageDraw.ImageDraw, points: list[complex], radius: float, alpha: int) -> None:
    # Pillow covers both the first and the last pixel, which would fatten every line by one.
    radius = max(radius - 0.5, 0)
    for a, b in pairwise(points):
        if a != b:
            side = (b - a) / abs(b - a) * radius * 1j
            pen.polygon([(p.real, p.imag) for p in (a + side, b + side, b - side, a - side)], alpha)
    for p in points:
        pen.ellipse((p.real - radius, p.imag - radius, p.real + radius, p.imag + radius), alpha)
