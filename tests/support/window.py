"""Two ways to play the real window: in a process of its own, or in this one with its state on view.

Either way, clicks and keys come from the X server.
"""

import subprocess
import tempfile
from datetime import date

from support.command import GOLF
from support.waiting import until


class Hands:
    """The mouse and the keyboard. Places are in pixels from the window's top left corner."""

    def keys(self, *names):
        self._send("windowfocus", self.id, "key", "--delay", 0, *names)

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
        self.kill()
        assert "Traceback" not in self.errors(), self.errors()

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


class Player(Hands):
    """A window in this process. DISPLAY must name `display` before the first one is made."""

    def __init__(self, display, language=None, calendar=date.today):
        import pyglet

        from golf_cli.desktop import SERVICES
        from golf_desktop.window import Window

        self._pyglet, self.display = pyglet, display
        self.window = Window(SERVICES, language, calendar)
        self.app, self.id = self.window.app, self.window._window
        # As `pyglet.app.run` does, which a test cannot wait for.
        pyglet.window.Window._enable_event_queue = False
        self.app.home()
        self.settle()

    def close(self):
        self.window.close()

    @property
    def state(self):
        return self.app.game.state

    @property
    def screen(self):
        """The name of the one in front, such as "Table"."""
        return type(self.app.screen).__name__.removesuffix("Screen")

    def texts(self):
        """Everything that is written on the screen in front."""
        from golf_desktop.kit.canvas import Canvas

        written, canvas = [], Canvas(1)
        canvas.text = lambda text, *_, **__: written.append(text)
        canvas.picture = lambda *_, **__: None
        self.app.screen.draw(canvas)
        return [text for text in written if text]

    def widget(self, name):
        return next(widget for widget in self.app.screen.widgets if widget.name == name)

    def press(self, name):
        """Clicks the button with this label."""
        self.click(self.widget(name).rect)

    def click(self, *rects):
        self.click_at(*map(self.pixels, rects))

    def pixels(self, rect):
        zoom = self.window.width / self.window.area.width
        return rect.centre[0] * zoom, rect.centre[1] * zoom

    def resize(self, width, height):
        self._send("windowsize", self.id, width, height)
        self.wait(lambda: self.window.get_size() == (width, height))

    def clipboard(self):
        reader = self.display.read_clipboard()
        self.wait(lambda: reader.poll() is not None)
        return reader.communicate()[0].decode()

    def pump(self):
        """Handles every event that has arrived. No time passes for the animations."""
        from pyglet.libs.x11 import xlib

        xlib.XSync(self.window._x_display, False)
        self._pyglet.app.platform_event_loop.step(0)
        self._pyglet.app.platform_event_loop.dispatch_posted_events()

    def wait(self, condition):
        return until(lambda: (self.pump(), condition())[1])

    def run_until(self, condition):
        """As the game runs for a player, by the clock."""
        return self.wait(lambda: (self._pyglet.clock.tick(), condition())[1])

    def settle(self):
        """Runs until the solver has answered and nothing moves, without waiting for the clock."""
        self.window.refresh()
        self.wait(lambda: not self.app.worker.busy and not self.window.render(5))
        self.wait(lambda: not self.app.worker.busy and not self.window.render(5))

    def screenshot(self):
        import arcade

        self.window.switch_to()
        self.window._stage[1].present(self.window.get_framebuffer_size())
        return arcade.get_image().convert("RGB")

    def _send(self, *words):
        super()._send(*words)
        self.pump()
