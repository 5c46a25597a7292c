"""The records' two charts: how often each result came, and the recent holes against par."""

from collections.abc import Iterator, Sequence
from functools import partial

from golf_art import palette
from golf_desktop.blocks.page import Page, heading
from golf_desktop.kit import theme
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.scroller import Strip
from golf_desktop.kit.widgets import Drawing, Label, Panel, Widget
from golf_desktop.parts.marks import signed
from golf_play.views import Bar, Graph, Spread

_TONES = {
    "clear": palette.GOLD,
    "under": palette.GREEN,
    "par": palette.MIST,
    "over": palette.CORAL,
}
_LEAST_COLUMNS = 15


def spread(block: Spread, page: Page) -> Iterator[Strip]:
    most = max(1, *(bar.count for bar in block.bars))
    yield from heading(block.title)
    yield from (Strip(20, partial(_bar, bar, most), gap=0, stretch=10) for bar in block.bars)


def _bar(bar: Bar, most: int, row: Rect) -> Iterator[Widget]:
    ink = palette.CREAM if bar.count else palette.MIST
    name, row = row.cut_left(104, 6)
    number, row = row.cut_right(52, 6)
    track = row.middle(row.width, 14)
    yield Label(name, bar.label, 14, ink)
    yield Panel(track, theme.WELL, 7)
    if bar.count:
        yield Panel(track.cut_left(max(14, track.width * bar.count / most))[0], _TONES[bar.tone], 7)
    yield Label(number, str(bar.count), 14, ink, bold=bool(bar.count), align="right")


def graph(block: Graph, page: Page) -> Iterator[Strip]:
    def place(rect: Rect) -> Iterator[Widget]:
        yield Panel(rect, theme.WELL, 12)
        yield Drawing(rect.inset(10, 16), partial(_draw_recent, block.to_par), scenery=True)

    yield from heading(block.title)
    yield Strip(96, place, gap=4, stretch=140)


def _draw_recent(to_par: Sequence[int], canvas: Canvas, rect: Rect) -> None:
    """A bar for each hole, up from par for a better score, as on every graph of progress."""
    best, worst = min((-2, *to_par)), max((2, *to_par))
    axis, plot = rect.cut_left(28, 6)

    def height(value: int) -> float:
        return plot.y + plot.height * (value - best) / (worst - best)

    for value in (best, 0, worst):
        line = Rect(plot.x, height(value), plot.width, 1)
        canvas.box(line, palette.MIST if value == 0 else theme.LINE)
        label = Rect(axis.x, line.y - 8, axis.width, 16)
        canvas.text(signed(value), label, 12, palette.MIST, align="right")
    columns = plot.columns(max(len(to_par), _LEAST_COLUMNS), 3)
    for column, value in zip(columns, to_par, strict=False):
        top, bottom = sorted((height(0), height(value)))
        colour = palette.GOLD if value < 0 else palette.CORAL if value else palette.CREAM
        canvas.box(Rect(column.x, top - 1, column.width, bottom - top + 3), colour, 2)
