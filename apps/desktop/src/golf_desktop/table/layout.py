"""Where everything on the table lies: a pure function of the room that there is."""

from dataclasses import dataclass, replace

from golf_core.board import COLUMNS, ROWS
from golf_desktop.kit.rect import Rect

TALL = 7 / 5  # a card's height, in widths
HEAD = 0.29  # of a card's height: its rank and suit, and none of its artwork
_NUMBERS = 22  # above the columns, for their keys
_BUTTON = 54
_STRIP = 38


@dataclass(frozen=True)
class TableLayout:
    columns: tuple[Rect, ...]  # each column's most buried card
    step: float  # from one card of a column down to the next
    stock: Rect
    waste: Rect
    undo: Rect
    redo: Rect
    hint: Rect
    caption: Rect
    flag: Rect
    strip: Rect  # for the ranks left in the stock
    rival: Rect  # for the score to beat
    lawn: Rect  # all that is below the columns

    def card(self, column: int, row: int) -> Rect:
        return self.columns[column].moved(0, row * self.step)

    def number(self, column: int) -> Rect:
        return Rect.around((self.columns[column].centre[0], self.columns[column].y - 12), 18, 18)

    @property
    def sky(self) -> Rect:
        """Where the columns were, once they are cleared."""
        return self.columns[0].joined(self.card(COLUMNS - 1, ROWS - 1))

    @property
    def run(self) -> Rect:
        return Rect.around((self.waste.centre[0], self.waste.y - 24), 132, 30)


def table_layout(area: Rect, *, left_handed: bool = False, strip: bool = False) -> TableLayout:
    layout = _portrait(area, strip) if area.width < 1.1 * area.height else _wide(area)
    return _mirrored(layout, area.centre[0]) if left_handed else layout


def _wide(area: Rect) -> TableLayout:
    gap, foot = 54, 14
    room = area.height - _NUMBERS - gap - foot
    width = min(area.width / 8.1, room / TALL / (2 + (ROWS - 1) * HEAD))
    height = width * TALL
    step = min(0.36 * height, (room - 2 * height) / (ROWS - 1))
    spare = room - 2 * height - (ROWS - 1) * step
    pitch = min(1.24 * width, area.width / 7.15)
    columns = _columns(area, area.y + _NUMBERS + spare / 4, width, pitch)
    top = area.bottom - foot - spare / 3 - height
    button = min(_BUTTON, 0.6 * width)
    hint = Rect.around((area.centre[0], top + min(height / 2, height - 72)), button, button)
    stock = Rect(hint.x - 0.2 * width - width, top, width, height)
    waste = Rect(hint.right + 0.36 * width, top, width, height)
    redo = Rect.around((stock.x - 0.2 * width - 0.4 * button, hint.centre[1]), *[0.8 * button] * 2)
    undo = hint._replace(x=redo.x - 1.15 * button)
    left = max(area.x + 10, stock.x - 360)
    strip = Rect(left, stock.bottom - _STRIP, stock.x - 18 - left, _STRIP)
    caption = Rect(columns[0].x, top - 50, waste.centre[0] - 72 - columns[0].x, 42)
    flag = Rect(waste.right + 0.42 * width, top - 0.14 * height, 0.6 * height, height)
    corner = max(area.x + 10, undo.x - 250)
    rival = Rect(corner, top, undo.x - 10 - corner, height - _STRIP - 4)
    parts = stock, waste, undo, redo, hint, caption, flag, strip, rival
    return TableLayout(columns, step, *parts, _lawn(area, columns[0], step))


def _portrait(area: Rect, has_strip: bool) -> TableLayout:
    """The waste and the stock are large, and low enough for a thumb."""
    pitch = min((area.width - 10) / COLUMNS, area.height / 6.2)
    width, foot, gap = 0.93 * pitch, 22 + (_STRIP + 4) * has_strip, 100
    height = width * TALL
    room = area.height - _NUMBERS - gap - foot - height
    button = min(_BUTTON, area.width / 9.7)
    buttons = 2.85 * button + 38  # and the gaps between them and the piles
    across = (area.width - buttons - 20) / 2
    large = min(across, 2.3 * width, (room - (ROWS - 1) * HEAD * height) / TALL)
    step = min(0.42 * height, (room - large * TALL) / (ROWS - 1))
    columns = _columns(area, area.y + _NUMBERS, width, pitch)
    top = area.bottom - foot - large * TALL
    left = area.centre[0] - large - buttons / 2 - 3
    undo = Rect(left, top + (large * TALL - button) / 2, button, button)
    redo = Rect.around((undo.right + 4 + 0.425 * button, undo.centre[1]), *[0.85 * button] * 2)
    stock = Rect(redo.right + 11, top, large, large * TALL)
    hint = undo._replace(x=stock.right + 9)
    waste = stock._replace(x=hint.right + 14)
    strip = area.inset(10, 6).cut_bottom(_STRIP)[0].middle(440, _STRIP)
    caption = Rect(area.x + 8, top - 90, area.width - 16, 48)
    lawn = _lawn(area, columns[0], step)
    pole = min(170, top - 16 - lawn.y)
    flag = Rect(hint.centre[0] - 0.25 * pole, top - 12 - pole, 0.6 * pole, pole)
    rival = Rect(area.x + 8, top - 40, waste.centre[0] - 72 - area.x - 8, 36)
    parts = stock, waste, undo, redo, hint, caption, flag, strip, rival
    return TableLayout(columns, step, *parts, lawn)


def _mirrored(layout: TableLayout, middle: float) -> TableLayout:
    """The columns keep their order, and redo stays to the right of undo."""

    def across(rect: Rect) -> Rect:
        return rect._replace(x=2 * middle - rect.right)

    pair = layout.undo.joined(layout.redo)
    shift = across(pair).x - pair.x
    names = "stock", "waste", "hint", "caption", "flag", "strip", "rival"
    parts = {name: across(getattr(layout, name)) for name in names}
    parts |= {"undo": layout.undo.moved(shift, 0), "redo": layout.redo.moved(shift, 0)}
    return replace(layout, **parts)  # type: ignore[arg-type]


def _lawn(area: Rect, first: Rect, step: float) -> Rect:
    return area.cut_top(first.bottom + (ROWS - 1) * step + 6 - area.y)[1]


def _columns(area: Rect, top: float, width: float, pitch: float) -> tuple[Rect, ...]:
    left = area.centre[0] - width / 2 - pitch * (COLUMNS - 1) / 2
    return tuple(Rect(left + i * pitch, top, width, width * TALL) for i in range(COLUMNS))
