"""Draws a result's report: all of the result screen but its buttons."""

from collections.abc import Callable, Iterator

from golf_art import palette
from golf_core import State, read_code, scorecard
from golf_desktop.kit import theme
from golf_desktop.kit.lettering import text_width
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.widgets import Drawing, Label, Panel, Widget
from golf_desktop.parts.scorecard import draw_scorecard, hole_cells, scorecard_height
from golf_desktop.parts.tiles import figure, marked, tiles
from golf_play.caddie import Summary, spoken
from golf_play.report import Report
from golf_play.scores import Score
from golf_play.wording import dotted
from golf_text import Words

_NAME, _BADGES, _FIGURES, _SIDES, _NOTE, _GAP = 62, 24, 52, 92, 19, 8
_SOON = "…"


class ResultSheet:
    """`best` and `summary` are filled in as the solver and the caddie answer."""

    def __init__(self, state: State, report: Report, review: Callable[[int], object]) -> None:
        self._state, self._review = state, review
        self._is_round = state.course.hole_count > 1
        self.best: int | None = None
        self.summary: Summary | None = None
        self.show(report)

    def show(self, report: Report) -> None:
        self.report, friend = report, report.comparison
        self._theirs = scorecard(read_code(friend.code).state) if friend else None

    def height(self, *, portrait: bool) -> float:
        figures = (_FIGURES + _GAP) * (2 if portrait else 1)
        lower = self._lower_height + _GAP * bool(self._lower_height)
        return _NAME + _BADGES + 2 * _GAP + figures + lower + _NOTE * len(self._notes) - _GAP

    def layout(self, words: Words, rect: Rect, *, portrait: bool) -> Iterator[Widget]:
        name, rect = rect.cut_top(_NAME, _GAP)
        badges, rect = rect.cut_top(_BADGES, _GAP)
        yield from _name(name, self.report.score)
        yield from self._badges(badges)
        own, caddies = self._figures(words)
        if portrait:
            upper, rect = rect.cut_top(_FIGURES, _GAP)
            lower, rect = rect.cut_top(_FIGURES, _GAP)
        else:
            row, rect = rect.cut_top(_FIGURES, _GAP)
            upper, lower = row.cut_left(row.width * 0.55, 16)
        yield from tiles(upper, own)
        yield from tiles(lower, caddies, palette.FOCUS)
        if self._lower_height:
            lower, rect = rect.cut_top(self._lower_height, _GAP / 2)
            yield from (
                self._scorecard(words, lower) if self._is_round else self._sides(words, lower)
            )
        for note in self._notes:
            line, rect = rect.cut_top(_NOTE)
            yield Label(line, note, 14, palette.MIST, align="centre")

    @property
    def _lower_height(self) -> float:
        if self._is_round:
            return scorecard_height(2 if self._theirs else 1)
        return _SIDES if self._theirs else 0

    @property
    def _notes(self) -> list[str]:
        report, friend = self.report, self.report.comparison
        notes = (
            dotted(friend.verdict, friend.totals) if friend and not self._state.finished else "",
            report.best.text if report.best else "",
            dotted(report.first.text if report.first else "", report.next_daily),
        )
        return [note for note in notes if note]

    def _badges(self, rect: Rect) -> Iterator[Widget]:
        badges = {badge.text: badge.proud for badge in self.report.badges}
        friend = self.report.comparison
        if friend and friend.lead is not None and self._state.finished:
            badges[friend.verdict] = friend.lead > 0
        widths = [text_width(text, 13, True) + 26 for text in badges]
        rest = rect.middle(sum(widths) + 6 * (len(widths) - 1), rect.height)
        squeeze = min(1, (rest.width - 6 * (len(widths) - 1)) / (sum(widths) or 1))
        for (text, proud), width in zip(badges.items(), widths, strict=True):
            cell, rest = rest.cut_left(width * squeeze, 6)
            yield Panel(cell, palette.GOLD if proud else theme.LINE)
            ink = palette.INK if proud else palette.CREAM
            yield Label(cell.inset(5, 0), text, 13, ink, bold=True, align="centre")

    def _figures(self, words: Words) -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
        own = [(str(each.value), each.label) for each in self.report.score.figures]
        own.append(
            (_SOON if self.best is None else figure(self.best), words("figure.best-possible"))
        )
        if self.summary:
            return own, [(each.value, spoken(words, each.label)) for each in self.summary.figures]
        return own, [
            (_SOON, words(f"caddie.figure.{key}")) for key in ("choices", "luck", "caddie")
        ]

    def _scorecard(self, words: Words, rect: Rect) -> Iterator[Widget]:
        own, friend = scorecard(self._state), self.report.comparison
        cards = {words("scorecard.strokes"): own}
        if friend and self._theirs:
            # The space keeps the rows apart even if a friend is called "You".
            cards = {words("figure.you"): own, f"{friend.name} ": self._theirs}
        yield Drawing(rect, lambda canvas, rect: draw_scorecard(words, cards, canvas, rect))
        yield from hole_cells(words, own, rect, self._review)

    def _sides(self, words: Words, rect: Rect) -> Iterator[Widget]:
        if friend := self.report.comparison:
            mine, theirs = rect.columns(2, 8)
            yield from _side(mine, words("figure.you"), self.report.score)
            yield from _side(theirs, friend.name, friend.score)


def _name(rect: Rect, score: Score) -> Iterator[Widget]:
    width = max(text_width(score.headline, 34, True), text_width(score.about, 16)) + 6
    mark, text = rect.middle(_NAME + 16 + width, _NAME).cut_left(_NAME, 16)
    upper, lower = text.cut_top(41)
    yield marked(mark, score.strokes or 0, score.mark)
    yield Label(
        upper, score.headline, 34, palette.GOLD if score.under_par else palette.CREAM, bold=True
    )
    yield Label(lower, score.about, 16)


def _side(rect: Rect, who: str, score: Score) -> Iterator[Widget]:
    rows = rect.inset(8, 6).rows(4)
    help_taken = dotted(*(f"{each.label} {each.value}" for each in score.figures[1:] if each.value))
    yield Panel(rect, palette.CREAM, 10)
    yield Label(rows[0], who, 13, palette.SLATE, bold=True, align="centre")
    yield Label(rows[1], score.headline, 20, palette.INK, bold=True, align="centre")
    yield Label(rows[2], score.about, 14, palette.INK, align="centre")
    yield Label(rows[3], help_taken, 13, palette.SLATE, align="centre")
