"""The window draws only while something is moving, and otherwise sleeps until the next input."""

import gc
import sys
import time
from collections.abc import Callable
from datetime import date

import arcade
import pyglet

from golf_art import pictures
from golf_desktop import clipboard
from golf_desktop.app import App
from golf_desktop.controls import Controls
from golf_desktop.input_method import allow_input_method
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.painter import Painter
from golf_desktop.kit.rect import Point, Rect
from golf_desktop.kit.zoom import zoom_for
from golf_desktop.services import Services
from golf_text import Language, Words

SIZE = 1200, 780
_SMALLEST = 320, 320
_FRAME = 1 / 60
_RESIZE_PAUSE = 0.12  # Every picture is made anew for a size, so that waits for the hand to stop.
_LONGEST_STEP = 0.1  # A hitch slows an animation instead of skipping it.


class Window(arcade.Window):
    def __init__(
        self,
        services: Services,
        language: Language | None = None,
        calendar: Callable[[], date] = date.today,
    ) -> None:
        self.awake = False
        self._resized_at = 0.0
        self._stage: tuple[Canvas, Painter] | None = None
        # Arcade's own loop, at one beat a second, only keeps the time.
        super().__init__(
            *_fitted(SIZE),
            Words(Language.ENGLISH)("game.title"),
            resizable=True,
            antialiasing=False,
            update_rate=1,
            draw_rate=1,
            fixed_rate=1,
        )
        self.ctx.atlas_size = 2048, 2048  # Growing it step by step would delay the first frame.
        self.set_minimum_size(*_SMALLEST)
        self.set_icon(_icon(64))
        self.app = App(self, services, language, calendar)
        self._controls = Controls(self.app, self)  # Pyglet holds its handlers only weakly.
        self.push_handlers(self._controls)
        self._last_frame = time.perf_counter()

    @property
    def area(self) -> Rect:
        """The window, in points."""
        width, height = self.get_size()
        zoom = zoom_for(width, height)
        return Rect(0, 0, width / zoom, height / zoom)

    def point(self, x: float, y: float) -> Point:
        width, height = self.get_size()
        zoom = zoom_for(width, height)
        return x / zoom, (height - y) / zoom

    def soon(self, action: Callable[[], object]) -> None:
        """From any thread: does `action` on the window's own, and then redraws."""
        pyglet.app.platform_event_loop.post_event(self, "on_errand", action)

    def refresh(self) -> None:
        """Anything may have changed: lay out again, and draw."""
        self.app.stack.refresh()
        self.wake()

    def copy(self, text: str) -> None:
        clipboard.write(self, text)

    def paste(self) -> str:
        return clipboard.read(self)

    def point_at(self, clickable: bool) -> None:
        """Shows the hand, or the arrow."""
        self.set_mouse_cursor(self.get_system_mouse_cursor(self.CURSOR_HAND) if clickable else None)

    def allow_input_method(self, allowed: bool) -> None:
        allow_input_method(self, allowed)

    def on_deactivate(self) -> None:
        # On X11 a key that was let go in another window would count as held, and lose a press.
        getattr(self, "pressed_keys", set()).clear()

    def wake(self) -> None:
        if not self.awake and not self.closed:
            self.awake, self._last_frame = True, time.perf_counter()
            pyglet.clock.schedule_once(self._frame, 0)

    def render(self, seconds: float) -> bool:
        """Draws the next frame, `seconds` after the last. Whether anything is still moving."""
        self.switch_to()
        if not self._stage or self._is_stretched():
            self._stage = self._new_stage()
        canvas, painter = self._stage
        moving = self.app.stack.advance(seconds)
        canvas.stamps = []
        self.app.stack.draw(canvas)
        if painter.paint(canvas.stamps):
            self._present()
        return moving

    def draw(self, dt: float) -> None:
        """Arcade and pyglet call this on their own schedules; frames come from `wake`."""

    def on_errand(self, action: Callable[[], object]) -> None:
        if not self.closed:
            action()
            self.refresh()

    def on_update(self, delta_time: float) -> None:
        if self.app.tick():
            self.refresh()

    def on_resize(self, width: int, height: int) -> None:
        self._resized_at = time.perf_counter()
        if hasattr(self, "app"):  # Some systems send a resize while the window is being made.
            self.refresh()

    def on_scale(self, scale: float, dpi: int) -> None:
        self.on_resize(*self.get_size())

    def on_expose(self) -> None:
        self._present()

    def close(self) -> None:
        # Pyglet closes a window again when it is collected, and arcade would forget the next one.
        if self.closed:
            return
        if hasattr(self, "app"):
            pyglet.clock.unschedule(self._frame)
            pyglet.clock.unschedule(self._dispatch_frame)
            self.app.close()
        super().close()

    def _create(self) -> None:
        self._file_drops = True  # Arcade does not pass this option on to pyglet.
        super()._create()

    def _frame(self, _: float) -> None:
        began = time.perf_counter()
        seconds, self._last_frame = min(_LONGEST_STEP, began - self._last_frame), began
        if self._is_stretched() and began - self._resized_at < _RESIZE_PAUSE:
            self._present()
        else:
            self.awake = self.render(seconds)
        if self.awake:
            pyglet.clock.schedule_once(self._frame, _FRAME)

    def _is_stretched(self) -> bool:
        return self._stage is not None and self._stage[1].size != self.get_framebuffer_size()

    def _new_stage(self) -> tuple[Canvas, Painter]:
        if self._stage:
            self._stage = None
            gc.collect()  # The atlas would grow if the last size's pictures were still in it.
        width, height = self.get_framebuffer_size()
        return Canvas(width / self.area.width), Painter(self.ctx, pictures.course(width, height))

    def _present(self) -> None:
        if self._stage:
            self.switch_to()
            self._stage[1].present(self.get_framebuffer_size())
            self.flip()


def _fitted(size: tuple[int, int]) -> tuple[int, int]:
    """A small laptop's screen must hold the whole window, with its title bar and the task bar."""
    screen = pyglet.display.get_display().get_default_screen()
    scale = screen.get_scale() if sys.platform != "darwin" else 1  # macOS speaks in points
    share = min(1, screen.width / scale / size[0], (screen.height / scale - 90) / size[1])
    return max(_SMALLEST[0], round(size[0] * share)), max(_SMALLEST[1], round(size[1] * share))


def _icon(size: int) -> pyglet.image.ImageData:
    pixels = pictures.logo(size).tobytes("raw", "BGRA")  # Pyglet is slow to convert to this order.
    return pyglet.image.ImageData(size, size, "BGRA", pixels, -4 * size)


Window.register_event_type("on_errand")
