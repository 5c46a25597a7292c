"""Turns the window's events into calls on the screen in front. Every one is handled at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import fmod
from typing import Protocol

from arcade import MOUSE_BUTTON_LEFT, key

from golf_desktop.app import App
from golf_desktop.kit import keys
from golf_desktop.kit.host import Host
from golf_desktop.kit.presses import DoublePress, HeldKey, is_same_spot
from golf_desktop.kit.rect import Point
from golf_desktop.kit.screen import Screen

_SPACE_BAR = -100, -100  # Its spot, for a double press, is where no mouse can be.
_LONGEST_TYPED = 500


class Surface(Host, Protocol):
    """The window, as the mouse and the keyboard meet it."""

    def now(self) -> float: ...

    def point(self, x: float, y: float) -> Point: ...

    def point_at(self, clickable: bool) -> None: ...

    def key_place(self) -> int | None: ...

    def allow_input_method(self, allowed: bool) -> None: ...

    def wake(self) -> None: ...


class Controls:
    def __init__(self, app: App, window: Surface) -> None:
        self._app, self._window = app, window
        self._key_was_known = False
        self._half_a_letter = ""
        self._pointing = False
        self._scrolled = 0.0
        self._double = DoublePress(window.now)
        self._pressed: tuple[Point, object] | None = None  # where the mouse went down, and on what
        self._held: HeldKey | None = None
        window.allow_input_method(False)

    def advance(self, seconds: float) -> bool:
        """Repeats a held key. Whether one is still held."""
        if (held := self._held) and held.is_due(seconds):
            if self._app.screen.repeats(held.symbol, held.modifiers):
                self._press(held.symbol, held.modifiers)
            else:
                self._held = None
        return self._held is not None

    def on_drawn(self) -> None:
        self._double.on_drawn()

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool:
        symbol = keys.meant(symbol, self._window.key_place())
        self._key_was_known = keys.is_known(symbol)
        if symbol is not None and not self._is_stray_key(symbol):
            # macOS never tells of a key that is let go while Cmd is down.
            self._held = None if modifiers & key.MOD_COMMAND else HeldKey(symbol, modifiers)
            self._press(symbol, modifiers)
        return True  # Otherwise pyglet would close the window on Escape.

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self._held = None

    def on_deactivate(self) -> None:
        self._held = None

    def on_text(self, text: str) -> None:
        text, self._half_a_letter = keys.whole_letters(self._half_a_letter + text)
        if field := self._app.screen.field:
            with self._changing():
                field.insert(text.strip("\r\n"))
        elif not self._key_was_known:
            for symbol in filter(None, map(keys.HANGUL.get, text)):
                self._press(symbol, 0)

    def on_text_motion(self, motion: int) -> None:
        if field := self._app.screen.field:
            with self._changing():
                field.edit(motion)

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        pointing = self._app.screen.on_hover(self._window.point(x, y))
        if pointing != self._pointing:
            self._pointing = pointing
            self._window.point_at(pointing)
        self._window.wake()

    def on_mouse_leave(self, x: float, y: float) -> None:
        self.on_mouse_motion(-1, -1, 0, 0)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        point, screen = self._window.point(x, y), self._app.screen
        target = screen, screen.target_at(point)
        if button == MOUSE_BUTTON_LEFT and not self._double.misses(point, target):
            self._app.stage.by_keyboard, self._pressed = False, (point, target)
            with self._changing():
                screen.on_press(point)

    def on_mouse_drag(
        self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int
    ) -> bool:
        with self._changing() as screen:
            screen.on_drag(self._window.point(x, y))
        return True

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button == MOUSE_BUTTON_LEFT:
            point, pressed, self._pressed = self._window.point(x, y), self._pressed, None
            with self._changing() as screen:
                screen.on_release(point)
            if pressed and is_same_spot(point, pressed[0]):
                self._double.begin(*pressed)
            self.on_mouse_motion(x, y, 0, 0)

    def on_mouse_scroll(self, x: float, y: float, scroll_x: float, scroll_y: float) -> None:
        # A touchpad sends small parts of a step.
        steps, self._scrolled = int(self._scrolled - scroll_y), fmod(self._scrolled - scroll_y, 1)
        if steps:
            with self._changing() as screen:
                screen.on_scroll(steps)

    def on_file_drop(self, x: float, y: float, paths: list[str]) -> None:
        with self._changing():
            for path in paths[:1]:
                self._app.open_shared(path)

    def _is_stray_key(self, symbol: int) -> bool:
        """Space presses a button, and would then draw from the stock that the button dealt."""
        if symbol != key.SPACE:
            self._double.forget()
        elif self._double.misses(_SPACE_BAR, self._app.screen):
            return True
        else:
            self._double.begin(_SPACE_BAR, self._app.screen)
        return False

    def _press(self, symbol: int, modifiers: int) -> None:
        preferences = self._app.preferences
        with self._changing() as screen:
            if keys.is_paste(symbol, modifiers):
                self._paste(screen)
            elif symbol == key.F11:
                preferences.change(full_screen=not preferences.settings.full_screen)
            elif symbol in (key.M, key.KEY_0) and not screen.field and not modifiers & keys.COMMAND:
                preferences.toggle_sound()
            else:
                screen.on_key(symbol, modifiers)

    def _paste(self, screen: Screen) -> None:
        text = self._window.paste()
        # A stretch of chat is too long for any field, and is opened whole.
        if screen.field and len(text) <= _LONGEST_TYPED:
            screen.field.insert(text.strip())
        else:
            self._app.open_shared(text)

    @contextmanager
    def _changing(self) -> Iterator[Screen]:
        yield self._app.screen
        self._window.refresh()
        self._window.allow_input_method(self._app.screen.field is not None)
