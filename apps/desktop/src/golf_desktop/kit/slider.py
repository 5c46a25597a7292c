"""A value that is dragged along a track."""

from collections.abc import Callable
from dataclasses import dataclass

from arcade import key

from golf_art import palette
from golf_desktop.kit import theme
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.rect import Point, Rect
from golf_desktop.kit.widgets import Touch, Widget


@dataclass
class Slider(Widget):
    """A whole number from 0 to `most`. The arrow keys move it by `step`."""

    label: str
    value: int
    most: int
    on_slide: Callable[[int], object]
    step: int = 1

    @property
    def name(self) -> str:
        return self.label

    def on_point(self, point: Point) -> None:
        track = self._track()
        steps = round((point[0] - track.x) / track.width * self.most / self.step)
        self._slide(steps * self.step)

    def on_key(self, symbol: int, modifiers: int) -> bool:
        change = {key.LEFT: -self.step, key.RIGHT: self.step}.get(symbol, 0)
        self._slide(self.value + change)
        return bool(change)

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        track = self._track()
        done, _ = track.cut_left(track.width * self.value / max(1, self.most))
        canvas.box(track, theme.LINE, 3)
        canvas.box(done, palette.GOLD, 3)
        knob = 20 if touch is Touch.NONE else 24
        canvas.box(Rect.around((done.right, track.centre[1]), knob, knob), palette.CREAM, knob)

    def _track(self) -> Rect:
        return self.rect.middle(self.rect.width - 28, 6)

    def _slide(self, value: int) -> None:
        value = max(0, min(self.most, value))
        if value != self.value:
            self.on_slide(value)
