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
from golf_desktop.table import marks
from golf_play.replay import Commentary, Lens, Moment, Retry, Sign, Study
from golf_text import Words

_RIGHT = Colour.of("#86f58c")


def graph_and_note(
    words: Words, study: Study, consulting: Consulting, area: Rect, portrait: bool
) -> Iterator[Widget]:
    if study.retry:
        yield from _retry_note(words, study.retry, area)
        return
    playback, commentary, moment = study.playback, study.commentary, study.moment
    name = words("caddie.graph" if study.lens is Lens.CADDIE else "review.graph")
    name = commentary.title[words.language] if commentary else name
    # The note comes first. With little height, the graph does without its title and its legend.
    room = area.height - (132 if portrait else 190)
    title, legend = (23, 22) if room > 130 else (0, 0) if room < 90 else (23, 0)
    head, area = area.cut_top(title)
    graph, area = area.cut_top(min(room - title - legend, 220))
    foot, note = area.cut_top(legend, 0 if legend else 4)
    if title:
        figure = moment.figure[words.language] if moment else ""
        yield Label(head.cut_right(96)[1], name, 13, palette.MIST)
        yield Label(head, figure, 17, palette.GOLD, bold=True, align="right")
    yield Graph(graph, name, commentary, playback.step, playback.last_step, playback.seek)
    if commentary is None:
        yield from _waiting(words, study, consulting, graph)
    elif legend:
        yield Drawing(foot, partial(_draw_legend, words, commentary), scenery=True)
    yield from _note(words, study, note, portrait)


def account(words: Words, commentary: Commentary, box: Rect) -> Iterator[Widget]:
    """How the strokes add up, and what this view knows."""
    language = words.language
    yield Panel(box, theme.WELL, 10)
    box = box.inset(12, 8)
    is_roomy = box.height > 220
    for entry in commentary.account:
        row, box = box.cut_top(28 if is_roomy else 21)
        ink, size = palette.GOLD if entry.total else palette.CREAM, 15 if is_roomy else 13
        if entry.total:
            yield Panel(row.cut_top(1)[0], palette.MIST, 0)
        yield Label(row.cut_right(50)[1], entry.name[language], size, ink, bold=entry.total)
        yield Label(row, entry.strokes, size, ink, bold=True, align="right")
    about = commentary.about[language]
    yield Label(box.cut_top(8)[1], about, 13 if is_roomy else 11, palette.MIST, wrap=True)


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
    tint = palette.CORAL.faded(0.16) if moment and moment.sign else theme.WELL
    yield Panel(box, tint, 10)
    row, box = box.inset(10, 3 if portrait else 8).cut_top(marks.LEGEND_HEIGHT, 2)
    count = words("watch.move-of", number=study.move_number, count=playback.last_step)
    yield Label(row, count, 11, palette.MIST, align="right", scenery=True)
    if study.why:
        yield marks.legend(words, row.cut_right(90)[1])
    if not (commentary and moment):
        text = words("study.meanwhile") if study.lens is Lens.CADDIE else ""
        yield Label(box, text, 13, palette.MIST, wrap=True)
        return
    luck = (m.sign for m in commentary.marks if m.step == playback.step and m.sign.is_luck)
    if sign := moment.sign or next(luck, None):
        place, box = box.cut_left(22, 6)
        yield Drawing(place.cut_top(22)[0], lambda canvas, at: draw_sign(canvas, sign, at.centre))
    says = moment.says[words.language]
    if study.is_hinted:
        says = f"{says} {words('study.hinted')}"
    yield from _two_paragraphs(box, says, _reason(words, moment))


def _retry_note(words: Words, retry: Retry, box: Rect) -> Iterator[Widget]:
    moment, language = retry.moment, words.language
    latest = retry.tried[-1] if retry.tried else None
    told = latest.verdict if latest else moment.says if retry.answered else None
    aside = _reason(words, moment) if retry.answered else words("study.retry.how")
    colour = _RIGHT if latest and latest.right else palette.CORAL
    yield Panel(box, colour.faded(0.16) if latest else theme.WELL, 10)
    box = box.inset(12, 8)
    if retry.done:
        row, box = box.cut_bottom(24)
        tally = words("caddie.retry.done", right=retry.right_at_once, count=retry.count)
        yield Label(row, tally, 15, palette.GOLD, bold=True)
    if retry.answered and moment.why:
        row, box = box.cut_top(marks.LEGEND_HEIGHT, 4)
        yield marks.legend(words, row)
    if latest:
        place, box = box.cut_left(24, 6)
        icon = "check" if latest.right else "close"
        yield Drawing(
            place.cut_top(24)[0], lambda canvas, at: canvas.icon(icon, at.centre, 22, colour)
        )
    yield from _two_paragraphs(
        box, told[language] if told else words("caddie.retry.ask"), aside, 17
    )


def _reason(words: Words, moment: Moment) -> str:
    told = moment.why.says if moment.why else moment.aside
    return told[words.language] if told else ""


def _two_paragraphs(box: Rect, first: str, second: str, largest: int = 15) -> Iterator[Widget]:
    """As large as fits."""
    for size in range(largest, 9, -1):
        height = paragraph_height(first, box.width, size, True) + 2
        if height + paragraph_height(second, box.width, size - (size > 13)) <= box.height:
            break
    upper, lower = box.cut_top(height)
    yield Label(upper, first, size, bold=True, wrap=True)
    yield Label(lower, second, size - (size > 13), wrap=True)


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
