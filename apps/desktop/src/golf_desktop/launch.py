"""Opens the window, or says why it cannot."""

import gc
import os
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from threading import Thread
from typing import TYPE_CHECKING

from golf_core import Cause, GolfError
from golf_desktop.services import Services
from golf_text import Language

if TYPE_CHECKING:
    from golf_desktop.app import App
    from golf_desktop.window import Window


class WindowTrouble(Cause):
    NO_DISPLAY = "there is no display to open a window on; start the game from a desktop"
    NO_OPENGL = (
        "the window needs OpenGL 3.3 ({detail}); update the graphics driver, "
        "or on Debian install libgl1, libxrender1 and libfontconfig1"
    )
    NO_WINDOW = "the window could not be opened ({detail})"


def run(services: Services, language: Language | None, opening: Callable[["App"], object]) -> None:
    """Plays until the window is closed. `opening` goes to the first screen, as `App.home` does."""
    window = open_window(services, language)
    try:
        opening(window.app)
        with _as_window_trouble():  # Some drivers give a window, and fail only when it is drawn on.
            window.refresh()
            window.render(0)
        window.run()
    finally:
        if not window.closed:
            window.close()


def open_window(services: Services, language: Language | None) -> "Window":
    """Raises `GolfError` with a `WindowTrouble`."""
    # Said before arcade is imported, which is slow and lets the sound system fill the terminal.
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "ARCADE_HEADLESS"))):
        raise GolfError(WindowTrouble.NO_DISPLAY)
    # Importing arcade and making the window spend much of their time waiting for the system.
    Thread(target=import_module, args=["golf_storage.settings"], daemon=True).start()
    with _as_window_trouble(), _uncollected():
        from golf_desktop.window import Window

        return Window(services, language)


@contextmanager
def _as_window_trouble() -> Iterator[None]:
    """A missing library or a poor driver shows as any kind of error, from any depth."""
    try:
        yield
    except GolfError:
        _close_windows()
        raise
    except Exception as error:
        _close_windows()
        # Each system's pyglet has classes of its own, and importing them may be what fails.
        kind = type(error).__name__
        if kind == "NoSuchDisplayException":
            raise GolfError(WindowTrouble.NO_DISPLAY) from None
        detail = str(error).partition("\n")[0].rstrip(".") or kind
        if _comes_through_pyglet(error):
            raise GolfError(WindowTrouble.NO_OPENGL, detail=detail) from error
        raise GolfError(WindowTrouble.NO_WINDOW, detail=detail) from error


def _close_windows() -> None:
    """One that is half made would stay on the screen, frozen, while the browser game is served."""
    for window in list(getattr(sys.modules.get("pyglet.app"), "windows", ())):
        with suppress(Exception):
            window.set_visible(False)  # X11 would not hear of the closing until its next request.
            window.close()


@contextmanager
def _uncollected() -> Iterator[None]:
    """What start-up makes lasts. Searching it for rubbish would only delay frames."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _comes_through_pyglet(error: BaseException) -> bool:
    modules = (
        frame.f_globals.get("__name__") for frame, _ in traceback.walk_tb(error.__traceback__)
    )
    return any(str(module).startswith(("pyglet", "arcade.gl")) for module in modules)
