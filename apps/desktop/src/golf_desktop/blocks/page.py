"""What a block needs of the sheet that it is on."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from golf_desktop.kit.field import TextField
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.scroller import Strip
from golf_desktop.kit.widgets import Button, Label
from golf_play.views import Action, Does, Sheet
from golf_text import Words


@dataclass(frozen=True)
class Page:
    words: Words
    sheet: Sheet
    width: float
    perform: Callable[[Does], object]
    fields: dict[str, TextField]  # by label; what was typed outlasts a layout

    def button(self, rect: Rect, action: Action, size: float = 15) -> Button:
        press, icon = partial(self.perform, action.does), action.icon or None
        return Button(rect, action.label, press, icon=icon, style=action.style, size=size)

    def round_button(self, rect: Rect, action: Action) -> Button:
        press = partial(self.perform, action.does)
        return Button(rect, action.label, press, icon=action.icon or "forward", style="round")


def heading(title: str) -> list[Strip]:
    """None for an empty title."""
    return [Strip(22, lambda rect: [Label(rect, title, 15, bold=True)])] if title else []
