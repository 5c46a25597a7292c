"""The blocks that are only read."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil

from golf_art import palette
from golf_art.colours import Colour
from golf_desktop.blocks.page import Page, heading
from golf_desktop.kit import theme
from golf_desktop.kit.canvas import Align
from golf_desktop.kit.lettering import paragraph_height, text_width
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.scroller import GAP, Strip
from golf_desktop.kit.widgets import Label, Panel, Widget
from golf_desktop.parts.marks import marked
from golf_play.views import Badge, Badges, Figure, Figures, Headline, Note, Pending

_MARK, _NOTE, _BETWEEN = 62, 15, 6


def headline(block: Headline, page: Page) -> Iterator[Strip]:
    """Its score stands to the left of its words. Without one, they are centred."""
    size, beside = (34, _MARK + 16) if block.score else (26, 0)
    ink, room = palette.GOLD if block.proud else palette.CREAM, page.width - beside
    small = 16 if text_width(block.about, 16) < room else 14
    about = paragraph_height(block.about, room, small) if block.about else 0
    size = size if small == 16 else 22

    def place(rect: Rect) -> Iterator[Widget]:
        if block.score:
            width = max(text_width(block.text, size, True), text_width(block.about, small)) + 6
            mark, rect = rect.middle(beside + width, rect.height).cut_left(_MARK, 16)
            yield marked(mark.middle(_MARK, _MARK), block.score)
        lower, upper = rect.cut_bottom(about)
        align: Align = "left" if block.score else "centre"
        yield Label(upper, block.text, size, ink, bold=True, align=align)
        yield Label(lower, block.about, small, align=align, wrap=True)

    yield Strip(max(_MARK if block.score else 0, 1.2 * size + about), place)


def figures(block: Figures, page: Page) -> Iterator[Strip]:
    """A figure that stands alone is a line, and several are tiles."""

    def place(row: Sequence[Figure], rect: Rect) -> Iterator[Widget]:
        for cell, figure in zip(rect.columns(len(row), _BETWEEN), row, strict=True):
            yield Panel(cell, theme.WELL, 10)
            yield from _line(cell, figure) if len(block.figures) == 1 else _tile(cell, figure)

    yield from heading(block.title)
    count = len(block.figures)
    widest = max((text_width(each.label, 12) for each in block.figures), default=0)
    across = ceil(count / ceil(count / max(1, page.width // (widest + 14)))) if count else 1
    for first in range(0, count, across):
        row, gap = block.figures[first : first + across], _BETWEEN if first or block.title else GAP
        yield Strip(38 if count == 1 else 54, partial(place, row), gap)


def _line(cell: Rect, figure: Figure) -> Iterator[Widget]:
    inside = cell.inset(14, 0)
    value, inside = inside.cut_right(text_width(figure.value, 20, True) + 4, 10)
    yield Label(inside, figure.label, 15, palette.MIST)
    yield Label(inside, figure.aside, 14, palette.MIST, align="right")
    yield Label(value, figure.value, 20, palette.GOLD, bold=True, align="right")


def _tile(cell: Rect, figure: Figure) -> Iterator[Widget]:
    upper, lower = cell.middle(cell.width - 6, 46).cut_top(28)
    width = text_width(figure.value, 22, True) + 4
    aside = text_width(figure.aside, 13) + 8 if figure.aside else 0
    value, beside = upper.middle(width + aside, upper.height).cut_right(aside)[::-1]
    yield Label(value, figure.value, 22, palette.GOLD, bold=True, align="centre")
    yield Label(beside.moved(0, 2), figure.aside, 13, palette.MIST, align="right")
    yield Label(lower, figure.label, 12.5, palette.MIST, align="centre")


def badges(block: Badges, page: Page) -> Iterator[Strip]:
    def width_of(row: Sequence[Badge]) -> float:
        return sum(text_width(each.text, 13, True) + 26 + _BETWEEN for each in row) - _BETWEEN

    def place(row: Sequence[Badge], rect: Rect) -> Iterator[Widget]:
        rest = rect.middle(width_of(row), rect.height)
        for badge in row:
            cell, rest = rest.cut_left(min(rest.width, width_of([badge])), _BETWEEN)
            ink = palette.INK if badge.proud else palette.CREAM
            yield Panel(cell, palette.GOLD if badge.proud else theme.LINE)
            yield Label(cell.inset(5, 0), badge.text, 13, ink, bold=True, align="centre")

    rows: list[list[Badge]] = []
    for badge in block.badges:
        if not rows or width_of([*rows[-1], badge]) > page.width:
            rows.append([])
        rows[-1].append(badge)
    yield from (Strip(24, partial(place, row), 8) for row in rows)


def note(block: Note, page: Page) -> Iterator[Strip]:
    if block.tone == "caddie":
        yield _boxed(block.text, palette.FOCUS, page)
        return
    size, ink = (13.5, palette.MIST) if block.tone == "muted" else (_NOTE, palette.CREAM)

    def place(rect: Rect) -> Iterator[Widget]:
        yield Label(rect, block.text, size, ink, align="centre", wrap=True)

    yield Strip(paragraph_height(block.text, page.width, size), place)


def pending(block: Pending, page: Page) -> Iterator[Strip]:
    def place(rect: Rect) -> Iterator[Widget]:
        yield Panel(rect, theme.LINE, 3)
        yield Panel(rect._replace(width=max(6, rect.width * (block.done or 0))), palette.GOLD, 3)

    yield _boxed(block.text, palette.MIST, page)
    if block.done is not None:
        yield Strip(6, place)


def _boxed(text: str, ink: Colour, page: Page) -> Strip:
    """It has room for two lines at least, so that little moves when the caddie's words come."""
    width = page.width - 24
    height = paragraph_height(text, width, _NOTE)

    def place(rect: Rect) -> Iterator[Widget]:
        yield Panel(rect, theme.WELL, 10)
        lines = Rect.around(rect.centre, width, height)
        yield Label(lines, text, _NOTE, ink, align="centre", wrap=True)

    return Strip(max(44, height) + 12, place)
