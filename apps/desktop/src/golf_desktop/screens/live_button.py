"""The way to the broadcast's panel, from the table and from the result."""

from collections.abc import Callable

from golf_desktop.broadcast import Broadcast
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.widgets import Button
from golf_text import Words

_STATUS = {"live": "live.badge", "reconnecting": "live.reconnecting"}


def live_button(
    rect: Rect, words: Words, broadcast: Broadcast, action: Callable[[], object], *, compact: bool
) -> Button:
    return Button(
        rect,
        _label(words, broadcast),
        action,
        icon="eye" if broadcast.on_air else "live",
        style="round" if compact else "plain",
        chosen=broadcast.on_air,
        size=14,
    )


def _label(words: Words, broadcast: Broadcast) -> str:
    publisher = broadcast.publisher
    if publisher and publisher.status == "live" and publisher.watching:
        return words("live.watching", count=publisher.watching)
    return status_text(words, broadcast) if broadcast.on_air else words("live.go")


def status_text(words: Words, broadcast: Broadcast) -> str:
    status = broadcast.publisher.status if broadcast.publisher else ""
    return words(_STATUS.get(status, "live.connecting"))
