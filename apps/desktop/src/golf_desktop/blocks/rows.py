"""Lists and tables. The rows of a sheet that are alike line up in columns."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from golf_art import palette
from golf_desktop.blocks.page import Page, heading
from golf_desktop.kit import theme
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.scroller import GAP, Strip
from golf_desktop.kit.widgets import Drawing, Hotspot, Label, Panel, Widget
from golf_desktop.parts.marks import marked
from golf_play.views import Row, Rows

_INKS = {"me": palette.GOLD, "plain": palette.CREAM, "caddie": palette.FOCUS}
_PLACE, _ICON, _SCORE, _ROUND, _NAME = 30, 36, 46, 36, 76
_LEAST_CELL, _CELL, _BETWEEN = 28, 46, 5


class _Parts(NamedTuple):
    place: Rect
    icon: Rect
    text: Rect
    cells: list[Rect]
    score: Rect
    actions: Rect


class _Columns:
    """Cells that do not fit beside the name go on a line of their own."""

    def __init__(self, rows: Sequence[Row], width: float) -> None:
        self._place = _PLACE if any(row.place for row in rows) else 8
        self._icon = _ICON * any(row.icon for row in rows)
        self._score = _SCORE * any(row.score for row in rows)
        self._actions = (_ROUND + 4) * max(len(row.actions) for row in rows)
        self._count = max(len(row.cells) for row in rows)
        room = width - self._place - self._icon - self._score - self._actions - _NAME - 12
        self._below = room < self._count * _LEAST_CELL
        self._cells = 0 if self._below else min(room, self._count * _CELL)
        self._line = 52 if any(row.detail for row in rows) else 42
        self.height = self._line + 34 * self._below

    def cut(self, rect: Rect) -> _Parts:
        line, below = rect.cut_top(min(self._line, rect.height))
        place, rest = line.inset(2, 0).cut_left(self._place)
        icon, rest = rest.cut_left(self._icon, 2)
        actions, rest = rest.cut_right(self._actions, 2)
        score, rest = rest.cut_right(self._score)
        cells, text = rest.cut_right(self._cells, 4)
        if self._below:
            cells = (below.moved(0, -3) if below.height else line).inset(6, 0)
            score = score if below.height else score._replace(width=0)
        return _Parts(place, icon, text, cells.columns(self._count), score, actions)


def rows(block: Rows, page: Page) -> Iterator[Strip]:
    yield from heading(block.title)
    if not block.rows:
        return
    blocks = (each for each in page.sheet.blocks if isinstance(each, Rows) and each.rows)
    alike = [row for each in blocks if _shape(each) == _shape(block) for row in each.rows]
    columns, gap = _Columns(alike, page.width), _BETWEEN if block.title else GAP
    if block.headings:
        yield Strip(18, lambda rect: _headings(block, columns.cut(rect)), gap)
        gap = 2
    for row in block.rows:
        yield Strip(columns.height, partial(_row, row, columns, page), gap)
        gap = _BETWEEN


def _shape(block: Rows) -> tuple[int, bool]:
    return len(block.rows[0].cells), bool(block.rows[0].actions)


def _headings(block: Rows, parts: _Parts) -> Iterator[Widget]:
    *over_cells, last = block.headings
    for cell, text in (*zip(parts.cells, over_cells, strict=False), (parts.score, last)):
        if cell.width:
            yield Label(cell, text, 12, palette.MIST, align="centre")


def _row(row: Row, columns: _Columns, page: Page, rect: Rect) -> Iterator[Widget]:
    parts, ink = columns.cut(rect), _INKS[row.tone]
    fill = palette.MOSS if row.does and not row.place else theme.WELL
    yield Panel(rect, theme.LINE if row.tone == "me" else fill, 12)
    if row.does:
        pressed = rect._replace(width=parts.actions.x - rect.x) if row.actions else rect
        yield Hotspot(pressed, row.title, partial(page.perform, row.does), theme.LINE)
    yield Label(parts.place, row.place, 17, ink, bold=True, align="centre")
    if row.icon:
        yield Drawing(parts.icon, lambda canvas, at: canvas.icon(row.icon, at.centre, 22, ink))
    title, detail = parts.text.middle(parts.text.width, 42).cut_top(23 if row.detail else 42)
    yield Label(title, row.title, 15.5, ink, bold=True)
    yield Label(detail, row.detail, 13, palette.MIST)
    for cell, score in zip(parts.cells, row.cells, strict=False):
        size = min(32, cell.width - 2, cell.height - 4)
        yield marked(cell.middle(size, size), score)
    if row.score and row.cells:
        yield Label(parts.score, row.score.text, 18, ink, bold=True, align="centre")
    elif row.score:
        size = min(40, parts.score.height - 8)
        yield marked(parts.score.middle(size, size), row.score)
    rest = parts.actions
    for action in row.actions:
        cell, rest = rest.cut_left(_ROUND + 4)
        yield page.round_button(cell.middle(_ROUND, _ROUND), action)
