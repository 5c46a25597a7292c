"""Short messages that lie over any screen, and leave when they have had time to be read."""

import time
from collections.abc import Callable, Iterable

from golf_art import palette
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.free_room import Taken, free_room
from golf_desktop.kit.lettering import paragraph_height, text_width
from golf_desktop.kit.rect import Rect

_SIZE = 15
_MOST = 20
_PADDING = 16, 8
_WIDTHS = 640, 480, 380, 280, 200, 140  # of the text; it wraps more where the room is narrow


class Notices:
    """The newest shows, wherever it covers nothing in use. Older ones then get their time."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.texts: list[str] = []  # oldest first
        self._clock, self._counted_to = clock, clock()
        self._seconds_shown: dict[str, float] = {}

    def add(self, text: str) -> None:
        self.expire()
        self.texts = [*(other for other in self.texts if other != text), text][-_MOST:]
        self._seconds_shown = {
            other: self._seconds_shown.get(other, 0) for other in self.texts[:-1]
        }

    def expire(self) -> None:
        since, self._counted_to = self._counted_to, self._clock()
        for text in self.texts[-1:]:
            shown = self._seconds_shown.get(text, 0) + self._counted_to - since
            self._seconds_shown[text] = shown
            if shown >= 2.5 + len(text) / 15:
                self.texts = self.texts[:-1]

    def place(self, area: Rect, taken: Iterable[Taken]) -> Rect:
        """Of the one on show."""
        text, area = self.texts[-1], area.inset(4)
        longest = min(text_width(text, _SIZE) + 4, area.width - 2 * _PADDING[0])
        sizes = (
            (width + 2 * _PADDING[0], paragraph_height(text, width, _SIZE) + 2 * _PADDING[1])
            for width in dict.fromkeys(min(longest, width) for width in _WIDTHS)
        )
        return free_room(area, tuple(sizes), tuple(taken))

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        canvas.box(rect, palette.INK, 14)
        canvas.box(rect.inset(2), palette.CREAM, 12)
        # A hair wider, lest rounding wrap the text afresh.
        room = rect.inset(_PADDING[0] - 0.01, _PADDING[1])
        canvas.paragraph(self.texts[-1], room, _SIZE, palette.INK, align="centre")
