"""An explanation on the table: both runs numbered on their cards, and the cards at risk tinted."""

from collections.abc import Iterator, Sequence
from functools import partial

from golf_art import palette
from golf_core import Card, Position
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.lettering import text_width
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.widgets import Drawing, Widget
from golf_desktop.table.layout import HEAD, TableLayout
from golf_play.views import Explanation
from golf_text import Words

LEGEND_HEIGHT = 18
_TINT = palette.RISK.faded(0.3)
_LARGEST_BADGE = 24


def marks(why: Explanation, position: Position, layout: TableLayout) -> Widget:
    """`position` is where both runs start."""
    return Drawing(layout.sky, lambda canvas, _: _draw(canvas, why, position, layout), scenery=True)


def legend(words: Words, row: Rect) -> Widget:
    return Drawing(row, partial(_draw_legend, words))


def _draw(canvas: Canvas, why: Explanation, position: Position, layout: TableLayout) -> None:
    for column, cards in enumerate(position.columns):
        for row, card in enumerate(cards):
            rect = layout.card(column, row)
            if card in why.at_risk:
                seen = rect if card == cards[-1] else rect.cut_top(layout.step)[0]
                _draw_tint(canvas, seen, is_named=card in why.named)
    for rect, held in _places(position, layout):
        numbers = [_number(run, held, position) for run in (why.played, why.better)]
        size = min(_LARGEST_BADGE, rect.width * (0.3 if all(numbers) else 0.36))
        # Between the rank and the suit. A pair needs the suit's room too.
        x = rect.x + rect.width * 0.4 + (0 if all(numbers) else (rect.width * 0.32 - size) / 2)
        badge = Rect(x, rect.y + (rect.height * HEAD - size) / 2, size, size)
        for number, is_played in zip(numbers, (True, False), strict=True):
            if number:
                _draw_badge(canvas, badge, number, is_played=is_played)
                badge = badge.moved(size, 0)


def _places(position: Position, layout: TableLayout) -> Iterator[tuple[Rect, Card | None]]:
    yield layout.stock, None
    for column, cards in enumerate(position.columns):
        yield from ((layout.card(column, row), card) for row, card in enumerate(cards))


def _number(run: Sequence[Card], card: Card | None, position: Position) -> int:
    """Its place in the run, or 0. None is the stock, since a draw ends the turn."""
    if card is not None:
        return run.index(card) + 1 if card in run else 0
    return len(run) + 1 if position.stock and len(run) < position.cards_left else 0


def _draw_tint(canvas: Canvas, rect: Rect, *, is_named: bool) -> None:
    canvas.box(rect, _TINT, 4)
    if is_named:
        canvas.box(rect.inset(-1), palette.RISK, 5, line=3)


def _draw_badge(canvas: Canvas, rect: Rect, number: int, *, is_played: bool) -> None:
    """The played run's are round and the caddie's square, so that colour is never needed."""
    radius = rect.height if is_played else 3
    fill, ink = (palette.DEEP_RED, palette.WHITE) if is_played else (palette.HINT, palette.INK)
    canvas.box(rect, palette.INK, radius)
    canvas.box(rect.inset(1), fill, radius)
    canvas.text(str(number), rect, rect.height * 0.74, ink, bold=True, align="centre")


def _draw_legend(words: Words, canvas: Canvas, row: Rect) -> None:
    for key in ("study.played", "caddie.name", "study.at-risk"):
        place, row = row.cut_left(15, 4)
        label, row = row.cut_left(text_width(words(key), 11) + 4, 8)
        if key == "study.at-risk":
            canvas.box(place.middle(15, 15), palette.PAPER, 4)
            _draw_tint(canvas, place.middle(14, 14), is_named=True)
        else:
            _draw_badge(canvas, place.middle(15, 15), 1, is_played=key == "study.played")
        canvas.text(words(key), label, 11, palette.MIST)
