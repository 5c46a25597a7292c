"""The base of every screen: it lays out widgets, and hands them the mouse and the keys."""

from collections.abc import Callable, Generator, Iterable, Iterator
from typing import TypeVar

from arcade import key

from golf_desktop.kit import focus
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.field import TextField
from golf_desktop.kit.free_room import CONTROL, READING, Taken
from golf_desktop.kit.keys import ARROWS, ENTER
from golf_desktop.kit.rect import Point, Rect
from golf_desktop.kit.stage import Errand, Stage
from golf_desktop.kit.widgets import Button, Label, Panel, Touch, Widget
from golf_text import Words

_Answer = TypeVar("_Answer")


class Screen:
    """`layout` runs again after every click, key, answer and resize, so it only reads state."""

    overlay = False  # whether the screen beneath shows through, dimmed

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.in_front = False
        self.focused: Widget | None = None
        self._widgets: list[Widget] | None = None
        self._hovered: Widget | None = None
        self._pressed: Widget | None = None
        self._errands: dict[str, Errand] = {}

    def layout(self, area: Rect) -> Iterable[Widget]:
        """The widgets, from the back to the front, which is also the order of Tab."""
        raise NotImplementedError

    def on_show(self) -> None:
        """It has come to the front, for the first time or again; or the date has changed."""

    def on_cover(self) -> None:
        """Another has come in front, and will get whatever the mouse does next."""
        self._hovered = self._pressed = None

    def on_leave(self) -> None:
        """It is gone for good."""

    def advance(self, seconds: float) -> bool:
        """Moves any animation on. Frames keep coming only while this is true."""
        return False

    def repeats(self, symbol: int, modifiers: int) -> bool:
        """Whether a key that is still held should be pressed again."""
        return symbol in (key.LEFT, key.RIGHT)

    def target_at(self, point: Point) -> object:
        """What a click there would act on. A screen that takes clicks of its own adds those."""
        widget = self.widget_at(point)
        return widget.target if widget else None

    def in_use(self) -> Iterator[Taken]:
        """What a notice keeps clear of. A screen that draws more than widgets adds that."""
        for widget in self.widgets:
            if widget.extent:
                yield Taken(widget.extent, READING if widget.name is None else CONTROL)

    @property
    def words(self) -> Words:
        return self.stage.words

    @property
    def portrait(self) -> bool:
        return self.stage.area.width < self.stage.area.height

    @property
    def margin(self) -> float:
        """At each side of a sheet."""
        return 16 if self.portrait else 24

    @property
    def widgets(self) -> list[Widget]:
        return self.lay_out()

    def lay_out(self) -> list[Widget]:
        """Only if something may have changed since the last time."""
        if self._widgets is None:
            own = list(self.layout(self.stage.area))
            widgets = self._widgets = [*own, *self.stage.banner_widgets()]
            self.focused, self._hovered, self._pressed = (
                old and focus.successor(old, widgets)
                for old in (self.focused, self._hovered, self._pressed)
            )
            self.focused = self.focused or self.first_focus(own)
        return self._widgets

    @property
    def field(self) -> TextField | None:
        """The text field that is being typed in."""
        return self.focused if self.widgets and isinstance(self.focused, TextField) else None

    def first_focus(self, widgets: list[Widget]) -> Widget | None:
        return focus.first_focus(widgets)

    def refresh(self) -> None:
        self._widgets = None

    def work(self, job: Callable[[], _Answer], then: Callable[[_Answer], object]) -> None:
        """Runs `job` off the window's thread. Leaving, or asking for another, drops its answer."""
        self.wait_for("work", self.stage.work(job, then))

    def wait_for(self, purpose: str, errand: Errand) -> None:
        """It is cancelled when the screen goes, or when another comes for the same purpose."""
        earlier, self._errands[purpose] = self._errands.get(purpose), errand
        if earlier:
            earlier.cancel()

    def stop_waiting_for(self, purpose: str) -> None:
        """The errand goes on without this screen."""
        self._errands.pop(purpose, None)

    def cancel_errands(self) -> None:
        while self._errands:
            self._errands.popitem()[1].cancel()

    def sheet(self, title: str, width: float, height: float) -> Generator[Widget, None, Rect]:
        """A centred panel with a title and a way back. Gives the room that is left inside."""
        panel = self.stage.area.inset(10).middle(width, height)
        head, body = panel.inset(self.margin, 18).cut_top(44, 14)
        back, head = head.cut_left(44, 14)
        yield Panel(panel, edged=True)
        yield Label(head, title, 24, bold=True, scenery=True)
        yield Button(back, self.words("action.back"), self.stage.back, icon="back", style="round")
        return body

    def draw(self, canvas: Canvas) -> None:
        for widget in self.widgets:
            widget.draw(canvas, self._touch(widget))

    def draw_focus(self, canvas: Canvas) -> None:
        """The ring, and a round button's tip. Only the screen in front has them."""
        ringed = self.focused if self.stage.by_keyboard else None
        if ringed:
            focus.draw_ring(canvas, ringed)
        if tipped := ringed or self._hovered:
            focus.draw_tip(canvas, tipped, self.stage.area.inset(4))

    def on_hover(self, point: Point) -> bool:
        """Whether there is something to click there."""
        self._hovered = self.widget_at(point)
        return self._hovered is not None

    def on_press(self, point: Point) -> bool:
        self._pressed = self.widget_at(point)
        if self._pressed:
            self.focused = self._pressed
            self._pressed.on_point(point)
        return self._pressed is not None

    def on_drag(self, point: Point) -> None:
        if self.widgets and self._pressed:
            self._pressed.on_point(point)

    def on_scroll(self, steps: int) -> None:
        """The wheel has turned: down, if `steps` is positive."""

    def on_release(self, point: Point) -> None:
        under, pressed, self._pressed = self.widget_at(point), self._pressed, None
        if pressed and pressed is under:
            pressed.on_click()

    def on_key(self, symbol: int, modifiers: int) -> None:
        """A screen with keys of its own takes those, and passes on the rest."""
        widgets, focused = self.widgets, self.focused
        if focused and focused.on_key(symbol, modifiers):
            return
        if symbol == key.ESCAPE:
            self.stage.back()
        elif symbol == key.TAB:
            step = -1 if modifiers & key.MOD_SHIFT else 1
            self._move_focus(focus.in_turn(focused, widgets, step))
        elif focused and symbol in ARROWS:
            self._move_focus(focus.towards(focused, widgets, *ARROWS[symbol]))
        elif focused and symbol in (*ENTER, key.SPACE):
            focused.on_click()

    def _move_focus(self, widget: Widget | None) -> None:
        self.focused, self.stage.by_keyboard = widget, True

    def widget_at(self, point: Point) -> Widget | None:
        takers = (widget for widget in reversed(self.widgets) if widget.name is not None)
        return next((widget for widget in takers if widget.rect.holds(point)), None)

    def _touch(self, widget: Widget) -> Touch:
        if widget is self.field:
            return Touch.FOCUSED
        if widget is self._pressed:
            return Touch.PRESSED
        return Touch.HOVERED if widget is self._hovered else Touch.NONE
