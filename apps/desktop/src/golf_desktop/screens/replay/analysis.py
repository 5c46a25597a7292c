"""What the review says: the graph and its legend, the note on a position, and the account."""

from collections.abc import Iterator
from functools import partial

from golf_art import palette
from golf_art.colours import Colour
from golf_desktop.kit import theme
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.lettering import paragraph_height, text_width
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.widgets import Drawing, Label, Panel, Widget
from golf_desktop.screens.replay.consulting import Consulting
from golf_desktop.screens.replay.graph import Graph
from golf_desktop.screens.replay.signs import draw_sign
from golf_play.replay import Commentary, Lens, Retry, Sign, Study
from golf_text import Words

ACCOUNT_HEIGHT = 110
_RIGHT = Colour.of("#86f58c")


def graph_and_note(
    words: Words, study: Study, consulting: Consulting, area: Rect, portrait: bool
) -> Iterator[Widget]:
    if study.retry:
        yield from _retry_note(words, study.retry, area)
        return
    playback, commentary, moment = study.playback, study.commentary, study.moment
    title, area = area.cut_top(22, 1)
    name = words("caddie.graph" if study.lens is Lens.CADDIE else "review.graph")
    name = commentary.title[words.language] if commentary else name
    yield Label(title.cut_right(60)[1], name, 13, palette.MIST)
    figure = moment.figure[words.language] if moment else ""
    yield Label(title, figure, 17, palette.GOLD, bold=True, align="right")
    graph, note = area.cut_top(min(area.height - (92 if portrait else 150), 220))
    legend, note = note.cut_top(20, 2)
    yield Graph(graph, name, commentary, playback.step, playback.last_step, playback.seek)
    if commentary:
        yield Drawing(legend, partial(_draw_legend, words, commentary), scenery=True)
    else:
        yield from _waiting(words, study, consulting, graph)
    yield from _note(words, study, note._replace(height=min(note.height, 170)), portrait)


def account(words: Words, study: Study, strip: Rect) -> Iterator[Widget]:
    """How the strokes add up, and what this view knows."""
    if (commentary := study.commentary) is None:
        return
    entries, language = commentary.account, words.language
    strip = strip.middle(720, strip.height) if entries else strip.cut_bottom(48)[0].middle(720, 48)
    about, row = strip.inset(12, 6).cut_bottom(35)
    yield Panel(strip, radius=14)
    for cell, entry in zip(row.columns(len(entries), 6), entries, strict=True):
        value, name = cell.cut_top(25)
        ink = palette.GOLD if entry.total else palette.CREAM
        yield Label(value, entry.strokes, 19, ink, bold=True, align="centre", scenery=True)
        yield Label(name, entry.name[language], 11, ink, align="centre", wrap=True, scenery=True)
    text = commentary.about[language]
    yield Label(about, text, 11, palette.MIST, align="centre", wrap=True, scenery=True)


def _waiting(words: Words, study: Study, consulting: Consulting, graph: Rect) -> Iterator[Widget]:
    def sweep(canvas: Canvas, track: Rect) -> None:
        share = abs(consulting.waited % 2 - 1)
        canvas.box(track, theme.LINE, 3)
        canvas.box(
            track._replace(x=track.x + share * (track.width - 44), width=44), palette.GOLD, 3
        )

    is_caddies = study.lens is Lens.CADDIE
    key = "caddie.failed" if consulting.failed else "caddie.working"
    text, bar = graph.moved(0, -4).middle(graph.width - 20, 36).cut_top(24, 6)
    yield Label(text, words(key if is_caddies else "review.working"), 14, align="centre")
    if is_caddies and not consulting.failed:
        yield Drawing(bar.middle(150, 6), sweep)


def _note(words: Words, study: Study, box: Rect, portrait: bool) -> Iterator[Widget]:
    playback, commentary, moment = study.playback, study.commentary, study.moment
    number = playback.step + bool(moment and moment.sign)
    count = words("watch.move-of", number=number, count=playback.last_step)
    tint = palette.CORAL.faded(0.16) if moment and moment.sign else theme.WELL
    yield Panel(box, tint, 10)
    box = box.inset(10, 4 if portrait else 8)
    if portrait:  # It stands at the end of the legend's row.
        row = Rect(box.x, box.y - 26, box.width + 8, 20)
    else:
        row, box = box.cut_top(16, 2)
    yield Label(row, count, 11, palette.MIST, align="right" if portrait else "left", scenery=True)
    if not (commentary and moment):
        text = words("study.meanwhile") if study.lens is Lens.CADDIE and not study.in_play else ""
        yield Label(box, text, 13, palette.MIST, wrap=True)
        return
    aside = moment.aside
    if portrait and playback.step == 0 and not moment.sign and not aside:
        aside = commentary.about
    luck = (m.sign for m in commentary.marks if m.step == playback.step and m.sign.is_luck)
    if sign := moment.sign or next(luck, None):
        place, box = box.cut_left(22, 6)
        yield Drawing(place.cut_top(22)[0], lambda canvas, at: draw_sign(canvas, sign, at.centre))
    yield from _two_paragraphs(
        box, moment.says[words.language], aside[words.language] if aside else ""
    )


def _retry_note(words: Words, retry: Retry, box: Rect) -> Iterator[Widget]:
    moment, language = retry.moment, words.language
    latest = retry.tried[-1] if retry.tried else None
    told = latest.verdict if latest else moment.says if retry.answered else None
    aside = moment.aside[language] if retry.answered and moment.aside else words("study.retry.how")
    if latest and latest.right:
        aside = f"{words('study.retry.in-the-game', verdict=moment.says[language])} {aside}"
    colour = _RIGHT if latest and latest.right else palette.CORAL
    yield Panel(box, colour.faded(0.16) if latest else theme.WELL, 10)
    box = box.inset(12)
    if retry.done:
        row, box = box.cut_bottom(24)
        tally = words("caddie.retry.done", right=retry.right_at_once, count=retry.count)
        yield Label(row, tally, 15, palette.GOLD, bold=True)
    if latest:
        place, box = box.cut_left(24, 6)
        icon = "check" if latest.right else "close"
        yield Drawing(
            place.cut_top(24)[0], lambda canvas, at: canvas.icon(icon, at.centre, 22, colour)
        )
    yield from _two_paragraphs(
        box, told[language] if told else words("caddie.retry.ask"), aside, 17
    )


def _two_paragraphs(box: Rect, first: str, second: str, largest: int = 15) -> Iterator[Widget]:
    """As large as fits."""
    for size in range(largest, 9, -1):
        height = paragraph_height(first, box.width, size, True)
        if height + paragraph_height(second, box.width, size - 1) <= box.height:
            break
    upper, lower = box.cut_top(height)
    yield Label(upper, first, size, bold=True, wrap=True)
    yield Label(lower, second, size - 1, wrap=True)


def _draw_legend(words: Words, commentary: Commentary, canvas: Canvas, row: Rect) -> None:
    names = {mark.sign: mark.name[words.language] for mark in commentary.marks}
    if not names:
        canvas.text(commentary.headline[words.language], row.cut_right(90)[1], 12, palette.GOLD)
    for sign in Sign:
        if sign in names:
            place, row = row.cut_left(14, 2)
            label, row = row.cut_left(text_width(names[sign], 10) + 3, 3)
            draw_sign(canvas, sign, place.centre, 0.7)
            canvas.text(names[sign], label, 10, palette.MIST)
