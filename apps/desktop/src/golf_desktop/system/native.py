"""Arcade's window, with what each system gets wrong put right. It knows nothing of the game."""

import sys
from collections.abc import Callable
from typing import Any

import arcade
import pyglet

from golf_art import pictures
from golf_desktop.system import clipboard, key_places, mac, sizes
from golf_desktop.system.input_method import allow_input_method

_X11_KEY_PRESS = 2


class NativeWindow(arcade.Window):
    def __init__(self, size: tuple[int, int], caption: str) -> None:
        self._x11_key_code = 0
        # Arcade's own loop, at one beat a second, only keeps the time.
        super().__init__(
            *sizes.fitted(size),
            caption,
            resizable=True,
            antialiasing=False,
            update_rate=1,
            draw_rate=1,
            fixed_rate=1,
        )
        self._dress()

    def run(self, view: arcade.View | None = None) -> None:
        if sys.platform == "darwin":
            self._quit_observer = mac.before_quitting(self.on_quit)
            mac.on_opening_files(self.take_files)
        if mac.has_timer_loop():
            mac.run_timer_loop()
        else:
            super().run(view)

    def take_files(self, paths: list[str]) -> None:
        """As if they had been dropped on the window."""
        self.dispatch_event("on_file_drop", 0, 0, paths)

    def on_quit(self) -> None:
        """The process is about to end, and `close` will not be called."""

    def soon(self, action: Callable[[], object]) -> None:
        pyglet.app.platform_event_loop.post_event(self, "on_errand", action)

    def on_errand(self, action: Callable[[], object]) -> None:
        if not self.closed:
            action()

    def fill_screen(self, full: bool) -> None:
        # Not at once: X11's window is made anew, and may now be in the middle of an event.
        if full != self.fullscreen:
            self.soon(lambda: self._fill_screen(full))

    def copy(self, text: str) -> None:
        clipboard.write(self, text)

    def paste(self) -> str:
        return clipboard.read(self)

    def point_at(self, clickable: bool) -> None:
        """Shows the hand, or the arrow."""
        self.set_mouse_cursor(self.get_system_mouse_cursor(self.CURSOR_HAND) if clickable else None)

    def key_place(self) -> int | None:
        """What an American keyboard has where the key that is being pressed lies."""
        if sys.platform == "darwin":
            return key_places.MAC.get(code) if (code := mac.key_code()) is not None else None
        return key_places.X11.get(self._x11_key_code)

    def allow_input_method(self, allowed: bool) -> None:
        allow_input_method(self, allowed)

    def on_deactivate(self) -> None:
        # On X11 a key that was let go in another window would count as held, and lose a press.
        getattr(self, "pressed_keys", set()).clear()

    def _event_text_symbol(self, event: Any) -> Any:
        """Pyglet's first step with a key on X11, and the last at which its place is known."""
        self._x11_key_code = event.xkey.keycode if event.type == _X11_KEY_PRESS else 0
        return super()._event_text_symbol(event)

    def _create(self) -> None:
        self._file_drops = True  # Arcade does not pass this option on to pyglet.
        super()._create()

    def _fill_screen(self, full: bool) -> None:
        if full and not self.fullscreen:
            # Pyglet would come back to the size that the window opened at.
            self._requested_width, self._requested_height = self.get_size()
        self.set_fullscreen(full)
        self._dress()
        self.dispatch_event("on_deactivate")  # F11 is let go in a window that has gone.

    def _dress(self) -> None:
        self.set_minimum_size(*sizes.SMALLEST)
        self.set_icon(_icon(64))


def _icon(size: int) -> pyglet.image.ImageData:
    pixels = pictures.logo(size).tobytes("raw", "BGRA")  # Pyglet is slow to convert to this order.
    return pyglet.image.ImageData(size, size, "BGRA", pixels, -4 * size)


NativeWindow.register_event_type("on_errand")
