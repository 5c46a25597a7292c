"""The flag. It waves in a gust after anything happens, and then rests, so that the window can."""

from golf_art import pictures
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.rect import Rect

_FRAMES = 12
_WAVE = 0.9  # seconds


class Flag:
    def __init__(self) -> None:
        self._left = 0.0

    def gust(self) -> None:
        """Whole waves are added, so the cloth never jumps."""
        self._left = self._left % _WAVE + 3 * _WAVE

    def advance(self, seconds: float) -> bool:
        self._left = max(0, self._left - seconds)
        return self._left > 0

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        frame = -int(self._left / _WAVE * _FRAMES) % _FRAMES
        canvas.picture(pictures.flag, canvas.pixels(rect.height), frame / _FRAMES, at=rect.centre)
