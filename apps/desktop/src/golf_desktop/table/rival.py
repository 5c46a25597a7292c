"""The score to beat on a deal that friends sent, and how the friend stood at the same draw."""

from collections.abc import Callable, Iterator

from golf_art import palette
from golf_desktop.kit.lettering import text_width, wrap
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.widgets import Button, Label, Panel, Widget
from golf_play.views import Rival
from golf_text import Words

_SIZE, _HIDE, _LINE, _MARGIN = 13, 22, 16, 9


def plaque(words: Words, rival: Rival, room: Rect, hide: Callable[[], object]) -> Iterator[Widget]:
    """In a flat `room` the two sayings have a line each, and in a tall one they may wrap."""
    is_tall = room.height > 60
    sayings = [(rival.to_beat, palette.GOLD, True), (rival.at_draw, palette.CREAM, False)]
    longest = max(text_width(text, _SIZE, bold) for text, _, bold in sayings) + 4
    width = min(longest, room.width - 2 * _MARGIN - (0 if is_tall else _HIDE))
    lines = [
        (line, ink, bold)
        for text, ink, bold in sayings
        for line in (_lines(text, width, bold) if is_tall else [text])
        if line
    ]
    height = len(lines) * _LINE
    if is_tall:
        panel = Rect(room.x, room.y + _HIDE / 2, width + 2 * _MARGIN, height + 2 * _MARGIN + 2)
        corner = panel.right - _HIDE / 3, panel.y - 2
    else:
        panel = Rect(room.x, room.y, width + 2 * _MARGIN + _HIDE, room.height)
        corner = panel.right - _HIDE / 2 - 4, panel.centre[1]
    yield Panel(panel, radius=12)
    inside = Rect(panel.x + _MARGIN, panel.centre[1] - height / 2, width, height)
    for row, (text, ink, bold) in zip(inside.rows(len(lines)), lines, strict=True):
        yield Label(row, text, _SIZE, ink, bold=bold)
    button = Rect.around(corner, _HIDE, _HIDE)
    yield Button(button, words("desktop.hide"), hide, icon="close", style="round")


def _lines(text: str, width: float, bold: bool) -> tuple[str, ...]:
    """One that is a little too long shrinks. A longer one breaks at its comma, if it has one."""
    lines = wrap(text, 1.1 * width, _SIZE, bold)
    name, comma, score = text.rpartition(", ")
    if len(lines) > 1 and bold and comma:
        return f"{name},", score
    # Narrower lines come out more even.
    return wrap(text, 0.8 * width, _SIZE, bold) if len(lines) > 1 else lines
