"""The way to the broadcast's panel, from the table and from the result."""

from typing import TYPE_CHECKING

from golf_desktop.kit.rect import Rect
from golf_desktop.kit.widgets import Button

if TYPE_CHECKING:
    from golf_desktop.app import App

_STATUS = {"live": "live.badge", "reconnecting": "live.reconnecting"}


def live_button(app: "App", rect: Rect, *, compact: bool) -> Button:
    return Button(
        rect,
        _label(app),
        app.show_live,
        icon="eye" if app.on_air else "live",
        style="round" if compact else "plain",
        chosen=app.on_air,
        size=14,
    )


def _label(app: "App") -> str:
    publisher = app.broadcast.publisher
    if publisher and publisher.status == "live" and publisher.watching:
        return app.words("live.watching", count=publisher.watching)
    return status_text(app) if app.on_air else app.words("live.go")


def status_text(app: "App") -> str:
    status = app.broadcast.publisher.status if app.broadcast.publisher else ""
    return app.words(_STATUS.get(status, "live.connecting"))
