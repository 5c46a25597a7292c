"""The fewest strokes still possible after each move. It is the scrubber too."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from golf_art import palette
from golf_desktop.kit import theme
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.rect import Point, Rect
from golf_desktop.kit.widgets import Touch, Widget
from golf_solver import Review

_LEAST_SPAN = 4  # strokes, so that one lost stroke does not look like a cliff
_LABEL_WIDTH = 26


@dataclass
class Graph(Widget):
    """It scrubs while `review` is still being worked out."""

    label: str
    review: Review | None
    step: int
    last_step: int
    on_seek: Callable[[int], object]

    @property
    def name(self) -> str:
        return self.label

    def on_point(self, point: Point) -> None:
        self.on_seek(round((point[0] - self._plot.x) / self._plot.width * self.last_step))

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        x, rail = self._x(self.step), self.rect.bottom - 12
        track = Rect(self._plot.x, rail - 2, self._plot.width, 4)
        canvas.box(self.rect, theme.WELL, 12)
        canvas.box(track, theme.LINE, 2)
        canvas.box(track._replace(width=x - track.x), palette.GOLD, 2)
        canvas.box(
            Rect(x - 1, self.rect.y + 6, 2, rail - self.rect.y - 6), palette.CREAM.faded(0.5)
        )
        if self.review:
            self._draw_curve(canvas, self.review)
        knob = 14 if touch is Touch.NONE else 18
        canvas.box(Rect.around((x, rail), knob, knob), palette.CREAM, knob)

    @property
    def _plot(self) -> Rect:
        """Above it is room for a label, and below it for the rail."""
        return self.rect.inset(18, 27).moved(0, -3)

    def _x(self, step: int) -> float:
        return self._plot.x + self._plot.width * step / max(1, self.last_step)

    def _draw_curve(self, canvas: Canvas, review: Review) -> None:
        # A mistake only ever adds strokes, so the line only climbs.
        plot, low = self._plot, review.best[0]
        span = max(_LEAST_SPAN, review.best[-1] - low)
        points = [
            (self._x(step), plot.bottom - plot.height * (best - low) / span)
            for step, best in enumerate(review.best)
        ]
        for cost, (start, end) in zip(review.costs, pairwise(points), strict=True):
            canvas.line(start, end, palette.CORAL if cost else palette.GOLD, 2.5)
        label = Rect(0, 0, 0, 0)
        for step, cost in enumerate(review.costs):
            if cost:
                x, y = points[step]
                draw_mark(canvas, (x, y), lost_clear=step + 1 == review.lost_clear_at)
                beside = Rect(max(self.rect.x, x - _LABEL_WIDTH - 3), y - 23, _LABEL_WIDTH, 14)
                if not beside.overlaps(label):
                    label = beside
                    canvas.text(f"+{cost}", label, 12, palette.CORAL, bold=True, align="right")


def draw_mark(canvas: Canvas, at: Point, *, lost_clear: bool) -> None:
    """A dot for a costly move; a larger, crossed one for the move that lost the clear."""
    size = 18 if lost_clear else 10
    canvas.box(Rect.around(at, size, size), palette.FLAG if lost_clear else palette.CORAL, size)
    if lost_clear:
        canvas.icon("close", at, 15, palette.WHITE)
