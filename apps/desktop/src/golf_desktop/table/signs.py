"""The writing among the cards. `age` is the seconds since the last card was played."""

from golf_art import palette
from golf_art.colours import Colour
from golf_core import spark_size
from golf_desktop.kit import theme
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.lettering import text_width, wrap
from golf_desktop.kit.rect import Rect
from golf_desktop.table.layout import TableLayout
from golf_desktop.table.motion import ease_out
from golf_text import Words


def draw_stock_count(canvas: Canvas, words: Words, layout: TableLayout, count: int) -> None:
    at = layout.stock.centre[0], layout.stock.bottom - 4
    draw_pill(canvas, f"{words('table.stock')} {count}", Rect.around(at, 160, 26), 14, gold=False)


def draw_run(canvas: Canvas, words: Words, layout: TableLayout, run: int, age: float) -> None:
    if run >= 2:
        rect = layout.run.moved(0, -9 * (1 - ease_out(age / 0.3)))
        draw_pill(canvas, words("table.run", count=run), rect, 17, gold=spark_size(run) > 0)


def draw_clear(canvas: Canvas, words: Words, layout: TableLayout, age: float) -> None:
    size = min(52, layout.sky.width / 11)
    rect = layout.sky.middle(layout.sky.width, 1.9 * size).moved(0, 40 * (1 - ease_out(age / 0.5)))
    draw_pill(canvas, words("result.hole-in-one"), rect, size, gold=True)


def draw_caption(canvas: Canvas, text: str, rect: Rect, colour: Colour) -> None:
    """On one line or two, and smaller if two are too few."""
    size = next((size for size in (14, 13, 12) if len(wrap(text, rect.width, size)) < 3), 11)
    lines = wrap(text, rect.width, size)
    block = Rect.around(rect.centre, rect.width + 8, 1.28 * size * len(lines))
    for line, row in zip(lines, block.rows(len(lines)), strict=True):
        canvas.text(line, row, size, colour, align="centre")


def draw_pill(canvas: Canvas, text: str, room: Rect, size: float, *, gold: bool) -> None:
    rect = room.middle(text_width(text, size, True) + room.height, room.height)
    canvas.box(rect, palette.GOLD if gold else theme.PANEL, rect.height)
    canvas.text(text, rect, size, palette.INK if gold else palette.CREAM, bold=True, align="centre")
