"""Widgets are plain values, laid out afresh whenever something may have changed."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from functools import partial
from typing import Literal, TypeVar

from golf_art import palette
from golf_art.colours import Colour
from golf_desktop.kit import theme
from golf_desktop.kit.canvas import Align, Canvas
from golf_desktop.kit.lettering import paragraph_height, text_width
from golf_desktop.kit.rect import Point, Rect

RADIUS = 12

_Option = TypeVar("_Option")


class Touch(Enum):
    NONE = auto()
    HOVERED = auto()
    PRESSED = auto()
    FOCUSED = auto()


@dataclass
class Widget:
    rect: Rect

    @property
    def name(self) -> str | None:
        """What the focus knows it by. A widget without a name takes no input."""
        return None

    @property
    def target(self) -> object:
        """What the second half of a double click must still find there."""
        return self.name, self.rect

    @property
    def extent(self) -> Rect | None:
        """The part that is read or used, which a notice keeps clear of."""
        return self.rect

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        raise NotImplementedError

    def on_point(self, point: Point) -> None:
        """The mouse went down on it, or has moved since with the button held."""

    def on_click(self) -> None:
        """A click, or Enter or Space while it has the focus."""

    def on_key(self, symbol: int, modifiers: int) -> bool:
        """Whether it used a key that was pressed while it had the focus."""
        return False


@dataclass
class Panel(Widget):
    colour: Colour = theme.PANEL
    radius: float = 18
    edged: bool = False

    @property
    def extent(self) -> None:
        return None

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        canvas.box(self.rect, self.colour, self.radius)
        if self.edged:
            canvas.box(self.rect, theme.LINE, self.radius, line=1.5)


@dataclass
class Label(Widget):
    text: str
    size: float = 16
    colour: Colour = palette.CREAM
    _: KW_ONLY
    bold: bool = False
    align: Align = "left"
    wrap: bool = False
    scenery: bool = False  # whether a notice may cover it

    @property
    def extent(self) -> Rect | None:
        if self.scenery or not self.text:
            return None
        rect, size, bold = self.rect, self.size, self.bold
        if self.wrap:
            return rect._replace(height=paragraph_height(self.text, rect.width, size, bold))
        line = rect.middle(text_width(self.text, size, bold), 1.2 * size)
        lefts = {"left": rect.x, "centre": line.x, "right": rect.right - line.width}
        return line._replace(x=lefts[self.align])

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        write = canvas.paragraph if self.wrap else canvas.text
        write(self.text, self.rect, self.size, self.colour, bold=self.bold, align=self.align)


@dataclass
class Drawing(Widget):
    """Anything else: `paint(canvas, rect)` is called for every frame."""

    paint: Callable[[Canvas, Rect], object]
    scenery: bool = False  # whether a notice may cover it

    @property
    def extent(self) -> Rect | None:
        return None if self.scenery else self.rect

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        self.paint(canvas, self.rect)


@dataclass
class Hotspot(Widget):
    """Makes a control of something that is drawn already. It is `lit` under the mouse."""

    label: str
    action: Callable[[], object]
    lit: Colour | None = None
    scenery: bool = False  # whether a notice may cover it

    @property
    def extent(self) -> Rect | None:
        return None if self.scenery else self.rect

    @property
    def name(self) -> str:
        return self.label

    def on_click(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        if self.lit and touch is not Touch.NONE:
            canvas.box(self.rect, self.lit, RADIUS)


@dataclass
class Button(Widget):
    """A primary button starts with the focus. A round one shows its label only as a tip."""

    label: str
    action: Callable[[], object]
    _: KW_ONLY
    icon: str | None = None
    detail: str = ""
    aside: str = ""  # beside the label, when there is a detail beneath it
    style: Literal["plain", "primary", "quiet", "danger", "option", "round"] = "plain"
    chosen: bool = False
    enabled: bool = True
    size: float = 16
    stacked: bool = False  # its icon above its label
    cycles: bool = False  # Its label changes with every press, and quick presses all count.

    @property
    def name(self) -> str | None:
        return self.label if self.enabled else None

    @property
    def target(self) -> object:
        return self.rect if self.cycles else super().target

    def on_click(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        fill, ink = self._colours(touch)
        rect = self.rect.moved(0, 1) if touch is Touch.PRESSED else self.rect
        if self.style == "round":
            canvas.box(rect, fill, rect.height)
            canvas.icon(self.icon or "", rect.centre, rect.height * 0.5, ink)
        elif self.stacked:
            canvas.box(rect, fill, RADIUS)
            icon, label = rect.inset(3, 6).cut_top(22)
            canvas.icon(self.icon or "", icon.centre, 19, ink)
            canvas.text(self.label, label, self.size, ink, bold=True, align="centre")
        else:
            canvas.box(rect, fill, RADIUS)
            self._write(canvas, rect.inset(min(14, rect.width / 10), 0), ink)

    def _colours(self, touch: Touch) -> tuple[Colour, Colour]:
        fill, ink = palette.MOSS, palette.CREAM
        if self.style == "primary" or self.chosen:
            fill, ink = palette.CREAM if self.chosen else palette.GOLD, palette.INK
        elif self.style == "danger":
            fill, ink = palette.DEEP_RED, palette.WHITE
        elif self.style == "quiet":
            fill, ink = theme.mixed(palette.PINE, palette.MOSS, 0.3), palette.MIST
        elif self.style == "option":
            fill = theme.mixed(palette.PINE, palette.MOSS, 0.45)
        elif self.style == "round":
            fill = theme.mixed(theme.PANEL, palette.MOSS, 0.5)
        if not self.enabled:
            return fill.faded(0.45), ink.faded(0.4)
        if touch is Touch.PRESSED:
            return theme.mixed(fill, palette.INK, 0.2), ink
        return theme.mixed(fill, palette.WHITE, 0.14 if touch is Touch.HOVERED else 0), ink

    def _write(self, canvas: Canvas, rect: Rect, ink: Colour) -> None:
        roomy = text_width(self.label, self.size, True) + self.size * 1.75 < rect.width
        icon = self.icon or ("check" if self.chosen and roomy else None)
        room = self.size * 1.75 if icon else 0
        if self.detail and self.style == "option":
            room = self.size * 1.75
            if not icon:
                ring = Rect.around((rect.x + room * 0.53, rect.centre[1]), 18, 18)
                canvas.box(ring, palette.MIST.faded(0.6), 18, line=1.5)
        if self.detail:
            room *= 1.4
        else:
            rect = rect.middle(room + text_width(self.label, self.size, True) + 4, rect.height)
        if icon:
            canvas.icon(icon, (rect.x + room * 0.38, rect.centre[1]), room * 0.7, ink)
        _, rect = rect.cut_left(room)
        if self.detail:
            canvas.text(self.label, rect.moved(0, -10), self.size, ink, bold=True)
            canvas.text(self.aside, rect.moved(0, -10), 14, ink, bold=True, align="right")
            canvas.text(self.detail, rect.moved(0, 12), 13, ink.faded(0.82))
        else:
            canvas.text(self.label, rect, self.size, ink, bold=True, align="centre")


def choice(
    rect: Rect,
    options: Mapping[_Option, str],
    chosen: _Option,
    on_choose: Callable[[_Option], object],
    size: float = 15,
) -> Iterator[Button]:
    """A row of buttons, of which the chosen one is ticked."""
    for cell, (option, label) in zip(rect.columns(len(options), 6), options.items(), strict=True):
        action = partial(on_choose, option)
        yield Button(cell, label, action, style="option", chosen=option == chosen, size=size)
