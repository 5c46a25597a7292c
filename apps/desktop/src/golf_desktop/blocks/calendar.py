"""A month of dailies."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from golf_art import palette
from golf_desktop.blocks.page import Page
from golf_desktop.kit import theme
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.lettering import text_width
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.scroller import Strip
from golf_desktop.kit.widgets import Drawing, Label, Touch, Widget
from golf_desktop.parts.marks import marked
from golf_play.views import Calendar, Day, Does
from golf_text import Words

# Each way of attending has its own sign, so none rests on colour.
_STAMPS = {
    "done": ("flag", palette.GOLD, "records.on-time"),
    "late": ("clock", palette.MIST, "records.late"),
    "begun": ("pause", palette.FOCUS, "progress.begun"),
}
_BETWEEN = 5


def calendar(block: Calendar, page: Page) -> Iterator[Strip]:
    def month(row: Rect) -> Iterator[Widget]:
        left, row = row.cut_left(row.height)
        right, row = row.cut_right(row.height)
        yield Label(row, block.title, 18, bold=True, align="centre")
        for rect, action in ((left, block.earlier), (right, block.later)):
            if action:
                yield page.round_button(rect, action)

    def weekdays(row: Rect) -> Iterator[Widget]:
        for cell, name in zip(row.columns(7, _BETWEEN), block.weekdays, strict=True):
            yield Label(cell, name, 13, palette.MIST, align="centre")

    def week(days: Sequence[Day | None], row: Rect) -> Iterator[Widget]:
        for cell, day in zip(row.columns(7, _BETWEEN), days, strict=False):
            if day:
                yield _Leaf(cell, day, day.day == block.today, page.perform)

    yield Strip(36, month)
    yield Strip(20, weekdays, gap=0)
    days = [*[None] * block.blanks, *block.days]
    for first in range(0, len(days), 7):
        yield Strip(33, partial(week, days[first : first + 7]), _BETWEEN, stretch=24)
    legend = partial(_draw_legend, page.words)
    yield Strip(18, lambda rect: [Drawing(rect, legend, scenery=True)], gap=6)


@dataclass
class _Leaf(Widget):
    day: Day
    is_today: bool
    perform: Callable[[Does], object]

    @property
    def name(self) -> str | None:
        return self.day.label if self.day.does else None

    def on_click(self) -> None:
        if self.day.does:
            self.perform(self.day.does)

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        icon, fill, _ = _STAMPS.get(self.day.state, (None, palette.MOSS, ""))
        ink, number = palette.INK if icon else palette.CREAM, self.rect
        if self.name is None:
            fill, ink = theme.WELL, palette.MIST.faded(0.6)
        canvas.box(self.rect, theme.mixed(fill, palette.WHITE, 0.2 * (touch is not Touch.NONE)), 9)
        if self.is_today:
            canvas.box(self.rect.inset(-1), palette.WHITE, 10, line=2.5)
        if icon:
            number, sign, score = self._parts()
            canvas.icon(icon, sign.centre, 13, ink)
            if self.day.score:
                size = min(34, score.width, score.height)
                marked(score.middle(size, size), self.day.score).draw(canvas, touch)
        text, size = str(self.day.day.day), 13 if icon else 15
        canvas.text(text, number, size, ink, bold=True, align="centre")

    def _parts(self) -> tuple[Rect, Rect, Rect]:
        """For the date, the sign and the score. In a flat leaf the score is beside the others."""
        inside = self.rect.inset(4, 3)
        if self.rect.width > 1.4 * self.rect.height:
            score, head = inside.cut_right(inside.width * 0.48)
        else:
            head, score = inside.cut_top(17)
        number, sign = head.columns(2)
        return number, sign, score


def _draw_legend(words: Words, canvas: Canvas, row: Rect) -> None:
    for icon, colour, key in _STAMPS.values():
        sign, row = row.cut_left(18, 4)
        label, row = row.cut_left(text_width(words(key), 13) + 4, 14)
        canvas.icon(icon, sign.centre, 17, colour)
        canvas.text(words(key), label, 13, palette.MIST)
