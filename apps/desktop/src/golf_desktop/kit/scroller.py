"""Strips of widgets, one above another. If they do not all fit, they scroll a strip at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from arcade import key

from golf_art import palette
from golf_desktop.kit import theme
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.rect import Point, Rect
from golf_desktop.kit.widgets import Touch, Widget

GAP = 10
_BAR = 14


@dataclass(frozen=True)
class Strip:
    """`gap` lies above it. It grows by up to `stretch` where there is room."""

    height: float
    place: Callable[[Rect], Iterable[Widget]]
    gap: float = GAP
    stretch: float = 0


def height_of(strips: Sequence[Strip]) -> float:
    return sum(strip.gap + strip.height for strip in strips) - (strips[0].gap if strips else 0)


def stacked(strips: Sequence[Strip], area: Rect) -> Iterator[list[Widget]]:
    """The widgets of each, from the top of `area` down."""
    stretch = sum(strip.stretch for strip in strips)
    share = min(1, max(0, area.height - height_of(strips)) / (stretch or 1))
    top = area.y - (strips[0].gap if strips else 0)
    for strip in strips:
        rect = Rect(area.x, top + strip.gap, area.width, strip.height + share * strip.stretch)
        top = rect.bottom
        yield list(strip.place(rect))


class Scroller:
    def __init__(self) -> None:
        self.first = 0
        self.last_start = 0  # the `first` at which the last strip shows
        self._strips: Sequence[Strip] = ()
        self._area = Rect(0, 0, 0, 0)
        self._shown: list[list[Widget]] = []

    def layout(self, strips: Sequence[Strip], area: Rect, bar_name: str) -> Iterator[Widget]:
        """The bar lies just outside `area`, on its right."""
        self._strips, self._area = strips, area
        self.last_start = self._start_to_show(len(strips) - 1)
        self.first = min(self.first, self.last_start)
        rest = strips[self.first :]
        self._shown = list(stacked(rest[: _fitting(rest, area.height)], area))
        yield from (widget for widgets in self._shown for widget in widgets)
        if self.last_start:
            rect = Rect(area.right + 1, area.y, _BAR, area.height)
            yield _Bar(rect, bar_name, self, 1 - self.last_start / len(strips))

    def scroll(self, steps: int) -> bool:
        """Whether it moved."""
        before, self.first = self.first, max(0, min(self.last_start, self.first + steps))
        return self.first != before

    def turn(self, pages: int) -> None:
        self.scroll(pages * max(1, len(self._shown) - 1))

    def controls(self, index: int) -> list[Widget]:
        """Those of a strip that is on show."""
        return _controls(self._shown[index - self.first])

    def shows(self, widget: Widget | None) -> bool:
        return any(each is widget for widgets in self._shown for each in widgets)

    def reveal_control(self, step: int) -> int | None:
        """Scrolls to the nearest hidden strip that takes input, below or above. Gives its index."""
        below = range(self.first + len(self._shown), len(self._strips))
        for index in below if step > 0 else reversed(range(self.first)):
            if _controls(self._strips[index].place(self._area)):
                self.first = self._start_to_show(index) if step > 0 else index
                return index
        return None

    def _start_to_show(self, last: int) -> int:
        first, room = max(0, last), self._area.height + 0.01
        while first and height_of(self._strips[first - 1 : last + 1]) <= room:
            first -= 1
        return first


def _controls(widgets: Iterable[Widget]) -> list[Widget]:
    return [widget for widget in widgets if widget.name is not None]


def _fitting(strips: Sequence[Strip], room: float) -> int:
    """How many of the first fit, and one at least."""
    counts = range(2, len(strips) + 1)
    return next((n - 1 for n in counts if height_of(strips[:n]) > room + 0.01), len(strips))


@dataclass
class _Bar(Widget):
    label: str
    scroller: Scroller
    share: float  # of the strips, on show

    @property
    def name(self) -> str:
        return self.label

    def on_point(self, point: Point) -> None:
        length = self._thumb().height
        along = (point[1] - self.rect.y - length / 2) / (self.rect.height - length)
        self.scroller.scroll(round(along * self.scroller.last_start) - self.scroller.first)

    def on_key(self, symbol: int, modifiers: int) -> bool:
        return self.scroller.scroll({key.UP: -1, key.DOWN: 1}.get(symbol, 0))

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        canvas.box(self.rect.inset(4, 0), theme.LINE, 3)
        ink = palette.MIST if touch is Touch.NONE else palette.CREAM
        canvas.box(self._thumb().inset(4, 0), ink, 3)

    def _thumb(self) -> Rect:
        length = self.rect.height * max(0.1, self.share)
        along = self.scroller.first / self.scroller.last_start
        return self.rect._replace(height=length).moved(0, along * (self.rect.height - length))
