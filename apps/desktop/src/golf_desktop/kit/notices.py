"""Short messages that lie over any screen, and leave when they have had time to be read."""

import time

from golf_art import palette
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.lettering import paragraph_height, text_width
from golf_desktop.kit.rect import Rect

_SIZE = 15
_AT_ONCE = 3


class Notices:
    def __init__(self) -> None:
        self._waiting: list[str] = []
        self._until: dict[str, float] = {}

    @property
    def texts(self) -> list[str]:
        return [*self._until, *self._waiting]

    def add(self, text: str) -> None:
        if text not in self.texts:
            self._waiting.append(text)
        self.expire()

    def expire(self) -> None:
        now = time.monotonic()
        self._until = {text: until for text, until in self._until.items() if until > now}
        while self._waiting and len(self._until) < _AT_ONCE:
            text = self._waiting.pop(0)
            self._until[text] = now + 2.5 + len(text) / 15

    def draw(self, canvas: Canvas, area: Rect) -> None:
        top = area.y + 10
        for text in self._until:
            width = min(text_width(text, _SIZE) + 4, area.width - 64, 640)
            height = paragraph_height(text, width, _SIZE)
            rect = Rect(area.centre[0] - width / 2, top + 11, width, height)
            canvas.box(rect.inset(-20, -13), palette.INK, 14)
            canvas.box(rect.inset(-18, -11), palette.CREAM, 12)
            canvas.paragraph(text, rect, _SIZE, palette.INK, align="centre")
            top += height + 30
