"""A line of text that the player types or pastes."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import accumulate

from arcade import key

from golf_art import palette
from golf_core.formats.names import signs_of
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.keys import ENTER, is_shortcut
from golf_desktop.kit.lettering import text_width
from golf_desktop.kit.rect import Point, Rect
from golf_desktop.kit.widgets import RADIUS, Touch, Widget

_SIZE = 17
_PADDING = 14


@dataclass
class TextField(Widget):
    """It holds what was typed, so a screen keeps one and lays it out with `at`."""

    rect: Rect = field(default=Rect(0, 0, 0, 0), init=False)
    placeholder: str
    on_enter: Callable[[], object]
    text: str = ""
    limit: int = 2000

    def __post_init__(self) -> None:
        self._caret = len(self.text)
        self._all_selected = False

    @property
    def name(self) -> str:
        return self.placeholder

    def at(self, rect: Rect) -> "TextField":
        self.rect = rect
        return self

    def insert(self, typed: str) -> None:
        # macOS hands over Hangul in pieces, which the font would draw one by one.
        typed = unicodedata.normalize("NFC", typed[: self.limit * 3])
        typed = "".join(" " if _is_control(letter) else letter for letter in typed)
        start, end = (0, len(self.text)) if self._all_selected else (self._caret, self._caret)
        room = self.limit - len(self.text) + end - start
        self._replace(
            start, end, typed[: max(edge for edge in _edges(typed) if edge <= max(0, room))]
        )

    def edit(self, motion: int) -> None:
        """Keys that repeat while held: the arrows, Home, End, Backspace and Delete."""
        caret, end, edges = self._caret, len(self.text), _edges(self.text)
        before = max((edge for edge in edges if edge < caret), default=0)
        after = min((edge for edge in edges if edge > caret), default=end)
        erased = {key.MOTION_BACKSPACE: (before, caret), key.MOTION_DELETE: (caret, after)}
        places = {
            key.MOTION_LEFT: before,
            key.MOTION_RIGHT: after,
            key.MOTION_BEGINNING_OF_LINE: 0,
            key.MOTION_END_OF_LINE: end,
        }
        if motion in erased:
            start, stop = (0, end) if self._all_selected else erased[motion]
            self._replace(start, stop, "")
        elif motion in places:
            self._caret, self._all_selected = places[motion], False

    def on_key(self, symbol: int, modifiers: int) -> bool:
        if symbol in ENTER:
            self.on_enter()
        elif is_shortcut(symbol, modifiers, key.A):
            self._all_selected = True
        return symbol not in (key.TAB, key.ESCAPE, key.UP, key.DOWN)

    def on_point(self, point: Point) -> None:
        first, shown = self._shown()
        offset = point[0] - self.rect.x - _PADDING
        places = _edges(shown)
        self._caret = first + min(places, key=lambda i: abs(text_width(shown[:i], _SIZE) - offset))
        self._all_selected = False

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        canvas.box(self.rect, palette.CREAM, RADIUS)
        line = self.rect.inset(_PADDING, 0).middle(self.rect.width, _SIZE * 1.4)
        first, shown = self._shown()
        if self._all_selected and shown:
            canvas.box(line._replace(width=text_width(shown, _SIZE) + 2), palette.GOLD, 3)
        ink = palette.INK if shown else palette.INK.faded(0.62)
        canvas.text(shown or self.placeholder, line, _SIZE, ink)
        if touch is Touch.FOCUSED:
            offset = text_width(shown[: self._caret - first], _SIZE)
            canvas.box(line._replace(width=1.5).moved(offset, 0), palette.INK)

    def _replace(self, start: int, end: int, text: str) -> None:
        self.text = self.text[:start] + text + self.text[end:]
        self._caret, self._all_selected = start + len(text), False

    def _shown(self) -> tuple[int, str]:
        """The part that fits, with the caret in it, and where that part begins."""
        room = self.rect.width - 2 * _PADDING - 6
        first = last = min(self._caret, len(self.text))
        edges = _edges(self.text)
        for edge in reversed([edge for edge in edges if edge < first]):
            if text_width(self.text[edge:last], _SIZE) > room:
                break
            first = edge
        for edge in [edge for edge in edges if edge > last]:
            if text_width(self.text[first:edge], _SIZE) > room:
                break
            last = edge
        return first, self.text[first:last]


def _edges(text: str) -> list[int]:
    """Where the caret can stand: never inside an emoji."""
    return list(accumulate(map(len, signs_of(text)), initial=0))


def _is_control(letter: str) -> bool:
    """Not `isprintable`, which refuses what joins 👩‍💻, and any emoji newer than this Python."""
    joins = letter in "\u200c\u200d" or letter >= "\U000e0020"
    return letter.isspace() or (unicodedata.category(letter) in ("Cc", "Cf", "Cs") and not joins)
