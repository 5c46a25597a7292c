"""Where everything on the table lies: a pure function of the room that there is."""

from dataclasses import dataclass

from golf_core.board import COLUMNS, ROWS
from golf_desktop.kit.rect import Rect

TALL = 7 / 5  # a card's height, in widths
_LEAST_STEP = 0.29  # of a card's height: enough to show its rank and suit
_NUMBERS = 22  # above the columns, for their keys
_BUTTON = 54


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


def table_layout(area: Rect) -> TableLayout:
    return _portrait(area) if area.width < 1.1 * area.height else _wide(area)


def _wide(area: Rect) -> TableLayout:
    gap, foot = 50, 14
    room = area.height - _NUMBERS - gap - foot
    width = min(area.width / 8.1, room / TALL / (2 + (ROWS - 1) * _LEAST_STEP))
    height = width * TALL
    step = min(0.36 * height, (room - 2 * height) / (ROWS - 1))
    spare = room - 2 * height - (ROWS - 1) * step
    pitch = min(1.24 * width, area.width / 7.15)
    columns = _columns(area, area.y + _NUMBERS + spare / 4, width, pitch)
    top = area.bottom - foot - spare / 3 - height
    button = min(_BUTTON, 0.6 * width)
    hint = Rect.around((area.centre[0], top + height / 2), button, button)
    stock = Rect(hint.x - 0.2 * width - width, top, width, height)
    waste = Rect(hint.right + 0.36 * width, top, width, height)
    undo = hint._replace(x=stock.x - 0.2 * width - button)
    redo = Rect.around((undo.x - 0.6 * button, undo.centre[1]), 0.8 * button, 0.8 * button)
    caption = Rect(columns[0].x, top - 39, waste.centre[0] - 72 - columns[0].x, 30)
    flag = Rect(waste.right + 0.42 * width, top - 0.14 * height, 0.6 * height, height)
    return TableLayout(columns, step, stock, waste, undo, redo, hint, caption, flag)


def _portrait(area: Rect) -> TableLayout:
    """The waste and the stock are large, and low enough for a thumb."""
    pitch = min((area.width - 10) / COLUMNS, area.height / 6.2)
    width, foot, gap = 0.93 * pitch, 22, 84
    height = width * TALL
    room = area.height - _NUMBERS - gap - foot - height
    button = min(_BUTTON, area.width / 8.4)
    across = (area.width - 2 * button - 72) / 2
    large = min(across, 2.3 * width, (room - (ROWS - 1) * _LEAST_STEP * height) / TALL)
    step = min(0.5 * height, (room - large * TALL) / (ROWS - 1))
    columns = _columns(area, area.y + _NUMBERS, width, pitch)
    top = area.bottom - foot - large * TALL
    left = area.centre[0] - large - button - 26
    undo = Rect(left, top + (large * TALL - button) / 2, button, button)
    stock = Rect(undo.right + 12, top, large, large * TALL)
    hint = undo._replace(x=stock.right + 10)
    waste = stock._replace(x=hint.right + 16)
    redo = Rect.around((undo.centre[0], undo.y - 0.65 * button), 0.85 * button, 0.85 * button)
    caption = Rect(area.x + 8, top - 76, area.width - 16, 30)
    lawn = min(170, top - 22 - (columns[0].bottom + (ROWS - 1) * step))
    flag = Rect(hint.centre[0] - 0.25 * lawn, top - 12 - lawn, 0.6 * lawn, lawn)
    return TableLayout(columns, step, stock, waste, undo, redo, hint, caption, flag)


def _columns(area: Rect, top: float, width: float, pitch: float) -> tuple[Rect, ...]:
    left = area.centre[0] - width / 2 - pitch * (COLUMNS - 1) / 2
    return tuple(Rect(left + i * pitch, top, width, width * TALL) for i in range(COLUMNS))
