"""Two ways to play the real window: in a process of its own, or in this one with its state on view.

Either way, clicks and keys come from the X server.
"""

import subprocess
import tempfile

import pyglet
from PIL import Image

from support import desktop
from support.command import GOLF
from support.waiting import until


class Hands:
    """The mouse and the keyboard. Places are in pixels from the window's top left corner."""

    def keys(self, *names):
        self._send("windowfocus", self.id, "key", "--delay", 0, *names)

    def hold_key(self, name):
        self._send("windowfocus", self.id, "keydown", name)

    def release_key(self, name):
        self._send("keyup", name)

    def moves(self, moves):
        """Presses the keys for move text, such as "13d7u"."""
        self.keys(*({"d": "space", "u": "z", "r": "y"}.get(move, move) for move in moves))

    def click_at(self, *places):
        self._send(
            *(word for place in places for word in (*self._to(place), "click", "--delay", 0, 1))
        )

    def hold_between(self, start, end):
        self._send(*self._to(start), "mousedown", 1, *self._to(end))

    def release(self):
        self._send("mouseup", 1)

    def drag_between(self, start, end):
        self.hold_between(start, end)
        self.release()

    def _to(self, place):
        return "mousemove", "--window", self.id, round(place[0]), round(place[1])

    def _send(self, *words):
        self.display.xdotool(*words)


class GameProcess(Hands):
    """`with GameProcess(display, "play", "--deal", 1) as game:` waits until the window is up."""

    def __init__(self, display, *arguments, **environment):
        self.display = display
        self._others = self._windows()
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        self.process = subprocess.Popen(
            [*GOLF, *map(str, arguments)],
            env={**display.environment, **environment},
            stdout=subprocess.PIPE,
            stderr=self._errors,
            text=True,
        )

    def __enter__(self):
        try:
            self.id = until(self._find_window, timeout=120)
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *_):
        errors = self.errors()  # A caddie that is just starting complains when its game is killed.
        self.kill()
        assert "Traceback" not in errors, errors

    def kill(self):
        self.process.kill()
        self.process.wait()

    def errors(self):
        self._errors.seek(0)
        return self._errors.read().decode(errors="replace")

    def clipboard(self):
        return self.display.read_clipboard().communicate(timeout=30)[0].decode()

    def _find_window(self):
        assert self.process.poll() is None, self.errors()
        return next(iter(self._windows() - self._others), None)

    def _windows(self):
        search = "search", "--onlyvisible", "--classname", "Golf"
        return set(self.display.xdotool(*search, check=False).split())


class Player(Hands, desktop.Player):
    """A window in this process. DISPLAY must name `display` before the first one is made."""

    def __init__(self, display, **options):
        self.display = display
        super().__init__(**options)

    @property
    def id(self):
        return self.window._window

    def keys(self, *names):
        self.window.time += 1
        super().keys(*names)

    def resize(self, width, height):
        self._send("windowsize", self.id, width, height)
        self.wait(lambda: self.window.get_framebuffer_size() == (width, height))

    def clipboard(self):
        reader = self.display.read_clipboard()
        self.wait(lambda: reader.poll() is not None)
        return reader.communicate()[0].decode()

    def copy(self, text):
        self.display.write_clipboard(text)

    def pump(self):
        """Handles every event that has arrived. No time passes for the animations."""
        from pyglet.libs.x11 import xlib

        xlib.XSync(self.window._x_display, False)
        pyglet.app.platform_event_loop.step(0)
        pyglet.app.platform_event_loop.dispatch_posted_events()

    def run_until(self, condition):
        """As the game runs for a player, by the clock."""
        return self.wait(lambda: (pyglet.clock.tick(), condition())[1])

    def screenshot(self):
        """Of the whole frame as the window holds it, in pixels."""
        window, size = self.window, self.window.get_framebuffer_size()
        window.switch_to()
        window._easel[1].present(size)
        pixels = (pyglet.gl.GLubyte * (size[0] * size[1] * 4))()
        pyglet.gl.glReadPixels(0, 0, *size, pyglet.gl.GL_RGBA, pyglet.gl.GL_UNSIGNED_BYTE, pixels)
        return Image.frombytes("RGBA", size, bytes(pixels), "raw", "RGBA", 0, -1).convert("RGB")

    def _open(self, services, language, calendar):
        from golf_desktop.window import Window

        class TimelessWindow(Window):
            """However slow the machine, only the test says which presses are double."""

            time = 0.0

            def now(self):
                return self.time

        window = TimelessWindow(services, language, calendar)
        # As `pyglet.app.run` does, which a test cannot wait for.
        pyglet.window.Window._enable_event_queue = False
        return window

    def _send(self, *words):
        super()._send(*words)
        self.pump()
