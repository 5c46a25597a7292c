"""Figures in a row of tiles, and a score's mark on its scrap of paper."""

from collections.abc import Iterator, Sequence

from golf_art import palette
from golf_art.colours import Colour
from golf_core import Mark, Mode
from golf_desktop.kit import theme
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.widgets import Drawing, Label, Panel, Widget
from golf_desktop.parts.scorecard import draw_mark
from golf_play.wording import numeral

MODE_ICONS = {Mode.ROUND: "trophy", Mode.SINGLE: "flag", Mode.DAILY: "calendar"}


def tiles(
    row: Rect, figures: Sequence[tuple[str, str]], colour: Colour = palette.CREAM
) -> Iterator[Widget]:
    """Each figure is a value and its label."""
    for cell, (value, label) in zip(row.columns(len(figures), 6), figures, strict=True):
        upper, lower = cell.middle(cell.width - 6, 46).cut_top(28)
        yield Panel(cell, theme.WELL, 10)
        yield Label(upper, value, 22, colour, bold=True, align="centre")
        yield Label(lower, label, 12.5, palette.MIST, align="centre")


def figure(number: float | None) -> str:
    return "–" if number is None else numeral(round(number, 1))


def marked(rect: Rect, strokes: int, mark: Mark) -> Drawing:
    def paint(canvas: Canvas, rect: Rect) -> None:
        canvas.box(rect, palette.CREAM, rect.height / 4.5)
        draw_mark(canvas, rect.centre, min(rect.width, rect.height) * 0.82, strokes, mark)

    return Drawing(rect, paint)
