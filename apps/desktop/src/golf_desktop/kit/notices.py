"""Short messages that lie over any screen, and leave when they have had time to be read."""

import time
from collections.abc import Sequence

from golf_art import palette
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.free_room import Taken, free_room
from golf_desktop.kit.lettering import paragraph_height, text_width
from golf_desktop.kit.rect import Rect

_SIZE = 15
_PADDING = 16, 8
_WIDTHS = 640, 480, 380, 280, 200, 140  # of the text; it wraps more where the room is narrow


class Notices:
    """One shows at a time, wherever it covers nothing that is in use."""

    def __init__(self) -> None:
        self.texts: list[str] = []  # the one on show, and those that wait
        self._until = 0.0

    def add(self, text: str) -> None:
        if text not in self.texts:
            self.texts = [*self.texts, text]
            if len(self.texts) == 1:
                self._begin()

    def expire(self) -> None:
        if self.texts and time.monotonic() >= self._until:
            self.texts = self.texts[1:]
            self._begin()

    def place(self, area: Rect, taken: Sequence[Taken]) -> Rect:
        """Of the one on show."""
        text, area = self.texts[0], area.inset(4)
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
        canvas.paragraph(self.texts[0], room, _SIZE, palette.INK, align="centre")

    def _begin(self) -> None:
        self._until = time.monotonic() + 2.5 + len("".join(self.texts[:1])) / 15
