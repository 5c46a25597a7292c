"""The window draws only while something is moving, and otherwise sleeps until the next input."""

import gc
import time
from collections.abc import Callable
from datetime import date

import pyglet

from golf_art import pictures
from golf_desktop.app import App
from golf_desktop.controls import Controls
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.painter import Painter
from golf_desktop.kit.rect import Point, Rect
from golf_desktop.kit.zoom import area_of, zoom_for
from golf_desktop.services import Services
from golf_desktop.system import mac, sizes
from golf_desktop.system.native import NativeWindow
from golf_storage.settings import load_settings
from golf_text import Language, Words

_FRAME = 1 / 60
_RESIZE_PAUSE = 0.12  # Every picture is made anew for a size, so that waits for the hand to stop.
_LONGEST_STEP = 0.1  # A hitch slows an animation instead of skipping it.


class Window(NativeWindow):
    def __init__(
        self,
        services: Services,
        language: Language | None = None,
        calendar: Callable[[], date] = date.today,
    ) -> None:
        self.awake = False
        self._resized_at = 0.0
        self._easel: tuple[Canvas, Painter] | None = None
        self._timer_loop = mac.has_timer_loop()
        self._running = False
        # The app reads the settings again, when there is a window to tell of a bad one in.
        size = load_settings(lambda trouble: None).window_size or sizes.USUAL
        super().__init__(size, Words(Language.ENGLISH)("game.title"))
        self._kept_size = self.get_size()
        self.ctx.atlas_size = 2048, 2048  # Growing it step by step would delay the first frame.
        self.app = App(self, services, language, calendar)
        self._controls = Controls(self.app, self)  # Pyglet holds its handlers only weakly.
        self.push_handlers(self._controls)
        self._last_frame, self._running = time.perf_counter(), True

    @property
    def area(self) -> Rect:
        return area_of(*self.get_size())

    def now(self) -> float:
        return time.monotonic()

    def point(self, x: float, y: float) -> Point:
        width, height = self.get_size()
        zoom = zoom_for(width, height)
        return x / zoom, (height - y) / zoom

    def refresh(self) -> None:
        """Anything may have changed: lay out again, and draw."""
        self.app.stack.refresh()
        self.wake()

    def wake(self) -> None:
        if not self.awake and not self.closed:
            self.awake, self._last_frame = True, time.perf_counter()
            pyglet.clock.schedule_once(self._frame, 0)
            if self._timer_loop:
                mac.pace_timer_loop(resting=False)

    def render(self, seconds: float) -> bool:
        """Draws the next frame, `seconds` after the last. Whether anything is still moving."""
        self.switch_to()
        if not self._easel or self._is_stretched():
            self._easel = self._new_easel()
        canvas, painter = self._easel
        moving = [self._controls.advance(seconds), self.app.stack.advance(seconds)]
        canvas.stamps = []
        self.app.stack.draw(canvas)
        if painter.paint(canvas.stamps):
            self._present()
        self._controls.on_drawn()
        return any(moving)

    def draw(self, dt: float) -> None:
        """Arcade and pyglet call this on their own schedules; frames come from `wake`."""
        if self._timer_loop and not self.awake and not self.app.workers.running:
            mac.pace_timer_loop(resting=True)

    def on_errand(self, action: Callable[[], object]) -> None:
        super().on_errand(action)
        if self._running:
            self.refresh()

    def on_update(self, delta_time: float) -> None:
        self._keep_size()
        if self.app.tick():
            self.refresh()

    def on_resize(self, width: int, height: int) -> None:
        self._resized_at = time.perf_counter()
        if self._running:  # Some systems send a resize while the window is being made.
            self.refresh()

    def on_scale(self, scale: float, dpi: int) -> None:
        self.on_resize(*self.get_size())

    def on_expose(self) -> None:
        self._present()

    def close(self) -> None:
        # Pyglet closes a window again when it is collected, and arcade would forget the next one.
        if self.closed:
            return
        self.on_quit()
        super().close()

    def on_quit(self) -> None:
        if self._running:
            self._keep_size()
            self._running = False
            pyglet.clock.unschedule(self._frame)
            pyglet.clock.unschedule(self._dispatch_frame)
            self.app.close()

    def _keep_size(self) -> None:
        if not self.fullscreen and self.get_size() != self._kept_size:
            self._kept_size = self.get_size()
            self.app.change(window_size=tuple(map(max, self._kept_size, sizes.SMALLEST)))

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
        return self._easel is not None and self._easel[1].size != self.get_framebuffer_size()

    def _new_easel(self) -> tuple[Canvas, Painter]:
        if self._easel:
            self._easel = None
            gc.collect()  # The atlas would grow if the last size's pictures were still in it.
        width, height = self.get_framebuffer_size()
        return Canvas(width / self.area.width), Painter(self.ctx, pictures.course(width, height))

    def _present(self) -> None:
        if self._easel:
            self.switch_to()
            self._easel[1].present(self.get_framebuffer_size())
            self.flip()
