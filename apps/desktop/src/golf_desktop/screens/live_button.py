"""The way to the broadcast's panel, from the table."""

from collections.abc import Callable

from golf_desktop.broadcast import Broadcast
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.widgets import Button
from golf_text import Words

_STATUS = {"live": "live.badge", "reconnecting": "live.reconnecting"}


def live_button(
    rect: Rect, words: Words, broadcast: Broadcast, action: Callable[[], object]
) -> Button:
    return Button(
        rect,
        words("live.the-link" if broadcast.on_air else "live.go"),
        action,
        icon="link" if broadcast.on_air else "live",
        size=14,
    )


def status_text(words: Words, broadcast: Broadcast) -> str:
    status = broadcast.publisher.status if broadcast.publisher else ""
    return words(_STATUS.get(status, "live.connecting"))
