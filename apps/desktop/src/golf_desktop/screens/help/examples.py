"""Help's small drawings: the two piles, a run, and the scorecard's marks."""

from collections.abc import Callable, Iterator
from functools import partial

from golf_art import palette
from golf_core import Rule, result_of
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.lettering import paragraph_height
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.widgets import Drawing, Label, Widget
from golf_desktop.parts.marks import draw_mark, signed, write_small
from golf_desktop.table.cards import draw_card
from golf_desktop.table.motion import Pose
from golf_desktop.table.signs import draw_pill
from golf_text import Words

_CARD = 56
_RUN = ("7H", "8S", "9D", "8C")
_STROKES = (-2, 3, 4, 5, 6, 7)


def piles_and_run(words: Words, area: Rect, four_colour: bool) -> Iterator[Widget]:
    piles, area = area.cut_top(110 if area.width > 500 else 200, 12)
    cells = piles.columns(2, 16) if area.width > 500 else piles.rows(2, 4)
    for cell, pile in zip(cells, ("stock", "waste"), strict=True):
        card, text = cell.cut_left(_CARD + 8, 12)
        name, about = text.cut_top(26)
        yield Drawing(card.cut_top(86)[0], partial(_draw_pile, pile, four_colour))
        yield Label(name, words(f"table.{pile}"), 16, palette.GOLD, bold=True)
        yield Label(about, words(f"help.piles.{pile}"), 15, wrap=True)
    yield from _explained(words, "run", area, partial(_draw_run, four_colour))


def marks(words: Words, area: Rect) -> Iterator[Widget]:
    return _explained(words, "marks", area, partial(_draw_marks, words))


def _explained(
    words: Words, topic: str, area: Rect, paint: Callable[[Canvas, Rect], None]
) -> Iterator[Widget]:
    about = words(f"help.{topic}.about")
    title, area = area.cut_top(26, 2)
    text, area = area.cut_top(paragraph_height(about, area.width, 15), 6)
    example, area = area.cut_top(22, 6)
    yield Label(title, words(f"help.{topic}.title"), 16, palette.GOLD, bold=True)
    yield Label(text, about, 15, wrap=True)
    yield Label(example, words(f"help.{topic}.example"), 14, palette.MIST)
    yield Drawing(area._replace(height=84), paint)


def _draw_pile(pile: str, four_colour: bool, canvas: Canvas, rect: Rect) -> None:
    pose = Pose(*rect.centre, _CARD, face=-1 if pile == "stock" else 1)
    draw_card(canvas, _RUN[0], pose, four_colour=four_colour)
    if pile == "stock":
        draw_pill(canvas, "16", Rect.around((pose.x, rect.bottom - 6), 44, 22), 13, gold=True)


def _draw_run(four_colour: bool, canvas: Canvas, rect: Rect) -> None:
    for index, card in enumerate(_RUN):
        x, y = rect.x + _CARD / 2 + 4 + index * (_CARD + 34), rect.centre[1]
        draw_card(canvas, card, Pose(x, y, _CARD), four_colour=four_colour)
        if index:
            canvas.icon("forward", (x - _CARD / 2 - 17, y), 20, palette.GOLD)


def _draw_marks(words: Words, canvas: Canvas, rect: Rect) -> None:
    canvas.box(rect, palette.CREAM, 10)
    for strokes, cell in zip(_STROKES, rect.inset(4, 6).columns(len(_STROKES)), strict=True):
        mark, name = cell.cut_top(42)
        draw_mark(
            canvas, mark.centre, 36, signed(strokes, ""), result_of(strokes, Rule.STANDARD).mark
        )
        write_small(canvas, name, words.result(strokes, Rule.STANDARD), 12, palette.SLATE)
