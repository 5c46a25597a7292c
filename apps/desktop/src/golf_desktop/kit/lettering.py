"""Text in the bundled font: measuring it, wrapping it, and drawing it as a white picture."""

from functools import lru_cache
from math import ceil

from PIL import Image, ImageDraw, ImageFont

from golf_core.formats.names import signs_of
from golf_desktop.font import EMOJI_FONT, font_path
from golf_desktop.kit.shapes import white
from golf_desktop.kit.typesetting import runs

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
        for letter in signs_of(word):
            if lines[-1] and text_width(lines[-1] + letter, size, bold) > width:
                lines.append("")
            lines[-1] += letter
    return tuple(lines)


def paragraph_height(text: str, width: float, size: float, bold: bool = False) -> float:
    return len(wrap(text, width, size, bold)) * size * LINE_HEIGHT


def lettering(text: str, size: int, bold: bool, room: int) -> Image.Image:
    """One line, `size` pixels high. To fit in `room` it shrinks a little, and then is cut short."""
    smallest = max(1, round(size * 0.7))
    while size > smallest and _length(text, size, bold) > room:
        size -= 1
    signs = signs_of(text)
    while len(signs) > 1 and _length(text, size, bold) > room:
        signs[-2:] = "…"
        text = "".join(signs)
    mask = Image.new("L", (ceil(_length(text, size, bold)) + 2, 2 * ceil(size * 0.8)))
    # This baseline puts the middle of capitals and of Hangul at the middle of the picture.
    x, baseline = 1.0, mask.height // 2 + round(size * 0.37)
    for font, run in _set(text, size, bold):
        ImageDraw.Draw(mask).text((x, baseline), run, fill=255, font=font, anchor="ls")
        x += font.getlength(run)
    return white(mask)


@lru_cache(maxsize=2048)
def _width(text: str, bold: bool) -> float:
    return _length(text, _MEASURING_SIZE, bold)


def _length(text: str, size: int, bold: bool) -> float:
    return sum(font.getlength(run) for font, run in _set(text, size, bold))


def _set(text: str, size: int, bold: bool) -> list[tuple[ImageFont.FreeTypeFont, str]]:
    return [(_emoji_font(size) if emoji else _font(size, bold), run) for emoji, run in runs(text)]


@lru_cache(maxsize=8)
def _emoji_font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(EMOJI_FONT, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=32)
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_path(bold), size, layout_engine=ImageFont.Layout.BASIC)
