"""What stands beside a replay's table: the graph, the verdict on a move, and the controls."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from golf_art import palette
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.lettering import paragraph_height, text_width
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.widgets import Button, Drawing, Label, Widget
from golf_desktop.screens.replay.graph import Graph, draw_mark
from golf_desktop.screens.scorecard import signed

if TYPE_CHECKING:
    from golf_desktop.screens.replay import ReplayScreen


def heading(screen: "ReplayScreen", row: Rect) -> Iterator[Widget]:
    """The way back, what is being watched, and in a round the way from hole to hole."""
    words, playback, course = screen.words, screen.playback, screen.course
    back, row = row.cut_left(row.height, 10)
    yield Button(back, words("action.back"), screen.app.back, icon="back", style="round")
    title = words.course(course)
    if course.hole_count > 1:
        title = words("table.hole-of", number=playback.index + 1, count=course.hole_count)
        arrows, row = row.cut_right(2 * row.height + 4, 4)
        turns = ("playback.earlier-hole", "first", -1), ("action.next-hole", "last", 1)
        for rect, (tip, icon, step) in zip(arrows.columns(2, 4), turns, strict=True):
            index = playback.index + step
            turn, there = partial(playback.open_hole, index), playback.has_hole(index)
            yield Button(rect, words(tip), turn, icon=icon, style="round", enabled=there)
    score, strokes = words("score.unfinished"), playback.hole.position.strokes
    if playback.hole.finished:
        score = f"{words.result(strokes, course.rule)} · {words('score.strokes', count=strokes)}"
    above, below = row.cut_top(23)
    yield Label(above, title, 17, bold=True)
    yield Label(below, score, 13, palette.MIST)


def analysis(screen: "ReplayScreen", area: Rect) -> Iterator[Widget]:
    words, playback, review = screen.words, screen.playback, screen.review
    title, area = area.cut_top(24, 2)
    yield Label(title.cut_right(44)[1], words("review.graph"), 14, bold=True)
    if review:
        best = signed(review.best[playback.step], plus="")
        yield Label(title, best, 20, palette.GOLD, bold=True, align="right")
    hindsight = words("review.hindsight")
    caveat, area = area.cut_bottom(paragraph_height(hindsight, area.width, 12))
    verdict, area = area.cut_bottom(42 if screen.portrait else 88, 4)
    legend, area = area.cut_bottom(22, 2)
    yield Graph(
        area, words("review.graph"), review, playback.step, playback.last_step, playback.seek
    )
    count = words("watch.move-of", number=playback.step, count=playback.last_step)
    yield Label(legend, count, 12, palette.MIST, align="right")
    yield Drawing(legend, partial(_draw_legend, screen))
    yield Label(verdict, screen.verdict, 14 if screen.portrait else 15, wrap=True)
    yield Label(caveat, hindsight, 12, palette.MIST, wrap=True)


def transport(screen: "ReplayScreen", row: Rect) -> Iterator[Widget]:
    words, playback = screen.words, screen.playback
    speed, row = row.cut_right(56, 6)
    back, row = row.cut_left(row.height, 6)
    forward, row = row.cut_right(row.height, 6)
    toggle = "pause" if playback.playing else "play"
    yield _stepper(screen, back, "step-back", -1)
    yield Button(row, words(f"action.{toggle}"), playback.toggle, icon=toggle, style="primary")
    yield _stepper(screen, forward, "step-forward", 1)
    yield Button(speed, f"{playback.speed:g}×", playback.next_speed, size=15)


def study(screen: "ReplayScreen", area: Rect) -> Iterator[Widget]:
    words, unfinished = screen.words, not screen.playback.now.finished
    first, second = area.columns(2, 6) if screen.portrait else area.rows(2, 6)
    label, any_costly = words("playback.next-costly"), bool(screen.costly_steps)
    yield Button(first, label, screen.seek_costly, icon="review", enabled=any_costly, size=15)
    label = words("action.try-from-here")
    yield Button(second, label, screen.try_from_here, icon="flag", enabled=unfinished, size=15)


def _stepper(screen: "ReplayScreen", rect: Rect, icon: str, steps: int) -> Button:
    seek = partial(screen.playback.seek, screen.playback.step + steps)
    return Button(rect, screen.words(f"action.{icon}"), seek, icon=icon, style="round")


def _draw_legend(screen: "ReplayScreen", canvas: Canvas, row: Rect) -> None:
    if screen.review is None:
        return
    if not screen.costly_steps:
        canvas.text(screen.words("review.flawless"), row.cut_right(96)[1], 12, palette.GOLD)
        return
    marks = {"playback.costly": False, "review.lost-clear-mark": True}
    for name, lost_clear in marks.items():
        if not lost_clear or screen.review.lost_clear_at:
            meaning = screen.words(name)
            sign, row = row.cut_left(18 if lost_clear else 10, 3)
            label, row = row.cut_left(text_width(meaning, 12) + 4, 6)
            draw_mark(canvas, sign.centre, lost_clear=lost_clear)
            canvas.text(meaning, label, 12, palette.MIST)
