"""A commentary's graph: mistakes lie on its line, and luck in a lane below. It also scrubs."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from math import dist

from golf_art import palette
from golf_desktop.kit import theme
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.rect import Point, Rect
from golf_desktop.kit.widgets import Touch, Widget
from golf_desktop.parts.marks import signed
from golf_desktop.screens.replay.signs import draw_sign
from golf_play.replay import Commentary, Mark

_NEAR = 11  # a press this close to a sign means that sign
_DASH = 7


@dataclass
class Graph(Widget):
    """It scrubs while `commentary` is still being worked out."""

    label: str
    commentary: Commentary | None
    step: int
    last_step: int
    on_seek: Callable[[int], object]

    @property
    def name(self) -> str:
        return self.label

    def on_point(self, point: Point) -> None:
        near = (mark.step for mark in self._marks if dist(self.place_of(mark), point) < _NEAR)
        across = round((point[0] - self._plot.x) / self._plot.width * self.last_step)
        self.on_seek(next(near, across))

    def place_of(self, mark: Mark) -> Point:
        x, y = self._point(mark.step)
        return (x, self._plot.bottom + 11) if mark.sign.is_luck else (x, y)

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        plot, (x, y) = self._plot, self._point(self.step)
        canvas.box(self.rect, palette.BLACK.faded(0.25), 10)
        if self.commentary:
            self._draw_axis(canvas, self.commentary)
            self._draw_curve(canvas, self.commentary)
            canvas.box(Rect(x - 1, plot.y, 2, plot.height), palette.CREAM.faded(0.45))
        knob = 10 if touch is Touch.NONE else 14
        canvas.box(Rect.around((x, y), knob, knob), palette.CREAM, knob)
        for mark in self._marks:
            draw_sign(canvas, mark.sign, self.place_of(mark))

    @property
    def _marks(self) -> tuple[Mark, ...]:
        return self.commentary.marks if self.commentary else ()

    @property
    def _plot(self) -> Rect:
        lane = 11 * any(mark.sign.is_luck for mark in self._marks)
        return self.rect.inset(14, 11).cut_left(18)[1].cut_bottom(lane)[1]

    def _point(self, step: int) -> Point:
        x = self._plot.x + self._plot.width * step / max(1, self.last_step)
        if self.commentary is None:
            return x, self._plot.bottom
        return x, self._y(self.commentary, self.commentary.moments[step].value)

    def _y(self, commentary: Commentary, value: float) -> float:
        low, high = commentary.axis[0], commentary.axis[-1]
        return self._plot.bottom - self._plot.height * (value - low) / (high - low)

    def _draw_axis(self, canvas: Canvas, commentary: Commentary) -> None:
        axis = commentary.axis
        for value in axis if self._plot.height > 11 * len(axis) else (axis[0], axis[-1]):
            y = self._y(commentary, value)
            canvas.box(Rect(self._plot.x, y, self._plot.width, 1), theme.LINE)
            label = Rect(self.rect.x, y - 7, 24, 14)
            canvas.text(signed(value, plus=""), label, 10, palette.MIST, align="right")

    def _draw_curve(self, canvas: Canvas, commentary: Commentary) -> None:
        points = map(self._point, range(self.last_step + 1))
        for step, (start, end) in enumerate(pairwise(points)):
            if step in commentary.stops:
                canvas.line(start, end, palette.CORAL, 3.5)
            elif commentary.moments[step].error:
                _draw_dashes(canvas, start, end)
            else:
                canvas.line(start, end, palette.GOLD, 2)


def _draw_dashes(canvas: Canvas, start: Point, end: Point) -> None:
    count = max(1, round(dist(start, end) / _DASH))

    def at(dashes: float) -> Point:
        share = dashes / count
        return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share

    for dash in range(count):
        canvas.line(at(dash + 0.2), at(dash + 0.8), palette.GOLD, 2)
