"""Opens the window, or says why it cannot."""

import gc
import os
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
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


def run(services: Services, language: Language | None, opening: Callable[["App"], object]) -> None:
    """Plays until the window is closed. `opening` goes to the first screen, as `App.home` does."""
    window = open_window(services, language)
    try:
        opening(window.app)
        window.refresh()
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
    try:
        with _uncollected():
            from golf_desktop.window import Window

            return Window(services, language)
    except Exception as error:
        # Each system's pyglet has classes of its own, and importing them may be what fails.
        kind = type(error).__name__
        if kind == "NoSuchDisplayException":
            raise GolfError(WindowTrouble.NO_DISPLAY) from None
        if _comes_from_graphics(error):
            detail = str(error).partition("\n")[0].rstrip(".") or kind
            raise GolfError(WindowTrouble.NO_OPENGL, detail=detail) from None
        raise


@contextmanager
def _uncollected() -> Iterator[None]:
    """What start-up makes lasts. Searching it for rubbish would only delay frames."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _comes_from_graphics(error: BaseException) -> bool:
    """A missing library or driver shows as any kind of error, but always from inside these two."""
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    return str(frame.f_globals.get("__name__")).startswith(("pyglet", "arcade"))
