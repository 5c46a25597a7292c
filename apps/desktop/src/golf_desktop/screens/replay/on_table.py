"""What the review lays over the cards: each choice's cost, and at a round's end its figures."""

from collections.abc import Iterator
from functools import partial

from golf_art import palette
from golf_core import Move, Position
from golf_desktop.kit.lettering import text_width
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.widgets import Hotspot, Label, Panel, Widget
from golf_desktop.table.layout import TableLayout
from golf_play import ends_round, score_of
from golf_play.replay import Study
from golf_text import Words
from golf_text.hindsight import as_printed


def labels(words: Words, study: Study, layout: TableLayout) -> Iterator[Widget]:
    """In a retry, the cards that can be played are buttons too."""
    position, retry = study.playback.now.position, study.retry
    if retry and not retry.answered:
        for move in (choice.move for choice in retry.moment.labels):
            column, lit = move.column, palette.FOCUS.faded(0.25)
            name = words("table.stock") if column is None else as_printed(position.exposed(column))
            yield Hotspot(_place(move, position, layout), name, partial(retry.choose, move), lit)
    for label in study.labels:
        card, text = _place(label.move, position, layout), label.text[words.language]
        size = max(11, min(19, card.width * 0.24))
        at = card.centre[0], card.y + card.height * 0.56
        pill = Rect.around(at, text_width(text, size, True) + size * 0.8, size * 1.6)
        fill = palette.HINT if label.best else palette.CREAM if label.right else palette.DEEP_RED
        if label.played and not study.why:
            word, small = words("study.played"), max(10, size * 0.75)
            tag = Rect.around(at, text_width(word, small, True) + 10, small * 1.5)
            tag = tag._replace(y=pill.bottom)
            yield Panel(tag, palette.INK, 5)
            yield Label(tag, word, small, bold=True, align="centre")
        yield Panel(pill.inset(-1.5), palette.INK, 8)
        yield Panel(pill, fill, 7)
        ink = palette.INK if label.right else palette.WHITE
        yield Label(pill, text, size, ink, bold=True, align="centre")


def plaque(words: Words, study: Study, layout: TableLayout) -> Iterator[Widget]:
    if not (ends_round(study.state) and study.played.ended) or study.on_detour:
        return
    score = score_of(study.state.holes, words)
    rect = Rect.around(layout.sky.centre, 290, 104)
    headline, rest = rect.inset(12, 8).cut_top(36)
    about, row = rest.cut_top(22, 6)
    yield Panel(rect.inset(-2), palette.GOLD, 18)
    yield Panel(rect, palette.CREAM, 16)
    yield Label(headline, score.headline, 26, palette.INK, bold=True, align="centre")
    yield Label(about, score.about, 14, palette.SLATE, bold=True, align="centre")
    run = words("report.longest-run", count=max(hole.longest_run for hole in study.state.holes))
    yield Label(row, run, 14, palette.SLATE, align="centre")


def _place(move: Move, position: Position, layout: TableLayout) -> Rect:
    if move.column is None:
        return layout.stock
    return layout.card(move.column, len(position.columns[move.column]) - 1)
