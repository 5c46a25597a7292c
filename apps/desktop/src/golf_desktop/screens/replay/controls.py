"""The review's buttons: its heading, the two views, what can be done, and the transport."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from golf_art import palette
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Label, Widget, choice
from golf_desktop.screens.replay.consulting import Consulting
from golf_play.replay import Lens, Study, Whose
from golf_text import Words


def heading(stage: Stage, study: Study, row: Rect) -> Iterator[Widget]:
    """The way back, what is being watched, and in a round the way from hole to hole."""
    words, played, course = stage.words, study.played, study.state.course
    back, row = row.cut_left(row.height, 10)
    title, about = stage.course_name(course), _score(words, study)
    if course.hole_count > 1:
        title = words("table.hole-of", number=played.index + 1, count=course.hole_count)
    if study.on_detour:
        yield Button(back, words("action.close"), study.end_detour, icon="close", style="round")
        title, about = _detour(words, study), title
    else:
        yield Button(back, words("action.back"), stage.back, icon="back", style="round")
    if course.hole_count > 1 and not study.on_detour:
        arrows, row = row.cut_right(2 * row.height + 4, 4)
        turns = ("study.earlier-hole", "first", -1), ("action.next-hole", "last", 1)
        for rect, (tip, icon, step) in zip(arrows.columns(2, 4), turns, strict=True):
            index = played.index + step
            turn, there = partial(study.open_hole, index), played.has_hole(index)
            yield Button(rect, words(tip), turn, icon=icon, style="round", enabled=there)
    above, below = row.cut_top(23)
    yield Label(above, title, 17, bold=True, scenery=True)
    yield Label(below, about, 13, palette.MIST, scenery=True)


def lenses(words: Words, study: Study, row: Rect) -> Iterator[Widget]:
    names = {lens: words(f"caddie.view.{lens}") for lens in Lens}
    yield from choice(row, names, study.lens, study.choose_lens, size=14)


class Own(NamedTuple):
    """What the screen itself does."""

    try_from: Callable[[], None]
    toggle_account: Callable[[], None]
    adding_up: bool


def actions(
    words: Words, study: Study, consulting: Consulting, area: Rect, own: Own
) -> Iterator[Widget]:
    is_row, is_known = area.height < 60, study.commentary is not None
    cells = area.columns(4, 4) if is_row else [c for r in area.rows(2, 6) for c in r.columns(2, 6)]
    is_caddies = study.whose_line is Whose.CADDIE
    watch = "caddie.action.watch" if is_caddies else "caddie.action.watch-best"
    buttons = [
        ("caddie.action.retry", "restart", study.begin_retry, study.can_retry),
        ("action.try-from-here", "flag", own.try_from, study.can_try),
        (watch, "eye", consulting.watch, is_known or not is_caddies),
        ("study.account.title", "records", own.toggle_account, is_known),
    ]
    if consulting.failed and study.known(Lens.CADDIE) is None:
        buttons[0] = "study.ask-again", "restart", consulting.follow, True
    for cell, (key, icon, action, enabled) in zip(cells, buttons, strict=True):
        yield Button(
            cell,
            words(key),
            action,
            icon=icon,
            chosen=own.adding_up and action is own.toggle_account,
            enabled=enabled,
            size=11 if is_row else 13,
            stacked=is_row,
        )


def transport(words: Words, study: Study, row: Rect) -> Iterator[Widget]:
    playback, onward = study.playback, _onward(words, study)
    if study.retry:
        yield Button(row, onward, study.go_on, style="primary" if study.retry.answered else "plain")
        return
    buttons, row = row.cut_left(3 * row.height + 8, 4)
    speed, row = row.cut_left(48, 4)
    back, play, forward = buttons.columns(3, 4)
    toggle = "pause" if playback.playing else "play"
    for rect, name, action in (
        (back, "step-back", partial(playback.step_by, -1)),
        (play, toggle, playback.toggle),
        (forward, "step-forward", partial(playback.step_by, 1)),
    ):
        label, lit = words(f"action.{name}"), rect is play
        yield Button(rect, label, action, icon=name, style="round", chosen=lit, cycles=lit)
    yield Button(speed, f"{playback.speed:g}×", playback.next_speed, size=14, cycles=True)
    enabled = study.on_detour or study.has_stops
    yield Button(row, onward, study.go_on, style="primary", enabled=enabled, size=14)


def _onward(words: Words, study: Study) -> str:
    retry, commentary = study.retry, study.commentary
    if retry and not retry.answered:
        return words("caddie.action.show-answer")
    if study.on_detour and (not retry or retry.done):
        return words("study.back")
    if commentary and commentary.next_stop:
        return commentary.next_stop[words.language]
    return words("caddie.action.next-mistake")


def _detour(words: Words, study: Study) -> str:
    if study.retry:
        return words("study.retry.title", number=study.retry.number, count=study.retry.count)
    return study.commentary.headline[words.language] if study.commentary else ""


def _score(words: Words, study: Study) -> str:
    if not study.hole.finished:
        return words("score.unfinished")
    strokes, rule = study.hole.position.strokes, study.state.course.rule
    return f"{words.result(strokes, rule)} · {words('score.strokes', count=strokes)}"
