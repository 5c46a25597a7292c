"""For counting cards: the waste fanned out, and the ranks that the stock still holds."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil

from golf_art import palette
from golf_core import Card
from golf_desktop.kit import theme
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.rect import Rect
from golf_desktop.table.cards import draw_card
from golf_desktop.table.layout import HEAD, TALL, TableLayout
from golf_desktop.table.motion import FLIGHT, Pose, ease_out
from golf_text import Words
from golf_text.hindsight import as_printed

_GAP = 4
_ROW_STEP = HEAD + 0.01  # of a card's height


def draw_rank_strip(ranks_left: Mapping[str, int], canvas: Canvas, rect: Rect) -> None:
    canvas.box(rect, theme.PANEL, 10)
    cells = rect.inset(5, 2).columns(len(ranks_left))
    for cell, (rank, count) in zip(cells, ranks_left.items(), strict=True):
        above, below = cell.cut_top(15)
        faint = palette.MIST.faded(0.5)
        canvas.text(as_printed(rank), above, 11, palette.MIST if count else faint, align="centre")
        canvas.text(
            str(count),
            below,
            15,
            palette.GOLD if count else faint,
            bold=bool(count),
            align="centre",
        )


class Fan:
    """It spreads over the lawn, so that the columns stay in sight beside it."""

    def __init__(self, *, still: bool) -> None:
        self._age = FLIGHT if still else 0.0

    def advance(self, seconds: float) -> bool:
        self._age += seconds
        return self._age < FLIGHT

    def draw(
        self,
        canvas: Canvas,
        words: Words,
        layout: TableLayout,
        waste: Sequence[Card],
        four_colour: bool,
    ) -> None:
        panel, head, room = fan_parts(layout)
        share = ease_out(self._age / FLIGHT)
        canvas.box(panel, theme.PANEL, 16)
        canvas.text(f"{words('table.waste')} {len(waste)}", head, 15, bold=True)
        canvas.icon("close", (head.right - 10, head.centre[1]), 18)
        pile = Pose(*layout.waste.centre, layout.waste.width)
        for card, rect in zip(
            waste, fanned(room, len(waste), layout.columns[0].width), strict=True
        ):
            spread = Pose(*rect.centre, rect.width)
            pose = Pose(*(a + (b - a) * share for a, b in zip(pile, spread, strict=True)))
            draw_card(canvas, card, pose, four_colour=four_colour, full_width=rect.width)


def fan_parts(layout: TableLayout) -> tuple[Rect, Rect, Rect]:
    """The panel, and in it the heading and the room for the cards."""
    panel = layout.lawn.inset(6, 4)
    return panel, *panel.inset(12, 8).cut_top(24, 4)


def fanned(room: Rect, count: int, widest: float) -> Iterator[Rect]:
    """Down one column after another, as large as they fit. They overlap, but ranks show."""

    def width_with(rows: int) -> float:
        across = (room.width + _GAP) / ceil(count / rows) - _GAP
        return min(widest, across, room.height / TALL / (1 + (rows - 1) * _ROW_STEP))

    rows = max(range(1, count + 1), key=width_with)
    width, in_a_row = width_with(rows), ceil(count / rows)
    block = room.middle(
        in_a_row * (width + _GAP) - _GAP, width * TALL * (1 + (rows - 1) * _ROW_STEP)
    )
    for place, row in (divmod(index, rows) for index in range(count)):
        x, y = block.x + place * (width + _GAP), block.y + row * _ROW_STEP * width * TALL
        yield Rect(x, y, width, width * TALL)
