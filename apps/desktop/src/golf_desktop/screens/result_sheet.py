"""What the result screen has to say, apart from its buttons."""

from collections.abc import Iterator
from functools import partial

from golf_art import palette
from golf_core import Mark, RuleRecord, State, is_new_record, result_of, scorecard
from golf_desktop.kit import theme
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.lettering import text_width
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.widgets import Drawing, Label, Panel, Widget
from golf_desktop.parts.scorecard import draw_mark, draw_scorecard, scorecard_height, signed
from golf_text import Words
from golf_text.share import summary

_NAME, _BADGES, _FIGURES, _COMPARISON, _GAP = 72, 26, 58, 124, 10


class ResultSheet:
    """`earlier` is the player's record under this rule as the hole began."""

    def __init__(self, state: State, friend: State | None, earlier: RuleRecord) -> None:
        self._state, self._friend, self._earlier = state, friend, earlier
        self._is_round = state.course.hole_count > 1
        self._ends_round = self._is_round and state.finished
        self.holes = state.holes if self._ends_round else (state.hole,)  # what the figures cover
        self._best: int | None = None

    @property
    def height(self) -> float:
        return _NAME + _BADGES + _FIGURES + self._lower_height + 3 * _GAP

    def know_best(self, strokes: int) -> None:
        self._best = strokes

    def heading(self, words: Words, rect: Rect, *, on_air: bool) -> Label:
        state, course = self._state, self._state.course
        name = words(f"mode.{course.mode}") if on_air else words.course(course)
        if self._is_round and not self._ends_round:
            name = words("table.hole-of", number=len(state.holes), count=course.hole_count)
        return Label(
            rect, f"{name} · {words(f'rule.{course.rule}')}", 15, palette.MIST, align="centre"
        )

    def layout(self, words: Words, rect: Rect) -> Iterator[Widget]:
        name, rect = rect.cut_top(_NAME, _GAP / 2)
        badges, rect = rect.cut_top(_BADGES, _GAP * 1.5)
        figures, rect = rect.cut_top(_FIGURES, _GAP)
        lower = rect._replace(height=self._lower_height)
        yield Drawing(name, partial(self._draw_name, words))
        yield from self._badges(words, badges)
        yield from self._figures(words, figures)
        if self._is_round:
            cards = {
                words("figure.you" if self._friend else "scorecard.strokes"): scorecard(self._state)
            }
            if self._friend:
                cards[words("figure.friend")] = scorecard(self._friend)
            yield Drawing(lower, partial(draw_scorecard, words, cards))
        elif self._friend:
            you, friend = lower.columns(2, 8)
            yield from _side(words, you, words("figure.you"), self._state)
            yield from _side(words, friend, words("figure.friend"), self._friend)

    @property
    def _lower_height(self) -> float:
        if self._is_round:
            return scorecard_height(2 if self._friend else 1)
        return _COMPARISON if self._friend else -_GAP

    def _draw_name(self, words: Words, canvas: Canvas, rect: Rect) -> None:
        rule = self._state.course.rule
        strokes, par = sum(hole.position.strokes for hole in self.holes), rule.par * len(self.holes)
        name, aside = words.result(strokes, rule), words.to_par(strokes - par)
        if self._ends_round:
            name, aside = aside.capitalize(), words("score.par", count=par)
        line = f"{words('score.strokes', count=strokes)} · {aside}".replace("-", "−")
        width = max(text_width(name, 38, True), text_width(line, 16)) + 6
        mark, text = rect.middle(_NAME + 16 + width, _NAME).cut_left(_NAME, 16)
        canvas.box(mark, palette.CREAM, 16)
        draw_mark(
            canvas,
            mark.centre,
            58,
            strokes,
            Mark.NONE if self._ends_round else result_of(strokes, rule).mark,
        )
        upper, lower = text.cut_top(48)
        canvas.text(name, upper, 38, palette.GOLD if strokes < par else palette.CREAM, bold=True)
        canvas.text(line, lower, 16)

    def _badges(self, words: Words, rect: Rect) -> Iterator[Widget]:
        badges = dict(self._remarks(words))
        widths = [text_width(text, 13, True) + 26 for text in badges]
        rest = rect.middle(sum(widths) + 6 * (len(widths) - 1), rect.height)
        squeeze = min(1, rect.width / (sum(widths) + 6 * len(widths) or 1))
        for (text, proud), width in zip(badges.items(), widths, strict=True):
            cell, rest = rest.cut_left(width * squeeze, 6)
            yield Panel(cell, palette.GOLD if proud else theme.LINE)
            ink = palette.INK if proud else palette.CREAM
            yield Label(cell.inset(5, 0), text, 13, ink, bold=True, align="centre")

    def _remarks(self, words: Words) -> Iterator[tuple[str, bool]]:
        """Each with whether it is something to be proud of."""
        state, card = self._state, scorecard(self._state)
        if self._ends_round:
            last = words.result(state.position.strokes, card.rule)
            yield f"{words('table.hole', number=len(self.holes))} · {last}", False
        elif self._is_round:
            total = words("score.strokes", count=card.strokes)
            yield f"{words('scorecard.total')} {total} · {words.to_par(card.to_par)}", False
        if self._is_record():
            yield words("figure.new-record"), True
        if state.start.practice or state.unaided:
            yield words("score.unaided" if state.unaided else "score.practice"), False
        if self._friend and self._friend.finished and state.finished:
            lead = scorecard(self._friend).strokes - card.strokes
            verdict = "won" if lead > 0 else "lost" if lead else "tied"
            yield words(f"figure.{verdict}", count=abs(lead)), lead > 0

    def _is_record(self) -> bool:
        state, strokes = self._state, [hole.position.strokes for hole in self._state.holes]
        return not state.start.practice and is_new_record(strokes, state.course.rule, self._earlier)

    def _figures(self, words: Words, rect: Rect) -> Iterator[Widget]:
        figures = {
            "longest-run": str(max(hole.longest_run for hole in self.holes)),
            "undos": str(sum(hole.undos for hole in self.holes)),
            "hints": str(sum(hole.hints for hole in self.holes)),
            "best-possible": "…" if self._best is None else signed(self._best, ""),
        }
        for cell, name in zip(rect.columns(len(figures), 6), figures, strict=True):
            value, label = cell.inset(3, 5).cut_top(29)
            yield Panel(cell, theme.WELL, 10)
            yield Label(value, figures[name], 22, bold=True, align="centre")
            yield Label(label, words(f"figure.{name}"), 12.5, palette.MIST, align="centre")


def _side(words: Words, rect: Rect, who: str, state: State) -> Iterator[Widget]:
    score, *aids = summary(state, words)
    name, _, strokes = score.partition(" · ")
    rows = rect.inset(8, 10).rows(4)
    yield Panel(rect, palette.CREAM, 10)
    yield Label(rows[0], who, 13, palette.SLATE, bold=True, align="centre")
    yield Label(rows[1], name, 22, palette.INK, bold=True, align="centre")
    yield Label(rows[2], strokes, 14, palette.INK, align="centre")
    yield Label(rows[3], "".join(aids), 13, palette.SLATE, align="centre")
