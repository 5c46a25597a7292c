"""A newcomer's prompts, each with an arrow at what it speaks of."""

from collections.abc import Callable, Iterator

from golf_art import palette, pictures
from golf_core import Position
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.lettering import text_width
from golf_desktop.kit.rect import Point, Rect
from golf_desktop.kit.widgets import Button, Drawing, Panel, Widget
from golf_desktop.table.layout import TableLayout
from golf_desktop.table.signs import draw_caption
from golf_play.views import Lesson
from golf_text import Words

_ARROW = 26


def prompt(
    words: Words, lesson: Lesson, room: Rect, skip: Callable[[], object]
) -> Iterator[Widget]:
    text, label = words(f"lesson.{lesson}"), words("lesson.skip")
    button_width = text_width(label, 13, True) + 24
    rect = room.middle(text_width(text, 14) + button_width + 40, room.height)
    button, rest = rect.inset(5).cut_right(button_width, 4)
    yield Panel(rect, palette.CREAM, 14)
    yield Drawing(rest, lambda canvas, at: draw_caption(canvas, text, at.inset(6, 0), palette.INK))
    yield Button(button, label, skip, size=13)


def draw_arrows(
    canvas: Canvas, lesson: Lesson, position: Position, layout: TableLayout, cards_left: Rect
) -> None:
    """`cards_left` is that figure's place in the bar."""
    if lesson in (Lesson.RULE, Lesson.DRAW):
        _draw_arrow(canvas, (layout.stock.centre[0], layout.stock.y + _ARROW / 2), 90)
    elif lesson is Lesson.GOAL:
        canvas.box(cards_left.inset(-2), palette.GOLD, 12, line=2.5)
    else:
        for column in position.playable_columns():
            card = layout.card(column, len(position.columns[column]) - 1)
            _draw_arrow(canvas, (card.centre[0], card.bottom - 6), -90)


def _draw_arrow(canvas: Canvas, at: Point, angle: float) -> None:
    disc = Rect.around(at, _ARROW, _ARROW)
    canvas.box(disc.inset(-2), palette.INK, _ARROW)
    canvas.box(disc, palette.GOLD, _ARROW)
    canvas.picture(
        pictures.icon, "forward", canvas.pixels(18), at=at, tint=palette.INK, angle=angle
    )
