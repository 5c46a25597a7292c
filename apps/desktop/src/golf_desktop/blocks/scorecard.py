"""A round's scorecard, on paper. A finished hole's column opens its review."""

from collections.abc import Iterator
from functools import partial

from golf_art import palette
from golf_art.colours import Colour
from golf_core.deals import ROUND_HOLES
from golf_desktop.blocks.page import Page
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.scroller import Strip
from golf_desktop.kit.widgets import Drawing, Hotspot, Widget
from golf_desktop.parts.marks import draw_mark, write_small
from golf_play.views import Scorecard, ScoreLine
from golf_text import Words

_RULED = palette.INK.faded(0.16)
_HEAD, _PAR, _STROKES, _RESULT = 26, 22, 42, 32


def scorecard(block: Scorecard, page: Page) -> Iterator[Strip]:
    def place(rect: Rect) -> Iterator[Widget]:
        yield Drawing(rect, partial(_draw, block, page.words))
        for cell, review in zip(_cells(rect)[1:], block.reviews, strict=False):
            press = partial(page.perform, review.does)
            yield Hotspot(cell.inset(0.5, 0), review.label, press, palette.GOLD.faded(0.3))

    yield Strip(_HEAD + _PAR + _STROKES * len(block.lines) + _RESULT, place)


def _draw(block: Scorecard, words: Words, canvas: Canvas, rect: Rect) -> None:
    holes = range(1, ROUND_HOLES + 1)
    canvas.box(rect, palette.CREAM, 10)
    head, rest = rect.cut_top(_HEAD)
    canvas.box(head, palette.FAIRWAY, 10)
    canvas.box(head.cut_bottom(12)[0], palette.FAIRWAY)
    numbers = [words("scorecard.hole"), *map(str, holes), words("scorecard.total")]
    _write_row(canvas, head, numbers, palette.WHITE)
    row, rest = rest.cut_top(_PAR)
    pars = [words("scorecard.par"), *(str(block.par) for _ in holes), str(block.total_par)]
    _write_row(canvas, row, pars, palette.SLATE)
    for line in block.lines:
        row, rest = rest.cut_top(_STROKES)
        _draw_strokes(canvas, row, line)
    _draw_results(canvas, rest, words("scorecard.result"), block)
    for cell in _cells(rect.cut_top(_HEAD)[1])[1:]:
        canvas.box(cell._replace(width=1), _RULED)


def _cells(row: Rect) -> list[Rect]:
    name, rest = row.cut_left(row.width * 0.15)
    total, holes = rest.cut_right(row.width * 0.095)
    return [name, *holes.columns(ROUND_HOLES), total]


def _write_row(canvas: Canvas, row: Rect, texts: list[str], colour: Colour) -> None:
    for cell, text in zip(_cells(row), texts, strict=True):
        canvas.text(text, cell.inset(2, 0), 13, colour, bold=True, align="centre")


def _draw_strokes(canvas: Canvas, row: Rect, line: ScoreLine) -> None:
    label, *holes, total = _cells(row)
    canvas.box(row._replace(height=1), _RULED)
    write_small(canvas, label, line.name, 13, palette.INK)
    for cell, hole in zip(holes, line.holes, strict=False):
        draw_mark(canvas, cell.centre, min(36, cell.width - 3), hole.text, hole.mark)
    canvas.text(line.total, total, 18, palette.INK, bold=True, align="centre")


def _draw_results(canvas: Canvas, row: Rect, name: str, block: Scorecard) -> None:
    """They are the first line's."""
    label, *holes, total = _cells(row)
    canvas.box(row._replace(height=1), _RULED)
    write_small(canvas, label, name, 13, palette.SLATE)
    for cell, (result, to_par) in zip(holes, block.results, strict=False):
        # In a narrow cell, the result's name would be too small to read.
        write_small(canvas, cell, result if cell.width > 50 else to_par, 12, palette.SLATE)
    canvas.text(block.lines[0].to_par, total, 15, palette.INK, bold=True, align="centre")
