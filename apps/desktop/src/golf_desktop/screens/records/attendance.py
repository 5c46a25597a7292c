"""A month of dailies. Any day up to today opens its deal."""

from calendar import SUNDAY, Calendar
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from golf_art import palette
from golf_desktop.kit import theme
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.lettering import text_width
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Drawing, Label, Touch, Widget
from golf_desktop.parts.pages import Page
from golf_desktop.parts.tiles import marked
from golf_play import progress as records

# Each way of attending has its own sign, so none rests on colour. The keys are the catalogue's.
_STAMPS = {
    "records.on-time": ("flag", palette.GOLD),
    "records.late": ("clock", palette.MIST),
    "progress.begun": ("pause", palette.FOCUS),
}


@dataclass
class Day(Widget):
    day: date
    today: date
    kept: records.Day | None
    on_pick: Callable[[date], object]

    @property
    def stamp(self) -> str | None:
        if self.kept and self.kept.strokes is None:
            return "progress.begun"
        return f"records.{'late' if self.kept.late else 'on-time'}" if self.kept else None

    @property
    def name(self) -> str | None:
        return self.day.isoformat() if self.day <= self.today or self.stamp else None

    def on_click(self) -> None:
        self.on_pick(self.day)

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        icon, fill = _STAMPS.get(self.stamp or "", (None, palette.MOSS))
        ink, number = palette.INK if icon else palette.CREAM, self.rect
        if self.name is None:
            fill, ink = theme.WELL, palette.MIST.faded(0.6)
        canvas.box(self.rect, theme.mixed(fill, palette.WHITE, 0.2 * (touch is not Touch.NONE)), 9)
        if self.day == self.today:
            canvas.box(self.rect.inset(-1), palette.WHITE, 10, line=2.5)
        if icon and self.kept:
            top, below = self.rect.inset(4, 2).cut_top(19)
            number, sign = top.columns(2)
            size = min(34, below.width, below.height - 1)
            if self.kept.strokes is not None and self.kept.mark:
                marked(below.middle(size, size), self.kept.strokes, self.kept.mark).draw(
                    canvas, touch
                )
            canvas.icon(icon, sign.centre, 13, ink)
        canvas.text(str(self.day.day), number, 13 if icon else 15, ink, bold=True, align="centre")


class Attendance(Page):
    title = "records.attendance"

    def __init__(
        self,
        stage: Stage,
        progress: Callable[[], records.Progress],
        today: Callable[[], date],
        play: Callable[[date], object],
    ) -> None:
        super().__init__(stage)
        self._progress, self._today, self._play = progress, today, play
        self.month = today().replace(day=1)

    def layout(self, area: Rect) -> Iterator[Widget]:
        words = self.stage.words
        month = words("calendar.months").split()[self.month.month - 1]
        title = words("calendar.title", month=month, year=self.month.year)
        head, area = area.cut_top(40, 2)
        yield from self.pager(head, title, "records.earlier-month", "records.later-month")
        weekdays, area = area.cut_top(26)
        for cell, name in zip(
            weekdays.columns(7, 5), words("calendar.weekdays").split(), strict=True
        ):
            yield Label(cell, name, 13, palette.MIST, align="centre")
        advice, area = area.cut_bottom(20)
        legend, area = area.cut_bottom(24)
        foot, area = area.cut_bottom(26, 6)
        yield from self._days(area)
        streak, best = self._progress().records.streak, self._progress().best_streak
        yield Label(foot, words("records.streak", count=streak), 18, palette.GOLD, bold=True)
        yield Label(foot, words("progress.best-streak", count=best), 14, align="right")
        yield Drawing(legend, self._draw_legend, scenery=True)
        yield Label(advice, words("records.pick-day"), 13, palette.MIST, scenery=True)

    def can_turn(self, step: int) -> bool:
        last = max((self._today(), *(kept.day for kept in self._progress().days[-1:])))
        return self.month > date.min if step < 0 else self.month < last.replace(day=1)

    def turn(self, step: int) -> None:
        if self.can_turn(step):
            self.month = (self.month + timedelta(days=-1 if step < 0 else 31)).replace(day=1)

    def _days(self, area: Rect) -> Iterator[Day]:
        kept = {each.day: each for each in self._progress().days}
        weeks = Calendar(SUNDAY).monthdayscalendar(self.month.year, self.month.month)
        for row, week in zip(area.rows(len(weeks), 5), weeks, strict=True):
            for cell, number in zip(row.columns(7, 5), week, strict=True):
                if number:
                    day = self.month.replace(day=number)
                    yield Day(cell, day, self._today(), kept.get(day), self._play)

    def _draw_legend(self, canvas: Canvas, row: Rect) -> None:
        for stamp, (icon, colour) in _STAMPS.items():
            meaning = self.stage.words(stamp)
            sign, row = row.cut_left(18, 4)
            label, row = row.cut_left(text_width(meaning, 13) + 4, 14)
            canvas.icon(icon, sign.centre, 17, colour)
            canvas.text(meaning, label, 13, palette.MIST)
