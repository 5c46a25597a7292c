"""Which key does what at the table, and the column that the arrows have chosen."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from arcade import key

from golf_art import palette
from golf_core import Position
from golf_core.board import COLUMNS
from golf_desktop.kit import theme
from golf_desktop.kit.keys import COMMAND, ENTER
from golf_desktop.kit.widgets import Label, Panel, Widget
from golf_desktop.table.layout import TableLayout

Action: TypeAlias = Literal["draw", "undo", "redo", "hint", "fan", "left", "right", "enter"]

COLUMN_KEYS = {key.KEY_1 + column: column for column in range(COLUMNS)}

_KEYS: dict[Action, tuple[int, ...]] = {
    "draw": (key.SPACE, key.DOWN),
    "undo": (key.Z, key.BACKSPACE),
    "redo": (key.Y,),
    "hint": (key.H, key.SLASH),
    "fan": (key.W, key.UP),
    "left": (key.LEFT,),
    "right": (key.RIGHT,),
    "enter": ENTER,
}


def action_of(symbol: int, modifiers: int) -> Action | None:
    # Shift alone with Z may only be somebody's way of typing it.
    reversible = symbol == key.BACKSPACE or (symbol == key.Z and modifiers & COMMAND)
    if reversible and modifiers & key.MOD_SHIFT:
        return "redo"
    return next((action for action, symbols in _KEYS.items() if symbol in symbols), None)


def next_column(position: Position, cursor: int | None, step: int) -> int | None:
    """The next that has cards, round the ends."""
    start = min(0, -step) if cursor is None else cursor
    onward = ((start + step * n) % COLUMNS for n in range(1, COLUMNS + 1))
    return next((column for column in onward if position.columns[column]), None)


def column_numbers(layout: TableLayout, cursor: int | None) -> Iterator[Widget]:
    for column in range(COLUMNS):
        rect, fill, ink = layout.number(column), theme.PANEL.faded(0.7), palette.CREAM
        if column == cursor:
            rect, fill, ink = rect.inset(-8, 0), palette.FOCUS, palette.INK
        yield Panel(rect, fill)
        yield Label(rect, str(column + 1), 12, ink, bold=True, align="centre")
