"""The way to the broadcast's panel, from the table and from the result."""

from typing import TYPE_CHECKING

from golf_desktop.kit.rect import Rect
from golf_desktop.kit.widgets import Button

if TYPE_CHECKING:
    from golf_desktop.app import App


def live_button(app: "App", rect: Rect, *, compact: bool) -> Button:
    return Button(
        rect,
        app.words("live.badge" if app.on_air else "live.go"),
        app.show_live,
        icon="eye" if app.on_air else "live",
        style="round" if compact else "plain",
        chosen=app.on_air,
        size=14,
    )
