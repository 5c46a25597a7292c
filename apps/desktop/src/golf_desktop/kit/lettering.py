"""Text in the bundled font: measuring it, wrapping it, and drawing it as a white picture."""

from functools import lru_cache
from math import ceil

from PIL import Image, ImageDraw, ImageFont

from golf_desktop.font import font_path
from golf_desktop.kit.shapes import white

LINE_HEIGHT = 1.45
_MEASURING_SIZE = 64


def text_width(text: str, size: float, bold: bool = False) -> float:
    return _width(text, bold) * size / _MEASURING_SIZE


@lru_cache(maxsize=512)
def wrap(text: str, width: float, size: float, bold: bool = False) -> tuple[str, ...]:
    """Lines that break at spaces, or inside a word that is wider than a line, such as a link."""
    lines = [""]
    for word in text.split():
        longer = f"{lines[-1]} {word}".lstrip()
        if text_width(longer, size, bold) <= width:
            lines[-1] = longer
            continue
        if lines[-1]:
            lines.append("")
        for letter in word:
            if lines[-1] and text_width(lines[-1] + letter, size, bold) > width:
                lines.append("")
            lines[-1] += letter
    return tuple(lines)


def paragraph_height(text: str, width: float, size: float, bold: bool = False) -> float:
    return len(wrap(text, width, size, bold)) * size * LINE_HEIGHT


def lettering(text: str, size: int, bold: bool, room: int) -> Image.Image:
    """One line, `size` pixels high. To fit in `room` it shrinks a little, and then is cut short."""
    smallest = max(1, round(size * 0.7))
    while size > smallest and _font(size, bold).getlength(text) > room:
        size -= 1
    font = _font(size, bold)
    while len(text) > 1 and font.getlength(text) > room:
        text = text[:-2] + "…"
    mask = Image.new("L", (ceil(font.getlength(text)) + 2, 2 * ceil(size * 0.8)))
    # This baseline puts the middle of capitals and of Hangul at the middle of the picture.
    baseline = mask.height // 2 + round(size * 0.37)
    ImageDraw.Draw(mask).text((1, baseline), text, fill=255, font=font, anchor="ls")
    return white(mask)


@lru_cache(maxsize=2048)
def _width(text: str, bold: bool) -> float:
    return _font(_MEASURING_SIZE, bold).getlength(text)


@lru_cache(maxsize=32)
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_path(bold), size, layout_engine=ImageFont.Layout.BASIC)
