"""The few white pictures from which the canvas builds boxes, rings and lines of any size."""

from PIL import Image, ImageDraw

_SMOOTHING = 4


def white(mask: Image.Image) -> Image.Image:
    """White even where it is clear, so that a tint has no dark fringe."""
    picture = Image.new("RGBA", mask.size, "white")
    picture.putalpha(mask)
    return picture


def solid() -> Image.Image:
    return white(Image.new("L", (4, 4), 255))


def corner(radius: int, line: int) -> Image.Image:
    """The top left quarter of a ring; of a disc when `line` is the radius."""
    size = radius * _SMOOTHING
    mask = Image.new("L", (size, size))
    circle = (0, 0, 2 * size - 1, 2 * size - 1)
    if line < radius:
        ImageDraw.Draw(mask).ellipse(circle, outline=255, width=line * _SMOOTHING)
    else:
        ImageDraw.Draw(mask).ellipse(circle, fill=255)
    return white(mask.reduce(_SMOOTHING))


def bar(thickness: int) -> Image.Image:
    """A piece of a line, with a clear row on each side to smooth it when it is turned."""
    mask = Image.new("L", (4, thickness + 2))
    mask.paste(255, (0, 1, 4, thickness + 1))
    return white(mask)
