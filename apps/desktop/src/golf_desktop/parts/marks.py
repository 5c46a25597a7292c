"""Strokes as a scorecard marks them, with circles for under par and squares for over."""

from golf_art import palette
from golf_art.colours import Colour
from golf_core import Mark
from golf_desktop.kit import theme
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.lettering import text_width
from golf_desktop.kit.rect import Point, Rect
from golf_desktop.kit.widgets import Drawing, Label, Widget
from golf_play.views import Marked

_CIRCLES = (Mark.CIRCLE, Mark.DOUBLE_CIRCLE, Mark.FILLED_DOUBLE_CIRCLE)
_FAINT_PAPER = theme.mixed(palette.CREAM, palette.MOSS, 0.35)


def signed(number: int, plus: str = "+") -> str:
    return f"{plus if number > 0 else ''}{number}".replace("-", "−")


def marked(rect: Rect, score: Marked) -> Widget:
    """On a scrap of paper, unless it is a faint figure with no mark."""

    def paint(canvas: Canvas, rect: Rect) -> None:
        canvas.box(rect, _FAINT_PAPER if score.faint else palette.CREAM, rect.height / 4.5)
        draw_mark(canvas, rect.centre, min(rect.width, rect.height) * 0.82, score.text, score.mark)

    if score.mark is Mark.NONE and (score.faint or not score.text[-1:].isdigit()):
        return Label(rect, score.text, rect.height * 0.42, palette.MIST, align="centre")
    return Drawing(rect, paint)


def draw_mark(canvas: Canvas, at: Point, size: float, strokes: str, mark: Mark) -> None:
    """The strokes, inside their mark. It is meant for paper."""
    under = mark in _CIRCLES
    colour = palette.TWO_COLOURS["H"] if under else palette.INK
    radius, line = size if under else 0, max(1.4, size / 28)
    outer = Rect.around(at, size, size).inset(0 if under else size * 0.04)
    inner = outer.inset(size * 0.1)
    filled = mark is Mark.FILLED_DOUBLE_CIRCLE
    if mark is not Mark.NONE:
        canvas.box(inner, colour, radius, 0 if filled else line)
    if mark not in (Mark.NONE, Mark.CIRCLE, Mark.SQUARE):
        canvas.box(outer, colour, radius, line)
    ink = palette.CREAM if filled else palette.INK
    canvas.text(strokes, inner.inset(1), size * 0.44, ink, bold=True, align="centre")


def write_small(canvas: Canvas, cell: Rect, text: str, size: float, colour: Colour) -> None:
    """On two lines where one is too narrow."""
    cell = cell.inset(2, 0)
    first, _, second = text.replace("(", " (").rpartition(" ")
    lines = [first, second] if first and text_width(text, size) > cell.width else [text]
    for line, row in zip(
        lines, cell.middle(cell.width, 1.2 * size * len(lines)).rows(len(lines)), strict=True
    ):
        canvas.text(line, row, size, colour, align="centre")
