"""Turns the window's events into calls on the screen in front. Every one is handled at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from arcade import MOUSE_BUTTON_LEFT, key

from golf_desktop.app import App
from golf_desktop.kit import keys
from golf_desktop.kit.click import Click
from golf_desktop.kit.host import Host
from golf_desktop.kit.rect import Point
from golf_desktop.kit.screen import Screen


class Surface(Host, Protocol):
    """The window, as the mouse and the keyboard meet it."""

    def point(self, x: float, y: float) -> Point: ...

    def point_at(self, clickable: bool) -> None: ...

    def allow_input_method(self, allowed: bool) -> None: ...

    def wake(self) -> None: ...


class Controls:
    def __init__(self, app: App, window: Surface) -> None:
        self._app, self._window = app, window
        self._key_was_known = False
        self._pointing = False
        self._last_click: tuple[Click, type[Screen]] | None = None
        self._window.allow_input_method(False)

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool:
        self._key_was_known = keys.is_known(symbol)
        if symbol is not None:
            self._press(keys.plain(symbol), modifiers)
        return True  # Otherwise pyglet would close the window on Escape.

    def on_text(self, text: str) -> None:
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
        point = self._window.point(x, y)
        if button == MOUSE_BUTTON_LEFT and not self._is_stray(point):
            self._app.stage.by_keyboard = False
            with self._changing() as screen:
                screen.on_press(point)

    def on_mouse_drag(
        self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int
    ) -> bool:
        with self._changing() as screen:
            screen.on_drag(self._window.point(x, y))
        return True

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button == MOUSE_BUTTON_LEFT:
            point = self._window.point(x, y)
            with self._changing() as screen:
                screen.on_release(point)
            self._last_click = Click(point), type(screen)
            self.on_mouse_motion(x, y, 0, 0)

    def on_file_drop(self, x: float, y: float, paths: list[str]) -> None:
        with self._changing():
            for path in paths[:1]:
                self._app.open_shared(path)

    def _is_stray(self, point: Point) -> bool:
        """The second half of a double click is not meant for the screen that the first opened."""
        if self._last_click is None:
            return False
        click, clicked_on = self._last_click
        return not isinstance(self._app.screen, clicked_on) and click.is_doubled_at(point)

    def _press(self, symbol: int, modifiers: int) -> None:
        with self._changing() as screen:
            if keys.is_paste(symbol, modifiers):
                self._paste(screen)
            elif symbol in (key.M, key.KEY_0) and not screen.field and not modifiers & keys.COMMAND:
                self._app.preferences.toggle_sound()
            else:
                screen.on_key(symbol, modifiers)

    def _paste(self, screen: Screen) -> None:
        text = self._window.paste()
        if screen.field:
            screen.field.insert(text.strip())
        else:
            self._app.open_shared(text)

    @contextmanager
    def _changing(self) -> Iterator[Screen]:
        yield self._app.screen
        self._window.refresh()
        self._window.allow_input_method(self._app.screen.field is not None)
