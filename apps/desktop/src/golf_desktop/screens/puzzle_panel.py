"""The words beside a puzzle's table, and the sitting's progress."""

from collections.abc import Iterator, Sequence
from functools import partial

from golf_art import palette
from golf_art.colours import Colour
from golf_desktop.kit import theme
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.lettering import paragraph_height
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Drawing, Label, Panel, Widget
from golf_desktop.table import marks
from golf_play.views import ShowPuzzle, Verdict
from golf_text import Words

_RIGHT = Colour.of("#86f58c")
_DOT = 21

# Its text, its colour, and whether it is bold.
_Paragraph = tuple[str, Colour, bool]


def heading(stage: Stage, puzzle: ShowPuzzle, first: Verdict | None, row: Rect) -> Iterator[Widget]:
    back, row = row.cut_left(row.height, 10)
    dots, row = row.cut_right(_DOT * puzzle.sitting, 6)
    title, about = row.cut_top(24)
    yield Button(back, stage.words("action.back"), stage.back, icon="back", style="round")
    yield Label(title, puzzle.title, 17, bold=True)
    yield Label(about, puzzle.about, 12, palette.MIST)
    results = first.results if first else puzzle.pose.results
    yield Drawing(dots, partial(_draw_sitting, results, puzzle.sitting, not first))


def note(words: Words, puzzle: ShowPuzzle, verdict: Verdict | None, box: Rect) -> Iterator[Widget]:
    if not verdict:
        yield Panel(box, theme.WELL, 10)
        yield from _paragraphs(
            box.inset(12, 10),
            (words("range.ask"), palette.CREAM, True),
            (words("range.counting"), palette.CREAM, False),
            (words(f"rule.about.{puzzle.start.rule}"), palette.MIST, False),
        )
        return
    colour = _RIGHT if verdict.right else palette.CORAL
    yield Panel(box, colour.faded(0.16), 10)
    box = box.inset(12, 8)
    if verdict.why:
        row, box = box.cut_bottom(marks.LEGEND_HEIGHT, 2)
        yield marks.legend(words, row)
    yield from _paragraphs(
        box,
        (verdict.says, colour, True),
        (
            verdict.why.says[words.language] if verdict.why else verdict.instead,
            palette.CREAM,
            False,
        ),
        (f"{verdict.theme}: {verdict.advice}", palette.MIST, False),
        (verdict.news, palette.GOLD, True),
    )


def _paragraphs(box: Rect, *paragraphs: _Paragraph) -> Iterator[Widget]:
    """As large as fits."""
    told = [each for each in paragraphs if each[0]]
    for size in range(16, 9, -1):
        heights = [paragraph_height(text, box.width, size, bold) for text, _, bold in told]
        if sum(heights) + (size - 8) * (len(told) - 1) <= box.height:
            break
    for (text, colour, bold), height in zip(told, heights, strict=True):
        row, box = box.cut_top(height, size - 8)
        yield Label(row, text, size, colour, bold=bold, wrap=True)


def _draw_sitting(
    results: Sequence[bool], count: int, is_open: bool, canvas: Canvas, row: Rect
) -> None:
    for index, cell in enumerate(row.columns(count)):
        dot = cell.middle(17, 17)
        if index < len(results):
            canvas.box(dot, _RIGHT if results[index] else palette.CORAL, 17)
            canvas.icon("check" if results[index] else "close", dot.centre, 11, palette.INK)
        else:
            is_current = is_open and index == len(results)
            canvas.box(dot, palette.GOLD if is_current else theme.LINE, 17, line=2)
