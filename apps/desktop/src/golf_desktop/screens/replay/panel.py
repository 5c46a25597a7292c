"""What stands beside a replay's table: the graph, the verdict on a move, and the controls."""

from collections.abc import Callable, Iterator
from functools import partial

from golf_art import palette
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.lettering import paragraph_height, text_width
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.widgets import Button, Drawing, Label, Widget
from golf_desktop.parts.scorecard import signed
from golf_desktop.screens.replay.graph import Graph, draw_mark
from golf_desktop.screens.replay.study import Study
from golf_play.replay import Playback
from golf_text import Words


def heading(words: Words, study: Study, row: Rect, leave: Callable[[], None]) -> Iterator[Widget]:
    """The way back, what is being watched, and in a round the way from hole to hole."""
    playback, course = study.playback, study.course
    back, row = row.cut_left(row.height, 10)
    yield Button(back, words("action.back"), leave, icon="back", style="round")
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


def analysis(words: Words, study: Study, area: Rect, *, portrait: bool) -> Iterator[Widget]:
    playback, review = study.playback, study.review
    title, area = area.cut_top(24, 2)
    yield Label(title.cut_right(44)[1], words("review.graph"), 14, bold=True)
    if review:
        best = signed(review.best[playback.step], plus="")
        yield Label(title, best, 20, palette.GOLD, bold=True, align="right")
    hindsight = words("review.hindsight")
    caveat, area = area.cut_bottom(paragraph_height(hindsight, area.width, 12))
    verdict, area = area.cut_bottom(42 if portrait else 88, 4)
    legend, area = area.cut_bottom(22, 2)
    yield Graph(
        area, words("review.graph"), review, playback.step, playback.last_step, playback.seek
    )
    count = words("watch.move-of", number=playback.step, count=playback.last_step)
    yield Label(legend, count, 12, palette.MIST, align="right")
    yield Drawing(legend, partial(_draw_legend, words, study))
    yield Label(verdict, study.verdict(words), 14 if portrait else 15, wrap=True)
    yield Label(caveat, hindsight, 12, palette.MIST, wrap=True, scenery=True)


def transport(words: Words, playback: Playback, row: Rect) -> Iterator[Widget]:
    speed, row = row.cut_right(56, 6)
    back, row = row.cut_left(row.height, 6)
    forward, row = row.cut_right(row.height, 6)
    toggle = "pause" if playback.playing else "play"
    yield _stepper(words, playback, back, "step-back", -1)
    yield Button(row, words(f"action.{toggle}"), playback.toggle, icon=toggle, style="primary")
    yield _stepper(words, playback, forward, "step-forward", 1)
    yield Button(speed, f"{playback.speed:g}×", playback.next_speed, size=15, cycles=True)


def practice(
    words: Words, study: Study, area: Rect, try_from_here: Callable[[], None]
) -> Iterator[Widget]:
    unfinished = not study.playback.now.finished
    first, second = area.columns(2, 6) if area.height < 60 else area.rows(2, 6)
    label, any_costly = words("playback.next-costly"), bool(study.costly_steps)
    yield Button(first, label, study.seek_costly, icon="review", enabled=any_costly, size=15)
    label = words("action.try-from-here")
    yield Button(second, label, try_from_here, icon="flag", enabled=unfinished, size=15)


def _stepper(words: Words, playback: Playback, rect: Rect, icon: str, steps: int) -> Button:
    seek = partial(playback.seek, playback.step + steps)
    return Button(rect, words(f"action.{icon}"), seek, icon=icon, style="round")


def _draw_legend(words: Words, study: Study, canvas: Canvas, row: Rect) -> None:
    if study.review is None:
        return
    if not study.costly_steps:
        canvas.text(words("review.flawless"), row.cut_right(96)[1], 12, palette.GOLD)
        return
    marks = {"playback.costly": False, "review.lost-clear-mark": True}
    for name, lost_clear in marks.items():
        if not lost_clear or study.review.lost_clear_at:
            meaning = words(name)
            sign, row = row.cut_left(18 if lost_clear else 10, 3)
            label, row = row.cut_left(text_width(meaning, 12) + 4, 6)
            draw_mark(canvas, sign.centre, lost_clear=lost_clear)
            canvas.text(meaning, label, 12, palette.MIST)
