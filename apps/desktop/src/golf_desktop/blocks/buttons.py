"""The blocks that are pressed or typed in."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil

from msgspec.structs import replace

from golf_art import palette
from golf_desktop.blocks.page import Page
from golf_desktop.kit.field import TextField
from golf_desktop.kit.lettering import text_width
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.scroller import GAP, Strip
from golf_desktop.kit.widgets import Label, Widget, choice
from golf_play.views import Action, Actions, Choice, Field

_BETWEEN = 8


def actions(block: Actions, page: Page) -> Iterator[Strip]:
    """As many to a row as fit. The primary one comes last, and alone if it has several others."""

    def place(row: Sequence[Action], rect: Rect) -> Iterator[Widget]:
        for cell, action in zip(rect.columns(len(row), _BETWEEN), row, strict=True):
            yield page.button(cell, action, 16 if action.style == "primary" else 15)

    primary = [action for action in block.actions if action.style == "primary"]
    others = [action for action in block.actions if action.style != "primary"]
    groups = [others, primary] if len(others) > 1 else [[*others, *primary]]
    for number, row in enumerate(row for group in groups for row in _rows(group, page.width)):
        height = 48 if row[-1].style == "primary" else 42
        yield Strip(height, partial(place, row), _BETWEEN if number else GAP)


def _rows(actions: Sequence[Action], width: float) -> Iterator[Sequence[Action]]:
    if actions:
        widest = max(text_width(each.label, 13, True) + 26 * bool(each.icon) for each in actions)
        rows = ceil(len(actions) / max(1, (width + _BETWEEN) // (widest + 16 + _BETWEEN)))
        across = ceil(len(actions) / rows)
        yield from (actions[first : first + across] for first in range(0, len(actions), across))


def tabs(block: Choice, page: Page) -> Iterator[Strip]:
    def place(rect: Rect) -> Iterator[Widget]:
        labels = {number: option.label for number, option in enumerate(block.options)}
        return choice(rect, labels, block.chosen, lambda n: page.perform(block.options[n].does), 14)

    yield Strip(38, place, _BETWEEN)


def field(block: Field, page: Page) -> Iterator[Strip]:
    def submit() -> None:
        page.perform(replace(block.submit.does, text=typed.text))

    def place(rect: Rect) -> Iterator[Widget]:
        label, rect = rect.cut_top(above)
        line, below = rect.cut_top(48, _BETWEEN)
        button = page.button(below, block.submit, 16)
        button.action = submit
        yield Label(label, block.label if above else "", 14, palette.MIST, bold=True)
        yield typed.at(line)
        yield button

    typed = page.fields.setdefault(
        block.label, TextField(block.label, submit, block.value, block.limit)
    )
    above = 24 if block.value else 0  # An empty field shows its label inside.
    yield Strip(above + 104, place)
