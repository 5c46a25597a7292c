"""One rule's figures, and the spread of its results."""

from collections.abc import Callable, Iterator

from golf_art import palette
from golf_core import Result, Rule, RuleRecord
from golf_desktop.kit import theme
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Label, Panel, Widget, choice
from golf_desktop.parts.pages import Page
from golf_desktop.parts.tiles import figure
from golf_play.progress import Progress

_BARS = {
    Result.HOLE_IN_ONE: palette.GOLD,
    **dict.fromkeys((Result.ALBATROSS, Result.EAGLE, Result.BIRDIE), palette.GREEN),
    Result.PAR: palette.MIST,
}


class Scores(Page):
    title = "records.scores"

    def __init__(self, stage: Stage, progress: Callable[[], Progress], rule: Rule) -> None:
        super().__init__(stage)
        self._progress, self.rule = progress, rule

    def layout(self, area: Rect) -> Iterator[Widget]:
        words, record = self.stage.words, self._progress().records.rules[self.rule]
        rules, area = area.cut_top(40, 12)
        names = {rule: words(f"rule.{rule}") for rule in Rule}
        yield from choice(rules, names, self.rule, self._choose, size=14)
        figures, area = area.cut_top(186, 6)
        yield from self._figures(figures, record)
        heading, area = area.cut_top(30)
        yield Label(heading, words("records.spread"), bold=True)
        yield Label(
            heading, words("score.par", count=self.rule.par), 14, palette.MIST, align="right"
        )
        yield from self._spread(area, record)

    def _choose(self, rule: Rule) -> None:
        self.rule = rule

    def _figures(self, area: Rect, record: RuleRecord) -> Iterator[Widget]:
        share = f"{record.cleared / record.played:.0%}" if record.played else ""
        progress = self._progress().rules[self.rule]
        figures = (
            ("records.best", record.best, ""),
            ("records.best-round", record.best_round, ""),
            ("progress.average", progress.average, ""),
            ("figure.longest-run", progress.longest_run or None, ""),
            ("records.played", record.played, ""),
            ("records.cleared", record.cleared, share),
        )
        tiles = [tile for row in area.rows(3, 6) for tile in row.columns(2, 6)]
        for tile, (name, number, aside) in zip(tiles, figures, strict=True):
            caption, value = tile.inset(14, 6).cut_top(20)
            yield Panel(tile, theme.WELL, 12)
            yield Label(caption, self.stage.words(name), 13, palette.MIST)
            yield Label(value, figure(number), 22, palette.GOLD, bold=True)
            yield Label(value, aside, 14, palette.MIST, align="right")

    def _spread(self, area: Rect, record: RuleRecord) -> Iterator[Widget]:
        most = max(1, *record.results.values())
        for row, result in zip(area.rows(len(Result)), Result, strict=True):
            count = record.results[result]
            ink = palette.CREAM if count else palette.MIST
            name, row = row.cut_left(104, 6)
            number, row = row.cut_right(52, 6)
            track = row.middle(row.width, 14)
            yield Label(name, self.stage.words(f"result.{result}"), 14, ink)
            yield Panel(track, theme.WELL, 7)
            if count:
                bar, _ = track.cut_left(max(14, track.width * count / most))
                yield Panel(bar, _BARS.get(result, palette.CORAL), 7)
            yield Label(number, str(count), 14, ink, bold=bool(count), align="right")
