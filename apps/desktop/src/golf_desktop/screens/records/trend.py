"""How the player is getting on: the handicap, recent holes against par, and unaided figures."""

from collections.abc import Callable, Iterator
from functools import partial

from golf_art import palette
from golf_core import Rule
from golf_desktop.kit import theme
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Drawing, Label, Panel, Widget
from golf_desktop.parts.pages import Page
from golf_desktop.parts.scorecard import signed
from golf_desktop.parts.tiles import figure, tiles
from golf_play.caddie import spoken
from golf_play.progress import RECENT_HOLES, Progress, RuleProgress
from golf_play.wording import dotted


class Trend(Page):
    title = "progress.title"

    def __init__(
        self, stage: Stage, progress: Callable[[], Progress], rule: Callable[[], Rule]
    ) -> None:
        super().__init__(stage)
        self._progress, self._rule = progress, rule

    def layout(self, area: Rect) -> Iterator[Widget]:
        words, figures = self.stage.words, self._progress().rules[self._rule()]
        rule, unaided = words(f"rule.{self._rule()}"), figures.unaided
        handicap, area = area.cut_top(104, 6)
        yield from self._handicap(handicap)
        row, area = area.cut_bottom(58)
        heading, area = area.cut_bottom(30, 4)
        yield Label(heading, dotted(words("score.unaided"), rule), bold=True)
        values = (unaided.played, unaided.cleared, unaided.best, unaided.average)
        labels = ("records.played", "records.cleared", "records.best", "progress.average")
        yield from tiles(row, list(zip(map(figure, values), map(words, labels), strict=True)))
        heading, area = area.cut_top(30)
        yield Label(heading, dotted(words("progress.recent"), rule), bold=True)
        yield Panel(area, theme.WELL, 12)
        if figures.recent:
            yield Drawing(area.inset(10, 16), partial(_draw_recent, figures), scenery=True)
        else:
            yield self.nothing_yet(area, "records.empty")

    def _handicap(self, rect: Rect) -> Iterator[Widget]:
        words, progress = self.stage.words, self._progress()
        number, text = rect.inset(12, 10).cut_left(84, 12)
        value, label = number.middle(number.width, 60).cut_top(40)
        says = spoken(words, *progress.handicap.says)
        if progress.unrated and progress.handicap.strokes is None:
            says = words("caddie.working")
        yield Panel(rect, theme.WELL, 12)
        yield Label(value, progress.handicap.value, 34, palette.GOLD, bold=True, align="centre")
        yield Label(label, words("caddie.handicap.title"), 13, palette.MIST, align="centre")
        yield Label(text, says, 14, wrap=True)


def _draw_recent(figures: RuleProgress, canvas: Canvas, rect: Rect) -> None:
    """A bar for each hole, up from par for a better score, as on every graph of progress."""
    to_par = [strokes - figures.par for strokes in figures.recent]
    best, worst = min(-2, *to_par), max(2, *to_par)
    axis, plot = rect.cut_left(28, 6)

    def height(value: int) -> float:
        return plot.y + plot.height * (value - best) / (worst - best)

    for value in (best, 0, worst):
        line = Rect(plot.x, height(value), plot.width, 1)
        canvas.box(line, palette.MIST if value == 0 else theme.LINE)
        label = Rect(axis.x, line.y - 8, axis.width, 16)
        canvas.text(signed(value), label, 12, palette.MIST, align="right")
    columns = plot.columns(max(len(to_par), RECENT_HOLES // 2), 3)
    for column, value in zip(columns, to_par, strict=False):
        top, bottom = sorted((height(0), height(value)))
        colour = palette.GOLD if value < 0 else palette.CORAL if value else palette.CREAM
        canvas.box(Rect(column.x, top - 1, column.width, bottom - top + 3), colour, 2)
