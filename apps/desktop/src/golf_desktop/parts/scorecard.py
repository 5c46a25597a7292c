"""A golf scorecard on paper, with circles for under par and squares for over."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from golf_art import palette
from golf_art.colours import Colour
from golf_core import Mark, Scorecard, result_of
from golf_core.deals import ROUND_HOLES
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.lettering import text_width
from golf_desktop.kit.rect import Point, Rect
from golf_desktop.kit.widgets import Hotspot
from golf_play.wording import numeral
from golf_text import Words

_RULED = palette.INK.faded(0.16)
_HEAD, _PAR, _STROKES, _RESULT = 28, 26, 44, 34
_CIRCLES = (Mark.CIRCLE, Mark.DOUBLE_CIRCLE, Mark.FILLED_DOUBLE_CIRCLE)


def signed(number: int, plus: str = "+") -> str:
    return (plus if number > 0 else "") + numeral(number)


def scorecard_height(players: int) -> float:
    return _HEAD + _PAR + _STROKES * players + _RESULT


def draw_mark(canvas: Canvas, at: Point, size: float, strokes: int, mark: Mark) -> None:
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
    canvas.text(signed(strokes, ""), inner.inset(1), size * 0.44, ink, bold=True, align="centre")


def draw_scorecard(
    words: Words, cards: Mapping[str, Scorecard], canvas: Canvas, rect: Rect
) -> None:
    """A row of strokes for each of `cards`. The results are those of the first."""
    own = next(iter(cards.values()))
    par, holes = own.rule.par, range(1, ROUND_HOLES + 1)
    canvas.box(rect, palette.CREAM, 10)
    head, rest = rect.cut_top(_HEAD)
    canvas.box(head, palette.FAIRWAY, 10)
    canvas.box(head.cut_bottom(12)[0], palette.FAIRWAY)
    numbers = [words("scorecard.hole"), *map(str, holes), words("scorecard.total")]
    _write_row(canvas, head, numbers, palette.WHITE)
    row, rest = rest.cut_top(_PAR)
    pars = [words("scorecard.par"), *(str(par) for _ in holes), str(par * ROUND_HOLES)]
    _write_row(canvas, row, pars, palette.SLATE)
    for name, card in cards.items():
        row, rest = rest.cut_top(_STROKES)
        _draw_strokes(canvas, row, name, card)
    _draw_results(canvas, rest, words, own)
    for cell in _cells(rect.cut_top(_HEAD)[1])[1:]:
        canvas.box(cell._replace(width=1), _RULED)


def hole_cells(
    words: Words, card: Scorecard, rect: Rect, review: Callable[[int], object]
) -> Iterator[Hotspot]:
    """To lay over a scorecard drawn in `rect`: each finished hole gives `review` its index."""
    for index, (cell, hole) in enumerate(zip(_cells(rect)[1:], card.holes, strict=False)):
        if hole.strokes is not None:
            name = words("table.hole", number=index + 1)
            yield Hotspot(cell.inset(0.5, 0), name, partial(review, index), palette.GOLD.faded(0.3))


def _cells(row: Rect) -> list[Rect]:
    name, rest = row.cut_left(row.width * 0.15)
    total, holes = rest.cut_right(row.width * 0.095)
    return [name, *holes.columns(ROUND_HOLES), total]


def _write_row(canvas: Canvas, row: Rect, texts: list[str], colour: Colour) -> None:
    for cell, text in zip(_cells(row), texts, strict=True):
        canvas.text(text, cell.inset(2, 0), 13, colour, bold=True, align="centre")


def write_small(canvas: Canvas, cell: Rect, text: str, size: float, colour: Colour) -> None:
    """On two lines where one is too narrow."""
    cell = cell.inset(2, 0)
    first, _, second = text.replace("(", " (").rpartition(" ")
    lines = [first, second] if first and text_width(text, size) > cell.width else [text]
    for line, row in zip(
        lines, cell.middle(cell.width, 1.2 * size * len(lines)).rows(len(lines)), strict=True
    ):
        canvas.text(line, row, size, colour, align="centre")


def _draw_strokes(canvas: Canvas, row: Rect, name: str, card: Scorecard) -> None:
    label, *holes, total = _cells(row)
    canvas.box(row._replace(height=1), _RULED)
    write_small(canvas, label, name, 13, palette.INK)
    for cell, hole in zip(holes, card.holes, strict=False):
        if hole.strokes is not None:
            mark = result_of(hole.strokes, card.rule).mark
            draw_mark(canvas, cell.centre, min(36, cell.width - 3), hole.strokes, mark)
    canvas.text(signed(card.strokes, ""), total, 18, palette.INK, bold=True, align="centre")


def _draw_results(canvas: Canvas, row: Rect, words: Words, card: Scorecard) -> None:
    label, *holes, total = _cells(row)
    canvas.box(row._replace(height=1), _RULED)
    write_small(canvas, label, words("scorecard.result"), 13, palette.SLATE)
    for cell, hole in zip(holes, card.holes, strict=False):
        if hole.strokes is not None:
            roomy = cell.width > 50  # Otherwise the name would be too small to read.
            text = (
                words.result(hole.strokes, card.rule)
                if roomy
                else signed(hole.strokes - card.rule.par)
            )
            write_small(canvas, cell, text, 12, palette.SLATE)
    canvas.text(signed(card.to_par), total, 15, palette.INK, bold=True, align="centre")
